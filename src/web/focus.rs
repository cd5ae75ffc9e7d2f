//! Where the keyboard's focus is, and moving it for a gamepad.

use super::{js, shell::Shell};
use crate::app::Navigation;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement};

const CONTROLS: &str =
    ":is(button:enabled,input,textarea,.arena):not([tabindex='-1'],[inert] *,[hidden])";

impl Shell {
    pub fn focused(&self) -> Option<Element> {
        let focused = js::get(&self.root.parent_node()?.into(), "activeElement");
        focused.is_object().then(|| focused.unchecked_into())
    }

    /// Gives the keyboard to the open panel, or else to the game.
    pub fn focus(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let panel = self.root.query_selector(".panel").ok().flatten();
        _ = panel
            .as_ref()
            .map_or(&self.arena, JsCast::unchecked_ref::<HtmlElement>)
            .focus_with_options(&options);
    }

    pub fn navigate(&self, navigation: Navigation) {
        let Some(focused) = self.focused() else {
            return;
        };
        match navigation {
            Navigation::Activate => focused.unchecked_ref::<HtmlElement>().click(),
            Navigation::Sideways(direction) if js::matches(&focused, "[type=range]") => {
                let number = |key| js::get(&focused, key).unchecked_into_f64() as i32;
                js::call(
                    &focused,
                    "stepUp",
                    &(direction * ((number("max") - number("min")) / 40).max(1)).into(),
                );
                self.activate(&focused);
            }
            Navigation::Step(direction) | Navigation::Sideways(direction) => {
                let controls =
                    Array::from(&js::call(&self.root, "querySelectorAll", &CONTROLS.into()));
                let next = (controls.index_of(&focused, 0) + direction)
                    .rem_euclid(controls.length().max(1) as i32);
                js::call(
                    &controls.get(next as u32),
                    "focus",
                    &js::parse("{\"focusVisible\":true}"),
                );
            }
        }
    }
}
