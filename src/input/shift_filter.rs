//! The handling that the engine lacks: a delay before a held direction moves a new piece, and soft drop before an
//! instant slide.
//!
//! Both work by withholding the direction from the engine, and handing it back charged. What that records is ordinary
//! input at exact times, so a replay needs neither setting. With both off, every input passes through unchanged.

use crate::engine::{Action, Game, Handling, Millis};
use crate::play::{Entry, Input, Recorder};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShiftOptions {
    /// In milliseconds.
    pub new_piece_delay: u16,
    pub soft_drop_first: bool,
}

#[derive(Clone, Debug, Default)]
pub struct ShiftFilter {
    pub options: ShiftOptions,
    /// The directions held. The last one wins.
    directions: Vec<Action>,
    soft_drop_held: bool,
    /// The engine has been told that no direction is down.
    withheld: bool,
    /// When the winning direction's run of repeats begins, or began.
    repeats_from: Millis,
    /// The end of the present delay.
    not_before: Millis,
}

/// Changes when a piece locks, is held, or appears after a clear.
fn turn_of(game: &Game) -> (u32, bool, bool) {
    (game.pieces(), game.can_hold(), game.piece().is_some())
}

/// Whether `step` would bring another piece. By then an instant slide would have moved it, so this is asked first.
fn changes_piece(game: &Game, step: impl FnOnce(&mut Game)) -> bool {
    let mut trial = game.clone();
    step(&mut trial);
    turn_of(&trial) != turn_of(game)
}

fn can_shift(game: &Game, direction: Action) -> bool {
    let step = if direction == Action::Left { -1 } else { 1 };
    game.piece()
        .is_some_and(|piece| game.board().fits(game.rules().shape(piece.moved(step, 0))))
}

/// As in the engine, no repeat comes within a millisecond of its press.
fn das(game: &Game) -> Millis {
    game.handling().das.max(1).into()
}

fn charged(direction: Action) -> Input {
    Input::Carry(direction, Handling::MAX_DAS)
}

fn record(recorder: &mut Recorder, input: Input) {
    recorder.apply(input, recorder.game().time());
}

/// An instant slide made a cell at a time, so that the piece can fall or lock after each.
fn slide_by_cells(recorder: &mut Recorder, direction: Action) {
    if !can_shift(recorder.game(), direction) {
        return;
    }
    let (handling, turn) = (recorder.game().handling(), turn_of(recorder.game()));
    record(recorder, Input::Handling(Handling { arr: 1, ..handling }));
    while can_shift(recorder.game(), direction) && turn_of(recorder.game()) == turn {
        record(recorder, charged(direction));
    }
    record(recorder, Input::Release(direction));
    record(recorder, Input::Handling(handling));
}

impl ShiftFilter {
    /// Runs the game to `time`, keeping its events.
    pub fn run_to(&mut self, recorder: &mut Recorder, time: Millis) {
        let is_needed = self.withheld || self.options.new_piece_delay > 0;
        while is_needed && recorder.game().time() < time && recorder.game().outcome().is_none() {
            let game = recorder.game();
            let (now, turn) = (game.time(), turn_of(game));
            let changes = [game.next_change(), self.next_change(game)];
            let next = changes.into_iter().flatten().fold(time, Millis::min);
            let next = next.max(now + 1);
            if self.has_direction_to_delay() && changes_piece(game, |game| _ = game.run_to(next)) {
                recorder.run_to(next - 1);
                self.withhold(recorder);
            }
            recorder.run_to(next);
            self.follow(recorder, turn);
            // The engine's time has an upper limit.
            if recorder.game().time() == now {
                break;
            }
        }
        recorder.run_to(time);
    }

    /// When a direction that is waiting will next move the piece.
    pub fn next_change(&self, game: &Game) -> Option<Millis> {
        self.due(game).filter(|&due| due > game.time())
    }

    /// Holds the buttons that went down during a countdown, each with the milliseconds since it did.
    pub fn carry(&mut self, recorder: &mut Recorder, held: &[(Action, u16)]) {
        let soft_drop_leads = self.orders_soft_drop(recorder.game());
        let (first, rest): (Vec<_>, Vec<_>) = held
            .iter()
            .partition(|(action, _)| soft_drop_leads && *action == Action::SoftDrop);
        for &(action, time) in first.into_iter().chain(rest) {
            self.apply(recorder, Input::Carry(action, time), 0);
        }
    }

