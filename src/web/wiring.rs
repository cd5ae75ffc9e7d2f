//! The browser's events, turned into calls on the app.

use super::js;
use super::listeners::Listener;
use super::shell::{Shell, callback};
use crate::app::{App, Key, Room};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, FocusEvent, KeyboardEvent, ResizeObserver};

/// Everything that listens on a shell's behalf. Dropping it stops them all.
pub struct Wiring {
    _listeners: Vec<Listener>,
    resizes: ResizeObserver,
    _on_resize: Closure<dyn Fn(JsValue)>,
}

type Handler = fn(&Shell, &Event);

impl Wiring {
    pub fn new(shell: &Rc<Shell>) -> Self {
        let (window, document) = (js::window(), js::document());
        let motion = window
            .match_media("(prefers-reduced-motion: reduce)")
            .ok()
            .flatten()
            .expect("a valid media query");
        shell.app.borrow_mut().options.reduced_motion = motion.matches();
        let canvas = shell.canvas.borrow().element.clone();
        let table: [(&EventTarget, &str, Handler); _] = [
            (&shell.host, "keydown", key_down),
            (&shell.host, "keyup", key_up),
            (&shell.root, "mousedown", mouse_down),
            (&shell.root, "click", click),
            (&shell.root, "focusout", focus_out),
            (&window, "blur", |shell, _| shell.act(&mut App::pause)),
            (&window, "resize", |shell, _| measure(shell)),
            (&document, "visibilitychange", |shell, _| {
                if js::document().hidden() {
                    shell.act(&mut App::pause);
                }
            }),
            (&motion, "change", |shell, event| {
                shell.act(&mut |app| {
                    app.options.reduced_motion = js::get(event, "matches").is_truthy()
                });
            }),
            (&canvas, "contextrestored", |shell, _| {
                shell.canvas.borrow_mut().forget();
                shell.paint_now();
            }),
        ];
        let listen = |(target, name, handler): (&EventTarget, &'static str, Handler)| {
            let shell = Rc::downgrade(shell);
            Listener::new(target, name, move |event| {
                _ = shell.upgrade().map(|shell| handler(&shell, event))
            })
        };
        let on_resize = callback(&Rc::downgrade(shell), measure);
        let resizes = js::demand(
            ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok(),
            "no ResizeObserver",
        );
        resizes.observe(&shell.arena);
        Self {
            _listeners: table.into_iter().map(listen).collect(),
            resizes,
            _on_resize: on_resize,
        }
    }
}

impl Drop for Wiring {
    fn drop(&mut self) {
        self.resizes.disconnect();
    }
}

pub fn measure(shell: &Shell) {
    let ratio = js::window().device_pixel_ratio();
    let device = |css: i32| (f64::from(css) * ratio) as i32;
    let (width, height) = (
        device(shell.arena.client_width()),
        device(shell.arena.client_height()),
    );
    shell.app.borrow_mut().room = Room {
        width,
        height,
        ratio: (ratio * 1e6) as i32,
    };
    shell.paint_now();
}

fn target(event: &Event) -> Element {
    event.composed_path().get(0).unchecked_into()
}

fn key_down(shell: &Shell, event: &Event) {
    let key: &KeyboardEvent = event.unchecked_ref();
    let code = key.code();
    let key = Key {
        code: &code,
        repeat: key.repeat(),
        chord: key.ctrl_key() || key.alt_key() || key.meta_key(),
        on_control: target(event).matches("button").unwrap_or_default(),
    };
    shell.audio.borrow_mut().unlock();
    shell.act_at(event.time_stamp(), &mut |app| {
        if app.key_down(&key) {
            event.prevent_default();
        }
    });
}

fn key_up(shell: &Shell, event: &Event) {
    shell.act_at(event.time_stamp(), &mut |app| {
        app.release(&event.unchecked_ref::<KeyboardEvent>().code())
    });
}

/// A click gives the keyboard to the game, never to the button under it, so that Space does not press that again.
fn mouse_down(shell: &Shell, event: &Event) {
    event.prevent_default();
    shell.focus();
}

fn click(shell: &Shell, event: &Event) {
    shell.audio.borrow_mut().unlock();
    let command = shell.page.borrow().command_at(&target(event));
    if let Some(command) = command {
        shell.act(&mut |app| app.command(command));
    }
}

fn focus_out(shell: &Shell, event: &Event) {
    let next = event.unchecked_ref::<FocusEvent>().related_target();
    if !shell.updating.get()
        && !shell
            .root
            .contains(next.as_ref().map(JsCast::unchecked_ref))
    {
        shell.act(&mut App::pause);
    }
}
