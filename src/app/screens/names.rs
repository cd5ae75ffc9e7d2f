//! What the player sees things called.

use crate::app::App;
use crate::app::words::Word;
use crate::engine::{Mode, Rules};
use crate::input::Control;
use crate::play::Contest;
use crate::text::digits;

pub fn of_rules(rules: &Rules) -> Word {
    [Word::Classic, Word::Arcade, Word::Modern][rules.index()]
}

pub fn of_control(control: Control) -> Word {
    use Word::{Drop, HalfTurn, HardDrop, Hold, MoveLeft, MoveRight, SoftDrop, Turn, TurnBack};
    match control {
        Control::Play(action) => [
            MoveLeft, MoveRight, SoftDrop, Drop, HardDrop, Turn, TurnBack, HalfTurn, Hold,
        ][action as usize],
        Control::Hint => Word::Hint,
        Control::Pause => Word::Pause,
        Control::Restart => Word::Restart,
        Control::Undo => Word::Undo,
        Control::Redo => Word::Redo,
    }
}

impl App {
    /// A contest's name and its goal.
    pub(super) fn describe(&self, contest: Contest) -> [String; 2] {
        let rows = digits(if let Mode::Dig(rows) = contest.mode(1) {
            rows.into()
        } else {
            0
        });
        let words = match contest {
            Contest::Classic | Contest::Arcade => [of_rules(contest.rules()), Word::MarathonGoal],
            Contest::Marathon => [Word::Marathon, Word::MarathonGoal],
            Contest::Sprint => [Word::Sprint, Word::SprintGoal],
            Contest::Ultra => [Word::Ultra, Word::UltraGoal],
            Contest::Dig10 | Contest::Dig18 | Contest::Dig100 => [Word::Dig, Word::DigGoal],
            Contest::Daily => [Word::Daily, Word::DailyGoal],
            Contest::Practice => [Word::Practice, Word::PracticeGoal],
            Contest::Versus => [Word::Versus, Word::VersusGoal],
        };
        [self.fill(words[0], &[&rows]), self.fill(words[1], &[&rows])]
    }

    pub(super) fn key_name<'a>(&'a self, code: &'a str) -> &'a str {
        if code == "Space" {
            self.say(Word::Space)
        } else {
            self.labels.of(code)
        }
    }
}
