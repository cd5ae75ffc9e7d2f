//! Fingers on the well and on the on-screen buttons.

use super::{App, Command, Stage};
use crate::engine::Action;
use crate::formats::Setting;
use crate::input::{Device, Finger, Gesture, Point};
use crate::text::{digits, join};

/// A pointer event.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    /// In device pixels from the canvas's corner.
    pub x: i32,
    pub y: i32,
    pub is_finger: bool,
}

fn source(pointer: Pointer) -> String {
    join(&["pointer", &digits(pointer.id.unsigned_abs().into())])
}

impl App {
    pub(super) fn uses_gestures(&self) -> bool {
        self.settings.get(Setting::Touch) != 2
    }

    pub(super) fn shows_buttons(&self) -> bool {
        self.device == Device::Touch
            && self.settings.get(Setting::Touch) != 1
            && self.viewer.is_none()
            && self.editor.is_none()
            && !self.is_demo()
    }

    fn point(&self, pointer: Pointer) -> Point {
        Point {
            x: pointer.x,
            y: pointer.y,
            time: self.now,
        }
    }

    /// `command` is that of the control under the pointer. Returns whether the app is following the pointer.
    pub fn pointer_down(&mut self, pointer: Pointer, command: Option<Command>) -> bool {
        match command {
            Some(Command::Hold(action)) => self.press(&source(pointer), action),
            None if self.panel.is_none() && self.brush(pointer) => {}
            None if pointer.is_finger
                && self.uses_gestures()
                && self.session.stage() == Stage::Playing =>
            {
                let cell = self.layouts()[0]
                    .cell
                    .max(self.platform.room.device_pixels(16));
                self.fingers
                    .push(Finger::new(pointer.id, self.point(pointer), cell));
            }
            _ => return false,
        }
        true
    }

    pub fn is_following_pointers(&self) -> bool {
        !self.fingers.is_empty() || self.is_painting()
    }

    pub fn pointer_move(&mut self, pointer: Pointer) {
        if self.is_painting() {
            self.brush(pointer);
        }
        let to = self.point(pointer);
        let gestures = self
            .fingers
            .iter_mut()
            .find(|finger| finger.id == pointer.id)
            .map(|finger| finger.drag(to));
        for gesture in gestures.unwrap_or_default() {
            self.gesture(gesture);
        }
    }

    pub fn pointer_up(&mut self, pointer: Pointer, cancelled: bool) {
        self.release(&source(pointer));
        self.lift_brush();
        if let Some(index) = self
            .fingers
            .iter()
            .position(|finger| finger.id == pointer.id)
        {
            if let (Some(gesture), false) = (self.fingers.remove(index).lift(self.now), cancelled) {
                self.gesture(gesture);
            }
            self.touched();
        }
    }

    /// A finger has finished a tap or a gesture. Any sooner, and the page would rearrange itself under it.
    pub fn touched(&mut self) {
        self.device = Device::Touch;
    }

    fn gesture(&mut self, gesture: Gesture) {
        self.tap(match gesture {
            Gesture::Left => Action::Left,
            Gesture::Right => Action::Right,
            Gesture::Down => Action::SoftDrop,
            Gesture::Tap => Action::RotateCw,
            Gesture::FlickDown if self.rules().allows(Action::HardDrop) => Action::HardDrop,
            Gesture::FlickDown => Action::SonicDrop,
            Gesture::FlickUp => Action::Hold,
        });
    }
}