    pub fn apply(&mut self, recorder: &mut Recorder, input: Input, time: Millis) {
        use Action::{Left, Right, SoftDrop};
        self.run_to(recorder, time);
        let game = recorder.game();
        let (time, turn) = (game.time(), turn_of(game));
        match input {
            Input::Press(direction @ (Left | Right)) => {
                self.hold(direction, time + das(game));
                self.hand_over(recorder, input);
            }
            Input::Carry(direction @ (Left | Right), held) => {
                self.hold(direction, time + das(game).saturating_sub(held.into()));
                if !self.soft_drop_leads(game) {
                    self.hand_over(recorder, input);
                } else {
                    self.withhold(recorder);
                }
            }
            Input::Release(direction @ (Left | Right)) => {
                if self.directions.last() == Some(&direction) {
                    self.repeats_from = time + das(game);
                }
                self.directions.retain(|&held| held != direction);
                if !self.withheld {
                    record(recorder, input);
                }
                self.withheld &= !self.directions.is_empty();
            }
            Input::Press(SoftDrop) if self.orders_soft_drop(game) => {
                // The press is one row, and the rest of the fall comes a millisecond later.
                (self.soft_drop_held, self.not_before) = (true, self.not_before.max(time + 1));
                self.withhold(recorder);
                record(recorder, input);
            }
            Input::Carry(SoftDrop, _) | Input::Release(SoftDrop) => {
                self.soft_drop_held = matches!(input, Input::Carry(..));
                record(recorder, input);
            }
            _ => {
                if self.has_direction_to_delay()
                    && changes_piece(game, |game| Entry { time, input }.apply(game))
                {
                    self.withhold(recorder);
                }
                record(recorder, input);
            }
        }
        self.follow(recorder, turn);
    }

    /// A fresh press is meant for the piece in play, so it ends the delay.
    fn hold(&mut self, direction: Action, repeats_from: Millis) {
        self.directions.retain(|&held| held != direction);
        self.directions.push(direction);
        (self.repeats_from, self.not_before) = (repeats_from, 0);
    }

    fn has_direction_to_delay(&self) -> bool {
        self.options.new_piece_delay > 0 && !self.withheld && !self.directions.is_empty()
    }

    /// The order matters only when the soft drop and the slide are both instant.
    fn orders_soft_drop(&self, game: &Game) -> bool {
        self.options.soft_drop_first && game.handling().arr == 0 && game.soft_drop_period() == 0
    }

    fn soft_drop_leads(&self, game: &Game) -> bool {
        self.soft_drop_held && self.orders_soft_drop(game)
    }

    /// When the direction that is withheld may move the piece.
    fn due(&self, game: &Game) -> Option<Millis> {
        (self.withheld && game.piece().is_some()).then(|| self.repeats_from.max(self.not_before))
    }

    fn withhold(&mut self, recorder: &mut Recorder) {
        if self.withheld || self.directions.is_empty() {
            return;
        }
        self.withheld = true;
        for &direction in &self.directions {
            record(recorder, Input::Release(direction));
        }
        // A short delay must not bring the next repeat forward.
        let game = recorder.game();
        let arr = Millis::from(game.handling().arr);
        if let (Some(elapsed), 1..) = (game.time().checked_sub(self.repeats_from), arr) {
            self.repeats_from += (elapsed / arr + 1) * arr;
        }
    }

    /// Gives the engine the winning direction by `input`, after the other one if that was withheld too.
    fn hand_over(&mut self, recorder: &mut Recorder, input: Input) {
        if let (true, &[other, _]) = (std::mem::take(&mut self.withheld), &self.directions[..]) {
            record(recorder, Input::Carry(other, 0));
        }
        record(recorder, input);
    }

    /// Does what is due after a step that began in `turn`.
    fn follow(&mut self, recorder: &mut Recorder, mut turn: (u32, bool, bool)) {
        loop {
            let (now, delay) = (recorder.game().time(), self.options.new_piece_delay);
            let is_new = std::mem::replace(&mut turn, turn_of(recorder.game())) != turn;
            if is_new && delay > 0 {
                self.not_before = now + Millis::from(delay);
                self.withhold(recorder);
            }
            if self.soft_drop_leads(recorder.game()) {
                self.withhold(recorder);
            }
            let game = recorder.game();
            let is_due = self.due(game).is_some_and(|due| due <= now);
            let Some(&direction) = self.directions.last().filter(|_| is_due) else {
                return;
            };
            let slide = |game: &mut Game| game.carry(direction, Handling::MAX_DAS.into(), now);
            if self.soft_drop_leads(game) || game.handling().arr == 0 && changes_piece(game, slide)
            {
                slide_by_cells(recorder, direction);
            } else {
                self.repeats_from = now;
                self.hand_over(recorder, charged(direction));
            }
            if turn_of(recorder.game()) == turn {
                return;
            }
        }
    }
}
