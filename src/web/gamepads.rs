//! Reading the gamepads.

use super::js;
use crate::input::pad::Reading;
use js_sys::Array;
use wasm_bindgen::prelude::*;

fn list(value: &JsValue) -> Array {
    if value.is_object() {
        Array::from(value)
    } else {
        Array::new()
    }
}

/// Every slot, empty ones too. There are none where the host's policy forbids gamepads.
pub fn read() -> Vec<Option<Reading>> {
    let slots = list(&js::call(
        &js::window().navigator(),
        "getGamepads",
        &JsValue::UNDEFINED,
    ));
    (0..slots.length())
        .map(|slot| reading(&slots.get(slot)))
        .collect()
}

fn reading(pad: &JsValue) -> Option<Reading> {
    if !pad.is_object() || js::get(pad, "connected") == JsValue::FALSE {
        return None;
    }
    let (buttons, axes) = (list(&js::get(pad, "buttons")), list(&js::get(pad, "axes")));
    let pressed = |index| u32::from(js::get(&buttons.get(index), "pressed").is_truthy()) << index;
    let percent = |axis| (axes.get(axis).as_f64().unwrap_or_default() * 100.0) as i32;
    Some(Reading {
        buttons: (0..buttons.length().min(31)).map(pressed).sum(),
        stick: (percent(0), percent(1)),
    })
}
