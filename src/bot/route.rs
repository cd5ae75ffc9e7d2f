//! The taps that take the falling piece to each of its placements, found with the engine's own movement.
//!
//! People watch the bot, so the cheapest route is the one that a player would take: turn, shift, and only then drop.

use super::flood::BOX;
use super::{Placement, Suggestion};
use crate::engine::{Action, Board, MOVE_LIMIT, Piece, Rules, Spin};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What a tap costs. The extras put turns before shifts, and both before drops.
const TAP: u32 = 16;
const TURN_AFTER_SHIFT: u32 = 1;
const MOVE_AFTER_DROP: u32 = 8;

/// A piece's box may stick out of the board by this much.
const MARGIN: i8 = 3;

/// A place on the way, and how the piece came to it.
#[derive(Clone, Copy, Debug)]
struct Stop {
    piece: Piece,
    spin: Spin,
    /// The stop before, and the action tapped some number of times since.
    from: Option<(usize, Action, u8)>,
    cost: u32,
    dropped: bool,
    lowest: i8,
    /// The shifts and turns since the piece reached its `lowest` row.
    moves: u8,
}

/// The cheapest way to each placement of one piece.
#[derive(Clone, Debug)]
pub struct Routes {
    rules: &'static Rules,
    /// The tap that brings the piece into play, if it needs one.
    opening: Option<Action>,
    stops: Vec<Stop>,
    /// Each placement and the stop that it is dropped from, cheapest first.
    ends: Vec<(Placement, usize)>,
}

impl Routes {
    pub fn new(
        rules: &'static Rules,
        board: &Board,
        piece: Piece,
        opening: Option<Action>,
    ) -> Self {
        let start = Stop {
            piece,
            spin: Spin::None,
            from: None,
            cost: 0,
            dropped: false,
            lowest: rules.shape(piece).bottom,
            moves: 0,
        };
        let mut routes = Self {
            rules,
            opening,
            stops: vec![start],
            ends: Vec::new(),
        };
        if board.fits(rules.shape(piece)) {
            routes.explore(board);
        }
        routes
    }

    /// Dijkstra's search over the places and spins that the piece can have.
    fn explore(&mut self, board: &Board) {
        let columns = (board.width() as i8 + MARGIN) as usize;
        let rows = (board.height() as i8 + MARGIN) as usize;
        let key = |&Stop { piece, spin, .. }: &Stop| {
            let cell = piece.y as usize * columns + (piece.x + MARGIN) as usize;
            (cell * 4 + usize::from(piece.turns & 3)) * 3 + spin as usize
        };
        let mut costs = vec![u32::MAX; rows * columns * 4 * 3];
        costs[key(&self.stops[0])] = 0;
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((cost, index))) = open.pop() {
            if cost > costs[key(&self.stops[index])] {
                continue;
            }
            self.note_drop(board, index);
            for &action in self.rules.actions() {
                if let Some(next) = self.step(board, index, action)
                    && next.cost < costs[key(&next)]
                {
                    costs[key(&next)] = next.cost;
                    open.push(Reverse((next.cost, self.stops.len())));
                    self.stops.push(next);
                }
            }
        }
    }

    /// Lists where a drop from a stop locks, unless a cheaper route gets there.
    fn note_drop(&mut self, board: &Board, index: usize) {
        let stop = self.stops[index];
        if let Some((_, Action::SoftDrop | Action::SonicDrop, _)) = stop.from {
            return;
        }
        let rows = board.room_below(self.rules.shape(stop.piece));
        let placement = Placement {
            piece: stop.piece.moved(0, -rows),
            spin: if rows == 0 { stop.spin } else { Spin::None },
        };
        if self.find(placement).is_none() {
            self.ends.push((placement, index));
        }
    }

    /// Where an action leads from a stop, if it moves the piece without locking it.
    fn step(&self, board: &Board, index: usize, action: Action) -> Option<Stop> {
        let stop = self.stops[index];
        let slide = |dx, dy: i8| {
            let piece = stop.piece.moved(dx, dy);
            let moves = piece != stop.piece && board.fits(self.rules.shape(piece));
            moves.then_some((piece, Spin::None))
        };
        let (piece, spin) = match action {
            Action::Left => slide(-1, 0),
            Action::Right => slide(1, 0),
            Action::SoftDrop => {
                // Nothing new can be done until the piece's box is next to the stack.
                let sky = stop.piece.y + 1 - BOX as i8 - board.stack_height() as i8;
                slide(0, -sky.max(1))
            }
            Action::SonicDrop => slide(0, -board.room_below(self.rules.shape(stop.piece))),
            _ => self.rules.turn(board, stop.piece, action.quarter_turns()?),
        }?;

        let drops = matches!(action, Action::SoftDrop | Action::SonicDrop);
        let taps = match action {
            Action::SoftDrop => (stop.piece.y - piece.y) as u8,
            _ => 1,
        };
        let shifted = matches!(stop.from, Some((_, Action::Left | Action::Right, _)));
        let cost = stop.cost
            + TAP * u32::from(taps)
            + TURN_AFTER_SHIFT * u32::from(shifted && action.quarter_turns().is_some())
            + MOVE_AFTER_DROP * u32::from(stop.dropped && !drops);
        let bottom = self.rules.shape(piece).bottom;
        let moves = if bottom < stop.lowest {
            0
        } else {
            stop.moves + u8::from(!drops)
        };
        (moves < MOVE_LIMIT).then_some(Stop {
            piece,
            spin,
            from: Some((index, action, taps)),
            cost,
            dropped: stop.dropped || drops,
            lowest: stop.lowest.min(bottom),
            moves,
        })
    }

    fn find(&self, wanted: Placement) -> Option<(Placement, usize)> {
        let shape = self.rules.shape(wanted.piece);
        let same = |(end, _): &(Placement, usize)| {
            self.rules.shape(end.piece) == shape && end.spin == wanted.spin
        };
        self.ends.iter().copied().find(same)
    }

    /// The placements that taps can make, cheapest first.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.ends.iter().map(|&(placement, _)| placement)
    }

    /// The taps for a placement, if it is one of this piece's.
    pub fn to(&self, placement: Placement) -> Option<Suggestion> {
        let (Placement { piece, spin }, mut index) = self.find(placement)?;
        let mut actions = vec![last_tap(self.rules)];
        while let Some((before, action, taps)) = self.stops[index].from {
            actions.extend((0..taps).map(|_| action));
            index = before;
        }
        actions.extend(self.opening);
        actions.reverse();
        Some(Suggestion {
            actions,
            piece,
            spin,
        })
    }
}

/// The drop that ends every route.
pub fn last_tap(rules: &Rules) -> Action {
    if rules.allows(Action::HardDrop) {
        Action::HardDrop
    } else {
        Action::SonicDrop
    }
}
