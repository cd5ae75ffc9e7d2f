//! Sleeping until something is due, and asking for a frame only when there is something to draw.

use super::js::{self, OrLog};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

pub struct Frames {
    on_frame: js::Callback,
    on_timer: js::Callback,
    frame: Cell<Option<i32>>,
    /// The timer's handle, and when it is due.
    timer: Cell<Option<(i32, u64)>>,
}

impl Frames {
    pub fn new(on_frame: js::Callback, on_timer: js::Callback) -> Self {
        Self {
            on_frame,
            on_timer,
            frame: Cell::new(None),
            timer: Cell::new(None),
        }
    }

    pub fn is_requested(&self) -> bool {
        self.frame.get().is_some()
    }

    pub fn request(&self) {
        if !self.is_requested() {
            self.frame.set(
                js::window()
                    .request_animation_frame(self.on_frame.as_ref().unchecked_ref())
                    .or_log(),
            );
        }
    }

    pub fn frame_came(&self) {
        self.frame.set(None);
    }

    /// Sets the one timer, or with `None` clears it.
    pub fn wake_at(&self, due: Option<u64>) {
        if self.timer.get().map(|timer| timer.1) == due {
            return;
        }
        if let Some((handle, _)) = self.timer.take() {
            js::window().clear_timeout_with_handle(handle);
        }
        if let Some(due) = due {
            let delay = (due as f64 - js::now()).ceil() as i32;
            let callback = self.on_timer.as_ref().unchecked_ref();
            let handle =
                js::window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, delay);
            self.timer.set(handle.or_log().map(|handle| (handle, due)));
        }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        self.wake_at(None);
        if let Some(handle) = self.frame.get() {
            js::window().cancel_animation_frame(handle).or_log();
        }
    }
}
