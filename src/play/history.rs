//! Undo and redo for Practice, where only a hard drop locks. Undoing cuts the recording, and redoing mends it.

use super::{Entry, Input, Moment, Recording};
use crate::engine::{Action, Millis};

/// Edits closer together than this are one stroke, and are undone together.
const STROKE_GAP: Millis = 400;

#[derive(Clone, Debug, Default)]
pub struct History {
    /// What was undone, latest last: how many entries stayed, and those that went.
    undone: Vec<(usize, Vec<Entry>)>,
}

fn starts_piece(input: Input) -> bool {
    input == Input::Press(Action::HardDrop) || input.is_edit()
}

/// Whether an input changes more than where the falling piece is.
pub fn is_undoable(input: Input) -> bool {
    starts_piece(input) || input == Input::Press(Action::Hold)
}

/// How many entries there are up to and including the last that passes `test`.
fn through_last(entries: &[Entry], test: fn(Input) -> bool) -> usize {
    entries
        .iter()
        .rposition(|entry| test(entry.input))
        .map_or(0, |index| index + 1)
}

fn cut(recording: &Recording, inputs: usize) -> Recording {
    let mut recording = recording.clone();
    recording.cut(Moment {
        inputs,
        time: recording.entries[..inputs]
            .last()
            .map_or(0, |entry| entry.time),
    });
    recording
}

impl History {
    pub fn can_undo(recording: &Recording) -> bool {
        through_last(&recording.entries, is_undoable) > 0
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The recording without its last piece, hold or stroke of edits.
    pub fn undo(&mut self, recording: &Recording) -> Option<Recording> {
        let entries = &recording.entries;
        let last = through_last(entries, is_undoable).checked_sub(1)?;
        let mut kept = last;
        if entries[last].input.is_edit() {
            while kept > 0
                && entries[kept - 1].input.is_edit()
                && entries[kept].time - entries[kept - 1].time < STROKE_GAP
            {
                kept -= 1;
            }
        } else {
            kept = through_last(&entries[..last], starts_piece);
        }
        self.undone.push((kept, entries[kept..=last].to_vec()));
        Some(cut(recording, kept))
    }

    pub fn redo(&mut self, recording: &Recording) -> Option<Recording> {
        let (kept, entries) = self.undone.pop()?;
        let mut recording = cut(recording, kept);
        recording.end = entries.last()?.time;
        recording.entries.extend_from_slice(&entries);
        Some(recording)
    }

    /// The recording with its last piece back where it appeared, and any hold before it left alone.
    pub fn retry(recording: &Recording) -> Recording {
        let last = through_last(&recording.entries, is_undoable).saturating_sub(1);
        cut(
            recording,
            through_last(&recording.entries[..last], is_undoable),
        )
    }
}
