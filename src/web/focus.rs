//! Where the keyboard's focus is, and moving it for a gamepad.

use super::dom::matches;
use super::js::OrLog;
use super::shell::Shell;
use crate::app::{Direction, Navigation};
use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement, ShadowRoot};

const CONTROLS: &str =
    ":is(button:enabled,input,textarea,.arena):not([tabindex='-1'],[inert] *,[hidden])";
/// A pad takes at most about this many presses to cross a slider.
const SLIDER_STEPS: i32 = 40;

#[wasm_bindgen]
extern "C" {
    /// `FocusOptions`, with the member that web-sys lacks.
    type VisibleFocus;

    #[wasm_bindgen(method, setter = focusVisible)]
    fn set_focus_visible(this: &VisibleFocus, value: bool);
}

fn slide(slider: &HtmlInputElement, direction: Direction) {
    let [least, most, value] =
        [slider.min(), slider.max(), slider.value()].map(|text| text.parse::<i64>().unwrap_or(0));
    let step = ((most - least) / i64::from(SLIDER_STEPS)).max(1);
    let value = match direction {
        Direction::Back => value - step,
        Direction::Forward => value + step,
    };
    // The slider clamps it.
    slider.set_value(&value.to_string());
}

impl Shell {
    pub fn focused(&self) -> Option<Element> {
        self.root
            .parent_node()?
            .unchecked_ref::<ShadowRoot>()
            .active_element()
    }

    /// Gives the keyboard to the open menu, or else to the game.
    pub fn focus(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let menu = self.root.query_selector(".panel").or_log().flatten();
        let target = menu
            .as_ref()
            .map_or(&self.arena, JsCast::unchecked_ref::<HtmlElement>);
        target.focus_with_options(&options).or_log();
    }

    pub fn navigate(&self, navigation: Navigation) {
        let Some(focused) = self.focused() else {
            return;
        };
        match navigation {
            Navigation::Activate => focused.unchecked_ref::<HtmlElement>().click(),
            Navigation::Sideways(direction) if matches(&focused, "[type=range]") => {
                slide(focused.unchecked_ref(), direction);
                self.activate(&focused);
            }
            Navigation::Step(direction) | Navigation::Sideways(direction) => {
                _ = self.step_focus(&focused, direction)
            }
        }
    }

    fn step_focus(&self, from: &Element, direction: Direction) -> Option<()> {
        let list = self.root.query_selector_all(CONTROLS).or_log()?;
        let controls: Vec<_> = (0..list.length())
            .filter_map(|index| list.get(index))
            .collect();
        let next = match (
            controls.iter().position(|control| *control == **from),
            direction,
        ) {
            (Some(index), _) => controls.get(direction.cycle(index, controls.len())),
            (None, Direction::Forward) => controls.first(),
            (None, Direction::Back) => controls.last(),
        };
        let options: VisibleFocus = Object::new().unchecked_into();
        options.set_focus_visible(true);
        next?
            .unchecked_ref::<HtmlElement>()
            .focus_with_options(options.unchecked_ref())
            .or_log()
    }
}
