//! Keyboard and focus events, turned into calls on the app.

use super::dom::{TEXT_FIELD, matches};
use super::focus::HOME;
use super::listeners::target;
use super::shell::Shell;
use crate::app::App;
use crate::app::devices::{Key, Target};
use crate::ui::{Field, Handler};
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{Event, FocusEvent, HtmlInputElement, KeyboardEvent};

#[wasm_bindgen]
extern "C" {
    /// A browser's autofill sends key events that have neither of these.
    type AnyKeyEvent;

    #[wasm_bindgen(method, getter)]
    fn code(this: &AnyKeyEvent) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn key(this: &AnyKeyEvent) -> Option<JsString>;

    type AnyInputEvent;

    #[wasm_bindgen(method, getter = inputType)]
    fn input_type(this: &AnyInputEvent) -> Option<String>;
}

fn code(event: &Event) -> String {
    event
        .unchecked_ref::<AnyKeyEvent>()
        .code()
        .unwrap_or_default()
}

pub fn key_down(shell: &Shell, event: &Event) {
    let (keyboard, element): (&KeyboardEvent, _) = (event.unchecked_ref(), target(event));
    let text = event
        .unchecked_ref::<AnyKeyEvent>()
        .key()
        .map(|text| String::from(text.to_upper_case()));
    let targets = [
        (HOME, Target::Home),
        ("button", Target::Button),
        (TEXT_FIELD, Target::Field),
        ("input,textarea", Target::Input),
        (".trial", Target::Preview),
    ];
    let is_in_play = element == *shell.arena;
    let target = targets
        .into_iter()
        .find(|(selector, _)| !is_in_play && matches(&element, selector));
    let key = Key {
        code: &code(event),
        text: &text.unwrap_or_default(),
        repeat: keyboard.repeat(),
        shift: keyboard.shift_key(),
        ctrl: keyboard.ctrl_key(),
        alt: keyboard.alt_key(),
        meta: keyboard.meta_key(),
        target: target.map_or(Target::Game, |(_, target)| target),
    };
    // Enter and Esc belong to an IME that is composing.
    if key.target == Target::Field && keyboard.is_composing() {
        return;
    }
    shell.audio.borrow_mut().unlock();
    if shell.act_at(event.time_stamp(), |app| app.key_down(key)) {
        event.prevent_default();
    }
}

pub fn key_up(shell: &Shell, event: &Event) {
    shell.release_key(code(event), event.time_stamp());
}

pub fn input(shell: &Shell, event: &Event) {
    let (element, kind) = (
        target(event),
        event.unchecked_ref::<AnyInputEvent>().input_type(),
    );
    let is_paste = kind.as_deref() == Some("insertFromPaste");
    // If the text is refused it stays, and the next paste should replace it.
    if is_paste
        && matches!(
            shell.handler_at(&element),
            Some(Handler::Input(Field::Paste))
        )
    {
        element.unchecked_ref::<HtmlInputElement>().select();
    }
    shell.activate(&element);
}

/// After a drag or a click on a timeline, the keys belong to the viewer again.
pub fn change(shell: &Shell, event: &Event) {
    if matches(&target(event), ":is(.track,.values) :not(:focus-visible)") {
        shell.focus();
    }
}

pub fn focus_in(shell: &Shell, _: &Event) {
    shell.app.borrow_mut().platform_mut().focused = true;
    shell.poll_pads();
}

pub fn focus_out(shell: &Shell, event: &Event) {
    // The update that follows also puts the value in force into the field.
    if let Some(Handler::Input(field)) = shell.handler_at(&target(event))
        && !shell.updating.get()
    {
        shell.act(|app| {
            field
                .on_leaving()
                .into_iter()
                .for_each(|command| app.command(command))
        });
    }
    let next = event.unchecked_ref::<FocusEvent>().related_target();
    if !shell.updating.get()
        && !shell
            .root
            .contains(next.as_ref().map(JsCast::unchecked_ref))
    {
        shell.act(App::blur);
    }
}
