//! The browser's events, turned into calls on the app.

use super::{js, shell::Shell};
use crate::app::{App, Command, Key, Pointer, Room, Target};
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

fn target(event: &Event) -> Element {
    event.composed_path().get(0).unchecked_into()
}

pub fn measure(shell: &Shell) {
    let ratio = js::window().device_pixel_ratio();
    let device = |css: i32| (f64::from(css) * ratio) as i32;
    let (width, height) = (
        device(shell.arena.client_width()),
        device(shell.arena.client_height()),
    );
    shell.app.borrow_mut().platform.room = Room {
        width,
        height,
        ratio: (ratio * 1e6) as i32,
    };
    shell.paint_now();
}

pub fn intersect(shell: &Shell, entries: &JsValue) {
    shell
        .in_view
        .set(js::get(&js::call(entries, "at", &(-1).into()), "isIntersecting").is_truthy());
    visibility(shell);
}

pub fn visibility(shell: &Shell) {
    shell.act(&mut |app| app.set_visible(shell.in_view.get() && !js::document().hidden()));
}

pub fn key_down(shell: &Shell, event: &Event) {
    let (key, element): (&KeyboardEvent, _) = (event.unchecked_ref(), target(event));
    let code = js::text(event, "code");
    let text = JsString::from(js::text(event, "key"))
        .to_upper_case()
        .as_string()
        .unwrap_or_default();
    let targets = [
        ("button", Target::Button),
        ("input,textarea", Target::Field),
        (".trial", Target::Trial),
    ];
    let target = targets
        .into_iter()
        .find(|kind| js::matches(&element, kind.0))
        .map_or(Target::Game, |kind| kind.1);
    let (shift, ctrl, alt, meta) = (
        key.shift_key(),
        key.ctrl_key(),
        key.alt_key(),
        key.meta_key(),
    );
    let key = Key {
        code: &code,
        text: &text,
        repeat: key.repeat(),
        shift,
        ctrl,
        alt,
        meta,
        target,
    };
    shell.audio.borrow_mut().unlock();
    shell.act_at(event.time_stamp(), &mut |app| {
        if app.key_down(key) {
            event.prevent_default();
        }
    });
}

pub fn key_up(shell: &Shell, event: &Event) {
    shell.act_at(event.time_stamp(), &mut |app| {
        app.release(&js::text(event, "code"))
    });
}

/// Outside the menu, a click gives the keyboard to the game and not to the button, which Space would press again.
pub fn mouse_down(shell: &Shell, event: &Event) {
    if !js::matches(&target(event), ".panel,.panel *,input,.comment") {
        event.prevent_default();
        shell.focus();
    }
}

pub fn click(shell: &Shell, event: &Event) {
    shell.audio.borrow_mut().unlock();
    let element = target(event);
    // On-screen buttons have acted on pointerdown, unless assistive technology is doing the clicking.
    let pressed_already = matches!(shell.command_at(&element), Some(Command::Hold(_)))
        && js::get(event, "detail").is_truthy();
    if !pressed_already && !js::matches(&element, "input,textarea") {
        shell.activate(&element);
    }
    if shell.finger_was_last.get() && js::get(event, "detail").is_truthy() {
        shell.act(&mut App::touched);
    }
}

fn pointer(shell: &Shell, event: &Event) -> Pointer {
    let (corner, ratio) = (
        shell.canvases.borrow()[0]
            .element
            .get_bounding_client_rect(),
        js::window().device_pixel_ratio(),
    );
    let along = |key, start: f64| {
        ((js::get(event, key).unchecked_into_f64() - start) * ratio).clamp(-1e5, 1e5) as i32
    };
    Pointer {
        id: event.unchecked_ref::<PointerEvent>().pointer_id(),
        x: along("clientX", corner.left()),
        y: along("clientY", corner.top()),
        is_finger: js::text(event, "pointerType") != "mouse",
    }
}

pub fn pointer_down(shell: &Shell, event: &Event) {
    let (pointer, element) = (pointer(shell, event), target(event));
    let (command, mut followed) = (shell.command_at(&element), false);
    shell.finger_was_last.set(pointer.is_finger);
    if !js::get(event, "button").is_truthy() {
        shell.act_at(event.time_stamp(), &mut |app| {
            followed = app.pointer_down(pointer, command)
        });
    }
    if followed {
        _ = shell.root.set_pointer_capture(pointer.id);
        if shell.focused().is_none() {
            shell.focus();
        }
    }
}

pub fn pointer_move(shell: &Shell, event: &Event) {
    if shell.app.borrow().is_following_pointers() {
        let pointer = pointer(shell, event);
        shell.act_at(event.time_stamp(), &mut |app| app.pointer_move(pointer));
    }
}

pub fn pointer_up(shell: &Shell, event: &Event) {
    let (pointer, cancelled) = (
        pointer(shell, event),
        js::text(event, "type") == "pointercancel",
    );
    shell.act_at(event.time_stamp(), &mut |app| {
        app.pointer_up(pointer, cancelled)
    });
}

/// A finger held on a button must not open the browser's menu.
pub fn context_menu(shell: &Shell, event: &Event) {
    if shell.finger_was_last.get() && !js::matches(&target(event), "input,textarea") {
        event.prevent_default();
    }
}

pub fn input(shell: &Shell, event: &Event) {
    shell.activate(&target(event));
}

/// After a drag of the timeline, the keys belong to the viewer again.
pub fn change(shell: &Shell, event: &Event) {
    if js::matches(&target(event), ".track :not(:focus-visible)") {
        shell.focus();
    }
}

pub fn focus_in(shell: &Shell, _: &Event) {
    shell.app.borrow_mut().platform.focused = true;
    shell.poll_pads();
}

pub fn focus_out(shell: &Shell, event: &Event) {
    if !shell.updating.get()
        && !js::call(&shell.root, "contains", &js::get(event, "relatedTarget")).is_truthy()
    {
        shell.act(&mut App::blur);
    }
}
