//! Small conveniences for talking to JavaScript.

use crate::engine::SetupError;
use js_sys::{Array, Function, JSON, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Window};

/// The one type of closure that JavaScript is handed, as each further type brings glue of its own.
pub type Callback = Closure<dyn Fn(JsValue)>;

/// Something that the game cannot run without. The element shows `missing` if it is not there.
pub fn demand<T>(value: Option<T>, missing: &str) -> T {
    value.expect(missing)
}

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    demand(window().document(), "there is no document")
}

pub fn create(tag: &str) -> Element {
    let created = match tag {
        "svg" | "path" => document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag),
        _ => document().create_element(tag),
    };
    demand(created.ok(), "the browser refused to create an element")
}

pub fn now() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

/// A property, or `undefined` if it is missing or reading it throws.
pub fn get(target: &JsValue, key: &str) -> JsValue {
    Reflect::get(target, &key.into()).unwrap_or_default()
}

pub fn set(target: &JsValue, key: &str, value: &JsValue) {
    _ = Reflect::set(target, &key.into(), value);
}

/// A property that should be a string, or else an empty one.
pub fn text(target: &JsValue, key: &str) -> String {
    get(target, key).as_string().unwrap_or_default()
}

/// Calls a method with one argument. Gives `undefined` if the browser lacks it or it throws.
pub fn call(target: &JsValue, method: &str, argument: &JsValue) -> JsValue {
    get(target, method)
        .unchecked_into::<Function>()
        .call1(target, argument)
        .unwrap_or_default()
}

pub fn matches(element: &JsValue, selector: &str) -> bool {
    call(element, "matches", &selector.into()).is_truthy()
}

pub const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

pub fn media(query: &str) -> JsValue {
    call(&window(), "matchMedia", &query.into())
}

/// The strings in an array.
pub fn strings(array: &Array) -> Vec<String> {
    (0..array.length())
        .filter_map(|index| array.get(index).as_string())
        .collect()
}

pub fn parse(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}

pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}

/// An `Error` on its way to being thrown.
pub struct Refusal(JsError);

impl Refusal {
    pub fn new(message: &str) -> Self {
        Self(JsError::new(message))
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Self {
        Self::new(&error.message())
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0.into()
    }
}
