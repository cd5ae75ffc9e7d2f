//! Why one placement is worse than another, as a fact about the boards that they leave.

use super::turns::Landing;
use crate::bot::{Features, Position, Style};
use crate::engine::{Board, Lock, Outcome, Spin};

/// A well has at least this many rows that lack only its cell.
const WELL_ROWS: i8 = 2;
/// Bricks count as burying only the gaps in this many of the highest rows that have any.
const NEAREST_GAP_ROWS: usize = 3;
/// A surface is less even when its steps add up to this much more.
const ROUGHER: u32 = 2;

/// What was wrong with a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    CoversHole,
    BlocksWell,
    MissedSpinDouble,
    MissedSpin,
    MissedQuad,
    MissedClear,
    TooHigh,
    Uneven,
    BuriesGap,
    BreaksBackToBack,
    SpoilsSlot,
    TopsOut,
}

impl Reason {
    pub const ALL: [Self; 12] = [
        Self::CoversHole,
        Self::BlocksWell,
        Self::MissedSpinDouble,
        Self::MissedSpin,
        Self::MissedQuad,
        Self::MissedClear,
        Self::TooHigh,
        Self::Uneven,
        Self::BuriesGap,
        Self::BreaksBackToBack,
        Self::SpoilsSlot,
        Self::TopsOut,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::CoversHole => "coversHole",
            Self::BlocksWell => "blocksWell",
            Self::MissedSpinDouble => "missedSpinDouble",
            Self::MissedSpin => "missedSpin",
            Self::MissedQuad => "missedQuad",
            Self::MissedClear => "missedClear",
            Self::TooHigh => "tooHigh",
            Self::Uneven => "uneven",
            Self::BuriesGap => "buriesGap",
            Self::BreaksBackToBack => "breaksBackToBack",
            Self::SpoilsSlot => "spoilsSlot",
            Self::TopsOut => "topsOut",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reason| reason.name() == name)
    }

    /// A chance can stay open, and be missed again by the next pieces.
    pub fn is_a_missed_chance(self) -> bool {
        matches!(
            self,
            Self::MissedSpinDouble | Self::MissedSpin | Self::MissedQuad | Self::MissedClear
        )
    }
}

/// The most telling thing that is true of `yours` and not of `best`, if it matters to the mode's goal.
pub fn reason(position: &Position, yours: Landing, best: Landing) -> Option<Reason> {
    let style = Style::of(position.rules, position.mode);
    let spins_count = matches!(style, Style::Attack | Style::Versus);
    let quads_count = !matches!(style, Style::Sprint | Style::Dig);
    let before = &position.board;
    let (yours, best) = (After::new(position, yours), After::new(position, best));
    let only_yours = |fault: &dyn Fn(&After) -> bool| fault(&yours) && !fault(&best);

    let missed_spin = spins_count && only_yours(&|after| !after.clears_by_spin());
    let has_slot = |board| Features::of(position.rules, board).t_slot > Some(0);
    let blocks = |(x, y)| only_yours(&|after| after.new_gaps.contains(&after.follow((x, y))));
    let buries = |&gap: &Cell| yours.added_over(before, gap) > best.added_over(before, gap).max(0);
    let height = yours.board.stack_height();

    [
        (Reason::TopsOut, only_yours(&|after| after.tops_out)),
        (
            Reason::MissedSpinDouble,
            missed_spin && best.lock.spin == Spin::Full && best.lock.rows() == 2,
        ),
        (Reason::MissedSpin, missed_spin),
        (
            Reason::MissedQuad,
            quads_count && only_yours(&|after| after.lock.rows() < 4),
        ),
        (
            Reason::BlocksWell,
            quads_count && well(before).is_some_and(blocks),
        ),
        (
            Reason::SpoilsSlot,
            spins_count
                && has_slot(before)
                && !yours.clears_by_spin()
                && !has_slot(&yours.board)
                && has_slot(&best.board),
        ),
        (
            Reason::CoversHole,
            yours.new_gaps.len() > best.new_gaps.len(),
        ),
        (
            Reason::BreaksBackToBack,
            spins_count && position.back_to_back && only_yours(&After::clears_plainly),
        ),
        (Reason::MissedClear, yours.lock.rows() < best.lock.rows()),
        (Reason::BuriesGap, nearest_gaps(before).iter().any(buries)),
        (
            Reason::TooHigh,
            height > best.board.stack_height() && height > position.rules.visible_rows() / 2,
        ),
        (
            Reason::Uneven,
            steps(&yours.board) >= steps(&best.board) + ROUGHER,
        ),
    ]
    .into_iter()
    .find_map(|(reason, holds)| holds.then_some(reason))
}

