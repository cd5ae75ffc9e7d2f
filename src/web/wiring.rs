//! Which handler hears which of the browser's events.

use super::canvas::Canvas;
use super::handlers::{self, measure};
use super::js::{self, Callback};
use super::listeners::Listener;
use super::shell::{Shell, callback};
use crate::app::App;
use js_sys::{Array, Function, Reflect};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Everything that listens on a shell's behalf. Dropping it stops them all.
pub struct Wiring {
    _listeners: Vec<Listener>,
    observers: [(JsValue, Callback); 2],
}

type Handlers = &'static [(&'static str, fn(&Shell, &Event))];

const HOST: Handlers = &[("keydown", handlers::key_down), ("keyup", handlers::key_up)];
const ROOT: Handlers = &[
    ("mousedown", handlers::mouse_down),
    ("click", handlers::click),
    ("change", handlers::change),
    ("input", handlers::input),
    ("pointerdown", handlers::pointer_down),
    ("pointermove", handlers::pointer_move),
    ("pointerup", handlers::pointer_up),
    ("pointercancel", handlers::pointer_up),
    ("contextmenu", handlers::context_menu),
    ("focusin", handlers::focus_in),
    ("focusout", handlers::focus_out),
];
const WINDOW: Handlers = &[
    ("blur", |shell, _| shell.act(&mut App::interrupt)),
    ("pagehide", |shell, _| shell.act(&mut App::interrupt)),
    // A new pixel ratio resizes the window, though perhaps not the element.
    ("resize", |shell, _| measure(shell)),
    ("gamepadconnected", |shell, _| shell.poll_pads()),
    ("gamepaddisconnected", |shell, _| shell.poll_pads()),
];
const DOCUMENT: Handlers = &[("visibilitychange", |shell, _| handlers::visibility(shell))];
const MOTION: Handlers = &[("change", |shell, event| {
    shell.act(&mut |app| app.platform.reduced_motion = js::get(event, "matches").is_truthy());
})];
const CANVAS: Handlers = &[("contextrestored", |shell, _| {
    shell
        .canvases
        .borrow_mut()
        .iter_mut()
        .for_each(Canvas::forget);
    shell.paint_now();
})];

impl Wiring {
    pub fn new(shell: &Rc<Shell>) -> Self {
        let motion = js::media(js::REDUCED_MOTION);
        let targets: [(&EventTarget, Handlers); _] = [
            (&shell.host, HOST),
            (&shell.root, ROOT),
            (&js::window(), WINDOW),
            (&js::document(), DOCUMENT),
            (motion.unchecked_ref(), MOTION),
            (&shell.canvases.borrow()[0].element, CANVAS),
            (&shell.canvases.borrow()[1].element, CANVAS),
        ];
        let mut listeners = Vec::new();
        for (target, handlers) in targets {
            for &(name, handler) in handlers {
                let shell = Rc::downgrade(shell);
                listeners.push(Listener::new(target, name, move |event| {
                    _ = shell.upgrade().map(|shell| handler(&shell, event))
                }));
            }
        }
        let observe = |class: &str, element: &JsValue, handler| {
            let callback = callback(&Rc::downgrade(shell), handler);
            let observer = Reflect::construct(
                js::get(&js::window(), class).unchecked_ref::<Function>(),
                &Array::of1(callback.as_ref()),
            );
            let observer = js::demand(observer.ok(), "the browser is too old");
            js::call(&observer, "observe", element);
            (observer, callback)
        };
        let observers = [
            observe("ResizeObserver", &shell.arena, |shell, _| measure(shell)),
            observe("IntersectionObserver", &shell.host, handlers::intersect),
        ];
        Self {
            _listeners: listeners,
            observers,
        }
    }
}

impl Drop for Wiring {
    fn drop(&mut self) {
        for (observer, _) in &self.observers {
            js::call(observer, "disconnect", &JsValue::UNDEFINED);
        }
    }
}
