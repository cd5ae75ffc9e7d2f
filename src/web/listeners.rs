//! Event listeners that unregister when they are dropped.

use super::js;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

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
        _ = target.add_event_listener_with_callback(name, callback.as_ref().unchecked_ref());
        Self {
            target: target.clone(),
            name,
            callback,
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        _ = self
            .target
            .remove_event_listener_with_callback(self.name, self.callback.as_ref().unchecked_ref());
    }
}
