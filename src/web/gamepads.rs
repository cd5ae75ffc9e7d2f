//! Reading the gamepads.

use super::js;
use crate::input::pad::{Mapping, Reading};
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

#[wasm_bindgen]
extern "C" {
    /// web-sys has this as an enum, which cannot hold every browser's values.
    type AnyGamepad;

    #[wasm_bindgen(method, getter)]
    fn mapping(this: &AnyGamepad) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn id(this: &AnyGamepad) -> Option<String>;
}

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
        u128::from(button.unchecked_into::<GamepadButton>().pressed()) << index
    };
    let percent = |axis: JsValue| (axis.as_f64().unwrap_or_default() * 100.0) as i16;
    pad.connected().then(|| Reading {
        mapping: match pad.unchecked_ref::<AnyGamepad>().mapping().as_deref() {
            Some("standard") => Mapping::Standard,
            _ => Mapping::other(&pad.unchecked_ref::<AnyGamepad>().id().unwrap_or_default()),
        },
        buttons: (0..u128::BITS).zip(buttons.iter()).map(pressed).sum(),
        axes: axes.iter().map(percent).map(i32::from).collect(),
    })
}
