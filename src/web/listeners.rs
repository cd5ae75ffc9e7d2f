//! Event listeners that unregister when they are dropped.

use super::js::{self, OrLog};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget};

/// The element that an event happened to, even within the shadow root.
pub fn target(event: &Event) -> Element {
    event.composed_path().get(0).unchecked_into()
}

pub struct Listener {
    target: EventTarget,
    name: &'static str,
    callback: js::Callback,
}

impl Listener {
    pub fn new(
        target: &EventTarget,
        name: &'static str,
        handler: impl Fn(&Event) + 'static,
    ) -> Self {
        let callback = Closure::wrap(
            Box::new(move |event: JsValue| handler(event.unchecked_ref())) as Box<dyn Fn(JsValue)>,
        );
        target
            .add_event_listener_with_callback(name, callback.as_ref().unchecked_ref())
            .or_log();
        Self {
            target: target.clone(),
            name,
            callback,
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.target
            .remove_event_listener_with_callback(self.name, self.callback.as_ref().unchecked_ref())
            .or_log();
    }
}
