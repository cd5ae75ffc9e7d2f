//! Reading the gamepads.

use super::js;
use crate::input::pad::{Reading, STICK_UP};
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

/// Every slot, empty ones too.
pub fn read() -> Vec<Option<Reading>> {
    // It throws where the host's policy forbids gamepads, which is the same as having none.
    let slots = js::window().navigator().get_gamepads().unwrap_or_default();
    slots.iter().map(reading).collect()
}

fn reading(slot: JsValue) -> Option<Reading> {
    let pad = Some(slot)
        .filter(JsValue::is_object)?
        .unchecked_into::<Gamepad>();
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let pressed = |(index, button): (u32, JsValue)| {
        u32::from(button.unchecked_into::<GamepadButton>().pressed()) << index
    };
    let percent = |axis| (axes.get(axis).as_f64().unwrap_or_default() * 100.0) as i32;
    pad.connected().then(|| Reading {
        buttons: (0..STICK_UP).zip(buttons.iter()).map(pressed).sum(),
        stick: (percent(0), percent(1)),
    })
}
