//! The browser's globals, and what becomes of its exceptions.

use crate::engine::SetupError;
use wasm_bindgen::prelude::*;
use web_sys::{Document, MediaQueryList, Window};

/// The one type of closure that JavaScript is handed, as each further type brings glue of its own.
pub type Callback = Closure<dyn Fn(JsValue)>;

pub const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(error: &JsValue);

    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_name = matchMedia)]
    pub fn media(query: &str) -> MediaQueryList;
}

/// For a call that should not throw. If it does, the console is told, and the player's game goes on.
pub trait OrLog<T> {
    fn or_log(self) -> Option<T>;
}

impl<T> OrLog<T> for Result<T, JsValue> {
    fn or_log(self) -> Option<T> {
        self.inspect_err(log_error).ok()
    }
}

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().expect("there is no document")
}

pub fn create<T: JsCast>(tag: &str) -> T {
    let created = match tag {
        "svg" | "path" => document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag),
        _ => document().create_element(tag),
    };
    created
        .or_log()
        .expect("the browser refused to create an element")
        .unchecked_into()
}

pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}

/// What a call of the public API throws.
pub struct Exception(JsValue);

impl Exception {
    pub fn new(message: &str) -> Self {
        Self(JsError::new(message).into())
    }
}

impl From<SetupError> for Exception {
    fn from(error: SetupError) -> Self {
        Self::new(&error.to_string())
    }
}

/// The caller's own code can throw, as from a getter among its options.
impl From<JsValue> for Exception {
    fn from(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<Exception> for JsValue {
    fn from(exception: Exception) -> Self {
        exception.0
    }
}
