//! What a finger or a mouse means on the well and on the on-screen buttons.

use super::{Devices, Layer, Situation};
use crate::app::activity::{EditCommand, Stage};
use crate::app::{Command, Context};
use crate::engine::{Action, Millis};
use crate::input::{Device, Finger, Gesture, Point, Source};
use crate::play::Seat;
use crate::settings::{Change, Switch, TouchMode};
use crate::view::Layout;

/// In CSS pixels. However small the cells, a finger must go this far to move a piece by one.
const SHORTEST_STEP: i32 = 16;

/// A pointer event.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    /// In device pixels from the canvas's corner.
    pub x: i32,
    pub y: i32,
    pub is_finger: bool,
}

impl Pointer {
    fn at(self, time: Millis) -> Point {
        Point {
            x: self.x,
            y: self.y,
            time,
        }
    }

    fn paint(self, situation: Situation, layout: Layout) -> Option<Command> {
        let can_paint =
            situation.editing && situation.layer == Layer::Game && situation.is_running();
        let (x, y) = layout.cell_at(self.x, self.y).filter(|_| can_paint)?;
        Some(Command::Edit(EditCommand::Paint(x, y)))
    }
}

fn tap_for(gesture: Gesture, situation: Situation) -> Command {
    Command::Tap(match gesture {
        Gesture::Left => Action::Left,
        Gesture::Right => Action::Right,
        Gesture::Down => Action::SoftDrop,
        Gesture::Tap => Action::RotateCw,
        Gesture::FlickDown if situation.rule_set.rules().allows(Action::HardDrop) => {
            Action::HardDrop
        }
        Gesture::FlickDown => Action::SonicDrop,
        Gesture::FlickUp => Action::Hold,
    })
}

impl Devices {
    pub fn is_following_pointers(&self) -> bool {
        self.painting || !self.fingers.is_empty()
    }

    /// A flick meant for one piece must not drop the next, so a gesture ends with its piece or a pause.
    pub(in crate::app) fn follow(&mut self, piece_in_play: Option<u32>) {
        if std::mem::replace(&mut self.piece, piece_in_play) != piece_in_play {
            self.fingers.clear();
        }
    }

    /// Returns whether the pointer is being followed.
    pub(in crate::app) fn pointer_down(
        &mut self,
        pointer: Pointer,
        button: Option<Action>,
        situation: Situation,
        layout: Layout,
        context: &Context,
    ) -> bool {
        let steers = pointer.is_finger
            && context.settings().touch != TouchMode::Buttons
            && situation.stage == Stage::Playing;
        if let Some(action) = button {
            let press = Command::Press(Seat::Left, Source::Pointer(pointer.id), action);
            self.push_from(Device::Touch, press, situation);
        } else if let Some(paint) = pointer.paint(situation, layout) {
            self.painting = true;
            self.commands.push(paint);
        } else if steers {
            let step = layout
                .cell
                .max(context.platform.room.device_pixels(SHORTEST_STEP));
            self.fingers
                .push(Finger::new(pointer.id, pointer.at(context.now), step));
        } else {
            return false;
        }
        if steers && !context.settings().gestures_shown && !situation.demo && !situation.editing {
            // The lesson has been on show, and whoever has begun to play is done with it.
            let learnt = Change::Switch(Switch::GesturesShown, true);
            self.commands.push(Command::Change(learnt));
        }
        true
    }

    pub(in crate::app) fn pointer_move(
        &mut self,
        pointer: Pointer,
        situation: Situation,
        layout: Layout,
        now: Millis,
    ) {
        if self.painting {
            self.commands.extend(pointer.paint(situation, layout));
        }
        if let Some(finger) = self
            .fingers
            .iter_mut()
            .find(|finger| finger.id == pointer.id)
        {
            let gestures = finger.drag(pointer.at(now)).into_iter();
            self.commands
                .extend(gestures.map(|gesture| tap_for(gesture, situation)));
        }
    }

    pub(in crate::app) fn pointer_up(
        &mut self,
        pointer: Pointer,
        cancelled: bool,
        situation: Situation,
        now: Millis,
    ) {
        self.commands
            .push(Command::Release(Source::Pointer(pointer.id)));
        if std::mem::take(&mut self.painting) {
            self.commands.push(Command::Edit(EditCommand::EndStroke));
        }
        if let Some(index) = self
            .fingers
            .iter()
            .position(|finger| finger.id == pointer.id)
        {
            let gesture = self.fingers.remove(index).lift(now).filter(|_| !cancelled);
            self.commands
                .extend(gesture.map(|gesture| tap_for(gesture, situation)));
            // Any sooner, and the page would rearrange itself under the finger.
            (self.device, self.seats[Seat::Left]) = (Device::Touch, Some(Device::Touch));
        }
    }
}
