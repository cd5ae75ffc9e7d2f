//! The position that a player set up by hand in Practice, so that it can be tried again.

use super::{Input, Moment, Recording};
use crate::engine::{Game, Setup};

impl Recording {
    /// The edits that turn the start of `setup` into the position at this recording's last edit: its board and hold,
    /// and the queue last typed.
    pub fn edits_to_repeat(&self, setup: &Setup) -> Vec<Input> {
        let Some(last) = self.entries.iter().rposition(|entry| entry.input.is_edit()) else {
            return Vec::new();
        };
        let moment = Moment {
            inputs: last + 1,
            time: self.entries[last].time,
        };
        let mut game = Game::from_checked(&self.setup);
        self.run(&mut game, 0, moment, &mut |_, _| {});

        let mut edits = Vec::new();
        for entry in &self.entries {
            if let Input::Queue(index, _) = entry.input {
                edits.truncate(index.into());
                edits.push(entry.input);
            }
        }
        if game.hold() != setup.hold {
            edits.push(Input::SetHold(game.hold()));
        }
        for y in 0..setup.board.height() {
            for x in 0..setup.board.width() {
                let brick = game.board().get(x as i8, y as i8);
                if brick != setup.board.get(x as i8, y as i8) {
                    edits.push(Input::Paint(x, y, brick));
                }
            }
        }
        edits
    }
}
