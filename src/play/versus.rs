//! A match: rounds of two games that trade garbage, until one player has won three.

use super::{Input, Recording};
use crate::engine::{Event, EventKind, Mode, Outcome};

pub const ROUNDS_TO_WIN: u8 = 3;

/// What one player's event does to the other's game.
pub fn effect_on_opponent(event: Event) -> Option<Input> {
    match event.kind {
        EventKind::Lock(lock) if lock.sent > 0 => Some(Input::Garbage(lock.sent)),
        EventKind::Over(Outcome::ToppedOut) => Some(Input::Win),
        _ => None,
    }
}

/// Whether these are a match's recordings: two for each round, the left player's first.
pub fn is_match(recordings: &[Recording]) -> bool {
    recordings.len().is_multiple_of(2)
        && recordings
            .iter()
            .all(|game| game.setup.mode == Mode::Versus)
}

/// The rounds that each player has won. One in which both topped out at once goes to neither.
pub fn wins(recordings: &[&Recording]) -> [u8; 2] {
    let mut wins = [0; 2];
    for (index, recording) in recordings.iter().enumerate() {
        wins[index % 2] += u8::from(
            recording
                .entries
                .last()
                .is_some_and(|entry| entry.input == Input::Win),
        );
    }
    wins
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Action, Kind, MODERN, Setup};
    use crate::play::Recorder;

    fn side(rows: &[&str]) -> Recorder {
        let mut setup = Setup {
            mode: Mode::Versus,
            queue: vec![Kind::O],
            ..Setup::new(&MODERN, 5)
        };
        setup.board = MODERN.parse_board(rows).unwrap();
        Recorder::new(setup).unwrap()
    }

    fn drop_against(player: &mut Recorder, opponent: &mut Recorder) {
        player.press(Action::HardDrop, 0);
        for input in player.advance(0).filter_map(effect_on_opponent) {
            opponent.apply(input, 0);
        }
    }

    #[test]
    fn a_double_sends_a_row_and_topping_out_gives_the_round_away() {
        let (mut left, mut right) = (side(&["GGGG..GGGG", "GGGG..GGGG", "GGGGGGGGG."]), side(&[]));
        drop_against(&mut left, &mut right);
        assert_eq!(right.game().waiting_garbage(), 1);
        assert_eq!(wins(&[left.recording(), right.recording()]), [0, 0]);
        while left.game().outcome().is_none() {
            drop_against(&mut left, &mut right);
        }
        assert_eq!(right.game().outcome(), Some(Outcome::Finished));
        assert_eq!(
            wins(&[left.recording(), right.recording()].repeat(2)),
            [0, 2]
        );
        assert_eq!(
            Recorder::from_replay(&right.replay().unwrap(), None)
                .unwrap()
                .game()
                .outcome(),
            Some(Outcome::Finished)
        );
    }
}
