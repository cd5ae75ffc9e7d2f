//! What the player sees things called.

use super::Ui;
use crate::engine::{Action, Mode};
use crate::i18n::Message;
use crate::input::Control;
use crate::input::pad::Label;
use crate::jobs::Reason;
use crate::play::{Contest, RuleSet, Seat};

pub fn of_rule_set(rule_set: RuleSet) -> Message {
    match rule_set {
        RuleSet::Classic => Message::Classic,
        RuleSet::Arcade => Message::Arcade,
        RuleSet::Modern => Message::Modern,
    }
}

/// How a rule set differs from the others.
pub fn of_rules(rule_set: RuleSet) -> Message {
    match rule_set {
        RuleSet::Classic => Message::ClassicRules,
        RuleSet::Arcade => Message::ArcadeRules,
        RuleSet::Modern => Message::ModernRules,
    }
}

pub fn of_control(control: Control) -> Message {
    match control {
        Control::Play(Action::Left) => Message::MoveLeft,
        Control::Play(Action::Right) => Message::MoveRight,
        Control::Play(Action::SoftDrop) => Message::SoftDrop,
        Control::Play(Action::SonicDrop) => Message::Drop,
        Control::Play(Action::HardDrop) => Message::HardDrop,
        Control::Play(Action::RotateCw) => Message::Turn,
        Control::Play(Action::RotateCcw) => Message::TurnBack,
        Control::Play(Action::Rotate180) => Message::HalfTurn,
        Control::Play(Action::Hold) => Message::Hold,
        Control::Hint => Message::Hint,
        Control::Pause => Message::Pause,
        Control::Restart => Message::Restart,
        Control::Undo => Message::Undo,
        Control::Redo => Message::Redo,
    }
}

pub fn of_reason(reason: Reason) -> Message {
    match reason {
        Reason::CoversHole => Message::CoversHole,
        Reason::BlocksWell => Message::BlocksWell,
        Reason::MissedSpinDouble => Message::MissedSpinDouble,
        Reason::MissedSpin => Message::MissedSpin,
        Reason::MissedQuad => Message::MissedQuad,
        Reason::MissedClear => Message::MissedClear,
        Reason::TooHigh => Message::TooHigh,
        Reason::Uneven => Message::Uneven,
        Reason::BuriesGap => Message::BuriesGap,
        Reason::BreaksBackToBack => Message::BreaksBackToBack,
        Reason::SpoilsSlot => Message::SpoilsSlot,
        Reason::TopsOut => Message::TopsOut,
    }
}

/// A contest's name and its goal.
pub fn of_contest(ui: &Ui, contest: Contest) -> (String, String) {
    let (name, goal) = match (contest, contest.mode(1)) {
        (_, Mode::Dig(rows)) => {
            return (
                ui.words.fill(Message::Dig, &[("rows", &rows)]),
                ui.words.count(Message::DigGoal, rows.into()),
            );
        }
        (Contest::Classic | Contest::Arcade, _) => (
            of_rule_set(contest.rule_set()),
            of_rules(contest.rule_set()),
        ),
        (Contest::Daily, _) => (Message::Daily, Message::DailyGoal),
        (_, Mode::Marathon(_)) => (Message::Marathon, Message::MarathonGoal),
        (_, Mode::Sprint) => (Message::Sprint, Message::SprintGoal),
        (_, Mode::Ultra) => (Message::Ultra, Message::UltraGoal),
        (_, Mode::Practice) => (Message::Practice, Message::PracticeGoal),
        (_, Mode::Versus) => (Message::Versus, Message::VersusGoal),
    };
    (ui.words.get(name).into(), ui.words.get(goal).into())
}

pub fn of_seat(ui: &Ui, seat: Seat) -> String {
    ui.words
        .fill(Message::Player, &[("number", &seat.number())])
}

pub fn of_key(ui: &Ui, code: &str) -> String {
    let words = ui.words;
    match Label::of(code) {
        None if code == "Space" => words.get(Message::Space).into(),
        None => ui.labels.of(code).into(),
        Some(Label::Printed(name)) => name,
        Some(Label::Button(number)) => words.fill(Message::PadButton, &[("number", &number)]),
        Some(Label::Axis(number, arrow)) => {
            words.fill(Message::PadAxis, &[("number", &number), ("arrow", &arrow)])
        }
        Some(Label::Hat(arrow)) => words.fill(Message::PadHat, &[("arrow", &arrow)]),
    }
}
