//! A rule set is a value: tables and small enums. The engine never asks which one it is running.

mod arcade;
mod classic;
mod modern;
mod turning;

pub use arcade::ARCADE;
pub use classic::CLASSIC;
pub use modern::MODERN;

use super::queue::Randomiser;
use super::score::{Award, Chain, Scoring};
use super::{
    Action, Board, Brick, Kind, MILLISECOND, Micros, Mode, Piece, SetupError, Shape, Spin,
};
use turning::Kicks;

/// What sets the time a row takes.
#[derive(Clone, Copy, Debug)]
enum Speed {
    /// `(from this score, milliseconds)`, ascending.
    ByScore(&'static [(u16, u16)]),
    /// Microseconds for each level.
    ByLevel(&'static [u32; Mode::MAX_LEVEL as usize]),
}

/// What locks a resting piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Locking {
    /// The gravity step that cannot move it.
    Gravity,
    /// A delay that moves restart.
    Delay,
}

/// What ends a game, besides a new piece that overlaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TopOut {
    /// Nothing else.
    Never,
    /// A brick left in the top row once any clear has finished.
    TopRow,
    /// A piece that locks wholly above the visible rows and clears nothing.
    AboveView,
}

/// One of [`CLASSIC`], [`ARCADE`] and [`MODERN`].
#[derive(Debug)]
pub struct Rules {
    name: &'static str,
    width: u8,
    height: u8,
    visible_rows: u8,
    previews: u8,
    marathon_only: bool,
    actions: &'static [Action],
    /// By kind, then by quarter turns.
    shapes: &'static [[Shape; 4]; 7],
    /// Where each kind's box appears, and the row of its top.
    spawn: ([i8; 7], i8),
    kicks: Kicks,
    speed: Speed,
    pub(crate) falls_on_spawn: bool,
    pub(super) randomiser: Randomiser,
    pub(super) locking: Locking,
    /// A fixed time between rows of soft drop, in place of the player's factor.
    pub(super) soft_drop: Option<Micros>,
    pub(super) clear_time: Micros,
    pub(super) scoring: Scoring,
    pub(super) top_out: TopOut,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Rules {}

impl Rules {
    /// Every rule set.
    pub const ALL: [&Self; 3] = [&CLASSIC, &ARCADE, &MODERN];

    /// The rule set with this public name.
    pub fn named(name: &str) -> Result<&'static Self, SetupError> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.name == name)
            .ok_or_else(|| SetupError::Rules(name.into()))
    }

    /// The public name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows, hidden ones included.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// The number of rows shown.
    pub fn visible_rows(&self) -> u8 {
        self.visible_rows
    }

    /// The number of upcoming pieces shown.
    pub fn previews(&self) -> usize {
        self.previews.into()
    }

    /// The actions that it has.
    pub fn actions(&self) -> &'static [Action] {
        self.actions
    }

    /// Whether it has this action.
    #[inline]
    pub fn allows(&self, action: Action) -> bool {
        self.actions.contains(&action)
    }

    /// Whether its speed goes by level, and not by score.
    pub fn has_levels(&self) -> bool {
        matches!(self.speed, Speed::ByLevel(_))
    }

    /// Whether full rows stay for a while before they vanish.
    pub(crate) fn clears_slowly(&self) -> bool {
        self.clear_time > 0
    }

    /// Whether a T can be spun in for more points.
    pub(crate) fn counts_spins(&self) -> bool {
        matches!(self.scoring, Scoring::Chains)
    }

    /// Whether a brick left in the top row ends the game.
    pub(crate) fn ends_at_top_row(&self) -> bool {
        self.top_out == TopOut::TopRow
    }

    /// Rewards a lock and carries the chain past it.
    #[inline]
    pub(crate) fn award(&self, chain: &mut Chain, rows: u8, spin: Spin, perfect: bool) -> Award {
        self.scoring.award(chain, rows, spin, perfect)
    }

    /// Refuses a mode that it lacks, or one outside its range.
    pub fn check_mode(&self, mode: Mode) -> Result<Mode, SetupError> {
        if self.marathon_only && !matches!(mode, Mode::Marathon(_)) {
            return Err(SetupError::Mode(mode.name().into()));
        }
        mode.check()
    }

    /// A piece where it appears.
    #[inline]
    pub fn spawn(&self, kind: Kind) -> Piece {
        Piece {
            kind,
            turns: 0,
            x: self.spawn.0[kind as usize],
            y: self.spawn.1,
        }
    }

    /// The cells that a piece covers.
    #[inline]
    pub fn shape(&self, piece: Piece) -> Shape {
        self.shapes[piece.kind as usize][usize::from(piece.turns & 3)].moved(piece.x, piece.y)
    }

    /// A board of its size with no bricks.
    pub fn empty_board(&self) -> Board {
        Board::empty(self.width, self.height)
    }

    /// Reads rows of letters, top row first, resting on the floor. `.` is empty and `G` is garbage.
    pub fn parse_board(&self, rows: &[&str]) -> Result<Board, SetupError> {
        if rows.len() > self.height.into() {
            return Err(SetupError::BoardHeight {
                found: rows.len(),
                allowed: self.height,
            });
        }
        let mut board = self.empty_board();
        for (y, row) in rows.iter().rev().enumerate() {
            let found = row.chars().count();
            if found != self.width.into() {
                return Err(SetupError::BoardWidth {
                    found,
                    allowed: self.width,
                });
            }
            for (x, letter) in row.chars().enumerate() {
                let brick = match letter {
                    '.' => None,
                    'G' => Some(Brick::Garbage),
                    _ => Some(Brick::Piece(
                        Kind::from_letter(letter).ok_or(SetupError::CellLetter(letter))?,
                    )),
                };
                board.set(x as i8, y as i8, brick);
            }
        }
        Ok(board)
    }

    /// The time that gravity takes over one row.
    pub(super) fn row_time(&self, score: u64, level: u8) -> Micros {
        match self.speed {
            Speed::ByScore(steps) => {
                let reached = steps
                    .iter()
                    .rfind(|&&(from, _)| score >= from.into())
                    .unwrap_or(&steps[0]);
                Micros::from(reached.1) * MILLISECOND
            }
            Speed::ByLevel(levels) => levels[usize::from(level) - 1].into(),
        }
    }
}
