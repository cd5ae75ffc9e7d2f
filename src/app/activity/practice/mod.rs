//! A solo game with tools: undo and redo, an editor, and the finesse drill.

mod editor;

pub use editor::{EditCommand, Editor};

use super::{Activity, SaveSlot, Session, Solo};
use crate::app::{Context, JobId};
use crate::engine::{Action, Millis, Setup};
use crate::input::Source;
use crate::jobs::Move;
use crate::play::{Contest, Fault, History, Input, Recording, Seat, is_undoable};
use crate::view::{Layout, Theme, WellView};

pub struct Practice {
    pub solo: Solo,
    history: History,
    editor: Option<Editor>,
    /// The fault that the drill has put back.
    fault: Option<Fault>,
}

impl Practice {
    pub(super) fn new(solo: Solo) -> Self {
        Self {
            solo,
            history: History::default(),
            editor: None,
            fault: None,
        }
    }

    /// A new game on the position that was painted or came from a fumen, with the editor as it is.
    pub(super) fn again(&self, mut slot: SaveSlot, context: &mut Context) -> Self {
        let recording = self.session().recording();
        let setup = Setup {
            seed: context.next_seed(),
            handling: context.settings().handling,
            ..recording.setup.clone()
        };
        let edits = recording.edits_to_repeat(&setup);
        let mut session = Session::new(Contest::Practice, setup);
        for edit in edits {
            session.apply(edit, context.now);
        }
        slot.particulars = session.taken_over(Contest::Practice);
        Self {
            editor: self.editor.clone(),
            ..Self::new(Solo::new(session, slot))
        }
    }

    /// Whether it was edited, or began on a board of its own.
    pub(super) fn was_set_up(&self) -> bool {
        let Recording { setup, entries, .. } = self.session().recording();
        setup.board.stack_height() > 0 || entries.iter().any(|entry| entry.input.is_edit())
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub fn can_undo(&self) -> bool {
        History::can_undo(self.session().recording())
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        if let Some(recording) = self.history.undo(self.solo.session().recording()) {
            self.jump_to(recording, context);
        }
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        if let Some(recording) = self.history.redo(self.solo.session().recording()) {
            self.jump_to(recording, context);
        }
    }

    fn jump_to(&mut self, recording: Recording, context: &mut Context) {
        self.fault = None;
        self.solo.jump_to(recording, context);
    }

    pub(super) fn edit(&mut self, command: EditCommand, context: &mut Context) {
        // A stroke is saved once, at its end.
        let is_complete = !matches!(command, EditCommand::Paint(..));
        match (command, &mut self.editor) {
            (EditCommand::Toggle, Some(_)) => self.editor = None,
            (EditCommand::Toggle, None) => self.editor = Some(Editor::default()),
            (command, Some(editor)) => {
                for input in editor.inputs(command, self.solo.session().game()) {
                    self.history = History::default();
                    self.solo.edit(input, context.now);
                }
            }
            (_, None) => {}
        }
        if is_complete {
            self.fault = None;
            self.advance(context);
            self.save(context);
        }
    }

    /// A piece that has just locked with a fault goes back to be placed again.
    fn drill(&mut self, context: &mut Context) {
        let session = self.solo.session_mut();
        if session.is_running()
            && let Some(fault) = session
                .finesse
                .as_mut()
                .and_then(|finesse| finesse.last.take())
        {
            let recording = History::retry(session.recording());
            self.jump_to(recording, context);
            self.fault = Some(fault);
        }
    }
}

impl Activity for Practice {
    fn contest(&self) -> Contest {
        Contest::Practice
    }

    fn session(&self) -> &Session {
        self.solo.session()
    }

    fn sessions_mut(&mut self) -> Vec<&mut Session> {
        self.solo.sessions_mut()
    }

    fn press(&mut self, seat: Seat, source: Source, action: Action, context: &mut Context) {
        if is_undoable(Input::Press(action)) {
            self.history = History::default();
        }
        self.solo.press(seat, source, action, context);
    }

    fn advance(&mut self, context: &mut Context) {
        if self.solo.play_on(context) {
            self.fault = None;
            if context.settings().drill {
                self.drill(context);
            }
            self.save(context);
        }
    }

    fn take_move(&mut self, id: JobId, best: Move, context: &mut Context) {
        self.solo.take_move(id, best, context);
    }

    fn save(&mut self, context: &mut Context) {
        self.solo.save(context);
    }

    fn slot(&self) -> Option<&SaveSlot> {
        self.solo.slot()
    }

    fn slot_mut(&mut self) -> Option<&mut SaveSlot> {
        self.solo.slot_mut()
    }

    fn well(&self, seat: Seat, layout: Layout, theme: Theme, now: Millis) -> WellView<'_> {
        let well = self.solo.well(seat, layout, theme, now);
        WellView {
            advice: well.advice.or(self.fault.as_ref().map(|fault| fault.piece)),
            ..well
        }
    }
}
