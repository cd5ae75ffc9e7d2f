//! A game's numbers as the player reads them.

use super::Ui;
use crate::app::activity::{clock_precision, steady_time};
use crate::engine::{Game, Millis, Mode};
use crate::formats::date::{self, Precision};
use crate::formats::{Fate, Summary};
use crate::i18n::{DateForm, Message};
use crate::play::{Analysis, Contest, Lead, Stats};
use crate::settings::Readout;

pub fn hundredths(ui: &Ui, value: u64) -> String {
    ui.notation
        .number(format!("{}.{:02}", value / 100, value % 100))
}

pub fn clock(ui: &Ui, time: Millis, precision: Precision) -> String {
    ui.notation.number(date::clock(time, precision))
}

/// A Daily's date, from a number such as 20270314.
pub fn day(ui: &Ui, number: u64) -> String {
    let days = date::day_of_number(number).unwrap_or(0);
    ui.notation.date(days * date::DAY, DateForm::Day)
}

/// The counts from which every figure is worked out.
#[derive(Clone, Copy)]
pub struct Counts<'a> {
    pub game: &'a Game,
    pub stats: &'a Stats,
    /// Those of a whole match are more than its last game's.
    pub time: Millis,
    pub lines: u32,
    /// A replay that is being watched does not count finesse.
    pub has_faults: bool,
}

impl<'a> Counts<'a> {
    pub fn of(game: &'a Game, stats: &'a Stats) -> Self {
        Self {
            game,
            stats,
            time: game.time(),
            lines: game.lines(),
            has_faults: true,
        }
    }

    /// During play, rates go by whole seconds and by locks, so that they do not flicker.
    pub fn value(self, ui: &Ui, readout: Readout) -> String {
        let Self {
            game,
            stats,
            time,
            lines,
            ..
        } = self;
        let (rate_time, keys) = match game.outcome() {
            Some(_) => (time, stats.keys),
            None => (steady_time(time), stats.keys_spent),
        };
        let per_second =
            |count: u32, scale: u64| u64::from(count) * scale * 1000 / rate_time.max(1000);
        let per_piece =
            |count: u32| hundredths(ui, u64::from(count) * 100 / u64::from(stats.pieces.max(1)));
        match readout {
            Readout::Lines
                if matches!(game.mode(), Mode::Marathon150(_)) && game.outcome().is_none() =>
            {
                format!("{lines}/{}", Mode::MARATHON_LINES)
            }
            Readout::Lines => lines.to_string(),
            Readout::Time if game.mode() == Mode::Ultra && game.outcome().is_none() => {
                // Rounded up, so that it changes just as the page wakes.
                let precision = clock_precision(game);
                let left = (Mode::ULTRA_TIME - time).next_multiple_of(precision.step());
                clock(ui, left, precision)
            }
            Readout::Time => clock(ui, time, clock_precision(game)),
            Readout::Level => game.level().to_string(),
            Readout::Score => ui.notation.number(game.score()),
            Readout::Pieces => stats.pieces.to_string(),
            Readout::Pace => hundredths(ui, per_second(stats.pieces, 100)),
            Readout::Attack => stats.attack.to_string(),
            Readout::AttackRate => {
                let tenths = per_second(stats.attack, 600);
                ui.notation
                    .number(format!("{}.{}", tenths / 10, tenths % 10))
            }
            Readout::AttackPerPiece => per_piece(stats.attack),
            Readout::KeysPerPiece => per_piece(keys),
            Readout::Faults => stats.finesse_faults.to_string(),
            Readout::BackToBack => stats.back_to_back.to_string(),
        }
    }
}

pub fn counts(analysis: &Analysis) -> Counts<'_> {
    Counts {
        time: analysis.time,
        lines: analysis.lines,
        ..Counts::of(&analysis.game, &analysis.stats)
    }
}

/// A stored game's time, score or rounds. A race that was not finished has no time.
pub fn result(ui: &Ui, game: &Summary) -> String {
    match (game.contest, game.fate()) {
        // One side of a converted round has no score.
        (Contest::Versus, _) if !game.is_own() && !game.names_both_sides() => "–".into(),
        (Contest::Versus, _) => game.wins.to_string(),
        (contest, _) if !contest.is_race() => ui.notation.number(game.score),
        (_, Some(Fate::Finished)) => clock(ui, game.time, Precision::Thousandths),
        (_, Some(Fate::ToppedOut)) => ui.words.get(Message::ToppedOut).into(),
        (_, Some(Fate::GivenUp) | None) => ui.words.get(Message::Unfinished).into(),
    }
}

/// A time or a score in `contest`.
pub fn mark(ui: &Ui, contest: Contest, result: u64) -> String {
    if contest.is_race() {
        clock(ui, result, Precision::Thousandths)
    } else {
        ui.notation.number(result)
    }
}

/// How far a game's result is from another, with its sign.
pub fn difference(ui: &Ui, game: &Summary, other: u64) -> String {
    let sign = if game.result() > other { '+' } else { '−' };
    let gap = game.result().abs_diff(other);
    ui.notation.number(if game.contest.is_race() {
        format!("{sign}{}.{:03}", gap / 1000, gap % 1000)
    } else {
        format!("{sign}{gap}")
    })
}

/// As on a stopwatch, less time is better. Gives whether the player is ahead, too.
pub fn lead(ui: &Ui, lead: Lead) -> (String, Option<bool>) {
    let (ahead, gap) = match lead {
        Lead::Time(ahead) => (
            ahead / 100,
            format!("{}.{}", ahead.abs() / 1000, ahead.abs() / 100 % 10),
        ),
        Lead::Points(ahead) => (ahead, ahead.abs().to_string()),
    };
    let gap = ui.notation.number(gap);
    let sign = match (ahead.signum(), lead) {
        (0, _) => return (gap, None),
        (1, Lead::Time(_)) | (-1, Lead::Points(_)) => '−',
        _ => '+',
    };
    (format!("{sign}{gap}"), Some(ahead > 0))
}

/// A length of time in hours and minutes.
pub fn duration(ui: &Ui, time: Millis) -> String {
    let all = time / 60_000;
    let message = if all < 60 {
        Message::Minutes
    } else {
        Message::HoursAndMinutes
    };
    ui.words
        .fill(message, &[("hours", &(all / 60)), ("minutes", &(all % 60))])
}
