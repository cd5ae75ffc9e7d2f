//! Practice's tools: undo and redo, painting, setting the queue and hold, and the finesse drill.

use super::{App, Pointer};
use crate::engine::{Brick, Kind};
use crate::formats::Setting;
use crate::play::{Contest, History, Input, Recording};

pub const LONGEST_QUEUE: usize = 100;

#[derive(Clone, Debug)]
pub struct Editor {
    pub brush: Brick,
    /// The letters last typed for the queue.
    pub queue: String,
    /// While a pointer is down: what it paints, and the cell that it was last in.
    stroke: Option<(Option<Brick>, (i32, i32))>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditCommand {
    Toggle,
    Brush(Brick),
    /// The letters come with the command.
    Queue,
    Hold,
    ClearBoard,
}

impl App {
    pub(super) fn is_practising(&self) -> bool {
        self.viewer.is_none() && !self.is_demo() && self.session.contest == Contest::Practice
    }

    pub(super) fn undo(&mut self, redo: bool) {
        if self.is_practising() {
            let (history, recording) =
                (&mut self.session.history, self.session.recorder.recording());
            if let Some(recording) = if redo {
                history.redo(recording)
            } else {
                history.undo(recording)
            } {
                self.rewind(recording);
            }
        }
    }

    fn rewind(&mut self, recording: Recording) {
        (self.drill, self.callouts, self.standing) = Default::default();
        self.session.rewind(recording, self.settings.handling());
        self.session.run(self.now);
        self.save_game();
    }

    /// With the drill on, a piece that has just locked with a fault goes back to be placed again.
    pub(super) fn run_drill(&mut self) {
        self.drill = None;
        if self.is_practising()
            && self.settings.is_on(Setting::Drill)
            && self.session.is_running()
            && let Some(fault) = self.session.finesse.last.take()
        {
            self.rewind(History::retry(self.session.recorder.recording()));
            self.drill = Some(fault);
        }
    }

    pub(super) fn edit(&mut self, command: EditCommand, letters: &str) {
        self.start();
        let mut kinds = letters
            .chars()
            .filter_map(|letter| Kind::from_letter(letter.to_ascii_uppercase()))
            .take(LONGEST_QUEUE);
        match (command, &mut self.editor) {
            (EditCommand::Toggle, None) => {
                self.editor = Some(Editor {
                    brush: Brick::Garbage,
                    queue: String::new(),
                    stroke: None,
                })
            }
            (EditCommand::Toggle, _) | (_, None) => self.editor = None,
            (EditCommand::Brush(brush), Some(editor)) => editor.brush = brush,
            (EditCommand::Queue, Some(editor)) => {
                editor.queue.clear();
                for (index, kind) in (0..).zip(kinds) {
                    editor.queue.push(kind.letter());
                    self.session.apply(Input::Queue(index, kind), self.now);
                }
            }
            (EditCommand::Hold, _) => {
                let held = self.session.game().hold();
                self.session.apply(
                    Input::SetHold(
                        kinds
                            .clone()
                            .find(|&kind| Some(kind) != held)
                            .or(kinds.next()),
                    ),
                    self.now,
                );
            }
            (EditCommand::ClearBoard, _) => {
                let (width, height) = (
                    i32::from(self.rules().width()),
                    i32::from(self.rules().height()),
                );
                (0..width * height).for_each(|cell| self.paint((cell % width, cell / width), None));
            }
        }
        self.after_edit();
    }

    fn after_edit(&mut self) {
        self.drill = None;
        self.catch_up();
        self.save_game();
    }

    fn paint(&mut self, (x, y): (i32, i32), brick: Option<Brick>) {
        if self.session.game().board().get(x as i8, y as i8) != brick {
            self.session
                .apply(Input::Paint(x as u8, y as u8, brick), self.now);
        }
    }

    pub(super) fn is_painting(&self) -> bool {
        self.editor
            .as_ref()
            .is_some_and(|editor| editor.stroke.is_some())
    }

    /// Starts or continues a stroke, which erases if it starts on the brush's own colour. Returns whether it did.
    pub(super) fn brush(&mut self, pointer: Pointer) -> bool {
        let cell = self.layouts()[0]
            .cell_at(pointer.x, pointer.y)
            .filter(|_| self.is_practising() && self.session.is_running());
        let (Some((x, y)), Some(editor)) = (cell, &mut self.editor) else {
            return false;
        };
        let erases = self.session.game().board().get(x as i8, y as i8) == Some(editor.brush);
        let (brick, mut at) = editor
            .stroke
            .unwrap_or(((!erases).then_some(editor.brush), (x, y)));
        editor.stroke = Some((brick, (x, y)));
        // A quick pointer skips cells.
        loop {
            at = (at.0 + (x - at.0).signum(), at.1 + (y - at.1).signum());
            self.paint(at, brick);
            if at == (x, y) {
                return true;
            }
        }
    }

    pub(super) fn lift_brush(&mut self) {
        if self
            .editor
            .as_mut()
            .and_then(|editor| editor.stroke.take())
            .is_some()
        {
            self.after_edit();
        }
    }
}
