//! Which handler hears which of the browser's events.

use super::canvas::Canvas;
use super::js::{self, Callback, OrLog};
use super::listeners::Listener;
use super::shell::{Shell, callback};
use super::{keys, pointers};
use crate::app::App;
use js_sys::Array;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{
    Event, EventTarget, IntersectionObserver, IntersectionObserverEntry, ResizeObserver,
};

/// Everything that listens on a shell's behalf. Dropping it stops them all.
pub struct Wiring {
    _listeners: Vec<Listener>,
    resizes: (ResizeObserver, Callback),
    intersections: (IntersectionObserver, Callback),
}

type Handlers = &'static [(&'static str, fn(&Shell, &Event))];

const HOST: Handlers = &[("keydown", keys::key_down), ("keyup", keys::key_up)];
const ROOT: Handlers = &[
    ("mousedown", pointers::mouse_down),
    ("click", pointers::click),
    ("pointerdown", pointers::down),
    ("pointermove", pointers::moved),
    ("pointerup", pointers::up),
    ("pointercancel", pointers::up),
    ("contextmenu", pointers::context_menu),
    ("change", keys::change),
    ("input", keys::input),
    ("focusin", keys::focus_in),
    ("focusout", keys::focus_out),
];
const WINDOW: Handlers = &[
    ("blur", |shell, _| shell.act(App::interrupt)),
    ("pagehide", |shell, _| shell.act(App::close)),
    ("pageshow", |shell, _| shell.act(App::reopen)),
    // A new pixel ratio resizes the window, though perhaps not the element.
    ("resize", |shell, _| shell.measure()),
    ("online", |shell, _| shell.audio.borrow_mut().reconnect()),
    ("gamepadconnected", |shell, _| shell.poll_pads()),
    ("gamepaddisconnected", |shell, _| shell.poll_pads()),
];
const DOCUMENT: Handlers = &[("visibilitychange", |shell, _| follow_visibility(shell))];
const MOTION: Handlers = &[("change", |shell, _| {
    shell.act(|app| app.platform_mut().reduced_motion = js::media(js::REDUCED_MOTION).matches());
})];
const CANVAS: Handlers = &[("contextrestored", |shell, _| {
    shell
        .canvases
        .borrow_mut()
        .iter_mut()
        .for_each(Canvas::forget);
    shell.paint_now();
})];

fn follow_visibility(shell: &Shell) {
    shell.act(|app| app.set_visible(shell.in_view.get() && !js::document().hidden()));
}

fn follow_intersections(shell: &Shell, entries: &JsValue) {
    let latest = entries.unchecked_ref::<Array>().at(-1);
    shell.in_view.set(
        latest
            .unchecked_ref::<IntersectionObserverEntry>()
            .is_intersecting(),
    );
    follow_visibility(shell);
}

impl Wiring {
    pub fn new(shell: &Rc<Shell>) -> Self {
        let weak = Rc::downgrade(shell);
        let targets: [(&EventTarget, Handlers); _] = [
            (&shell.host, HOST),
            (&shell.root, ROOT),
            (&js::window(), WINDOW),
            (&js::document(), DOCUMENT),
            (&js::media(js::REDUCED_MOTION), MOTION),
        ];
        let mut listeners = Vec::new();
        let canvases = shell.canvases.borrow();
        let canvases = canvases
            .iter()
            .map(|canvas| (canvas.element.as_ref(), CANVAS));
        for (target, handlers) in targets.into_iter().chain(canvases) {
            for &(name, handler) in handlers {
                let weak = weak.clone();
                listeners.push(Listener::new(target, name, move |event| {
                    if let Some(shell) = weak.upgrade() {
                        handler(&shell, event);
                    }
                }));
            }
        }

        let on_resize = callback(&weak, |shell, _| shell.measure());
        let resizes = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
            .or_log()
            .expect("the browser is too old");
        resizes.observe(&shell.arena);
        let on_intersect = callback(&weak, follow_intersections);
        let intersections = IntersectionObserver::new(on_intersect.as_ref().unchecked_ref())
            .or_log()
            .expect("the browser is too old");
        intersections.observe(&shell.host);
        Self {
            _listeners: listeners,
            resizes: (resizes, on_resize),
            intersections: (intersections, on_intersect),
        }
    }
}

impl Drop for Wiring {
    fn drop(&mut self) {
        self.resizes.0.disconnect();
        self.intersections.0.disconnect();
    }
}