/// How many empty cells a placement newly covers.
pub fn cells_covered(position: &Position, landing: Landing) -> i32 {
    After::new(position, landing).new_gaps.len() as i32
}

type Cell = (i8, i8);

/// What a placement leaves, once its rows have gone and before any garbage rises.
struct After {
    lock: Lock,
    tops_out: bool,
    board: Board,
    /// The empty cells that it covered.
    new_gaps: Vec<Cell>,
}

impl After {
    fn new(position: &Position, Landing { lock, outcome }: Landing) -> Self {
        let mut board = position.board.clone();
        board.place(position.rules.shape(lock.piece), lock.piece.kind);
        board.remove_rows(lock.full_rows);
        let mut after = Self {
            lock,
            tops_out: outcome == Some(Outcome::ToppedOut),
            board,
            new_gaps: Vec::new(),
        };
        let stays = |&(_, y): &Cell| lock.full_rows >> y & 1 == 0;
        let old: Vec<_> = gaps(&position.board)
            .filter(stays)
            .map(|gap| after.follow(gap))
            .collect();
        after.new_gaps = gaps(&after.board)
            .filter(|gap| !old.contains(gap))
            .collect();
        after
    }

    /// Where a cell is once the full rows under it have gone.
    fn follow(&self, (x, y): Cell) -> Cell {
        (
            x,
            y - (self.lock.full_rows & ((1 << y) - 1)).count_ones() as i8,
        )
    }

    /// How many more bricks lie over a gap of the board `before`. One that has been filled has none.
    fn added_over(&self, before: &Board, gap: Cell) -> i8 {
        let (x, y) = self.follow(gap);
        let filled = self.lock.full_rows >> gap.1 & 1 == 1 || self.board.get(x, y).is_some();
        let over = if filled {
            0
        } else {
            bricks_over(&self.board, (x, y))
        };
        over - bricks_over(before, gap)
    }

    fn clears_by_spin(&self) -> bool {
        self.lock.spin != Spin::None && self.lock.rows() > 0
    }

    fn clears_plainly(&self) -> bool {
        self.lock.spin == Spin::None && (1..4).contains(&self.lock.rows())
    }
}

fn column_height(board: &Board, x: i8) -> i8 {
    let highest = (0..board.stack_height() as i8).rfind(|&y| board.get(x, y).is_some());
    highest.map_or(0, |y| y + 1)
}

fn bricks_over(board: &Board, (x, y): Cell) -> i8 {
    let rows = y + 1..board.stack_height() as i8;
    rows.filter(|&y| board.get(x, y).is_some()).count() as i8
}

/// The empty cells that have a brick somewhere above them.
fn gaps(board: &Board) -> impl Iterator<Item = Cell> {
    (0..board.width() as i8)
        .flat_map(|x| (0..column_height(board, x)).map(move |y| (x, y)))
        .filter(|&(x, y)| board.get(x, y).is_none())
}

/// The gaps that would be dug out first.
fn nearest_gaps(board: &Board) -> Vec<Cell> {
    let mut rows: Vec<_> = gaps(board).map(|(_, y)| y).collect();
    rows.sort_unstable_by(|a, b| b.cmp(a));
    rows.dedup();
    rows.truncate(NEAREST_GAP_ROWS);
    gaps(board).filter(|(_, y)| rows.contains(y)).collect()
}

/// The lowest cell of the well, if there is one.
fn well(board: &Board) -> Option<Cell> {
    let columns = || 0..board.width() as i8;
    let lacks_only = |x, y| columns().all(|other| other == x || board.get(other, y).is_some());
    columns()
        .map(|x| (x, column_height(board, x)))
        .find(|&(x, floor)| (floor..floor + WELL_ROWS).all(|y| lacks_only(x, y)))
}

/// The sum of the steps between neighbouring columns.
fn steps(board: &Board) -> u32 {
    (1..board.width() as i8)
        .map(|x| u32::from(column_height(board, x).abs_diff(column_height(board, x - 1))))
        .sum()
}
