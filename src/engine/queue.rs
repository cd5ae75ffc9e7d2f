//! The order of the pieces: any chosen ones first, then the randomiser.

use super::{Kind, SplitMix64};
use std::sync::Arc;

/// How pieces are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Randomiser {
    /// Each piece independently of the last.
    Uniform,
    /// All seven in a random order, over and over.
    Bag,
}

const LOOKAHEAD: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    upcoming: [Kind; LOOKAHEAD],
    /// Shared, so that cloning a game stays cheap however long this is.
    chosen: Arc<[Kind]>,
    chosen_dealt: usize,
    randomiser: Randomiser,
    seed: u64,
    random: SplitMix64,
    bag: [Kind; 7],
    left_in_bag: u8,
}

impl Queue {
    pub fn new(randomiser: Randomiser, seed: u64, chosen: &[Kind]) -> Self {
        let mut queue = Self {
            upcoming: [Kind::I; LOOKAHEAD],
            chosen: chosen.into(),
            chosen_dealt: 0,
            randomiser,
            seed,
            random: SplitMix64::new(seed),
            bag: Kind::ALL,
            left_in_bag: 0,
        };
        for _ in 0..LOOKAHEAD {
            queue.deal();
        }
        queue
    }

    /// A queue that starts again, with the first `kept` of this one's chosen pieces and then `kind`.
    pub fn with_chosen(&self, kept: usize, kind: Kind) -> Self {
        let mut chosen = self.chosen[..kept.min(self.chosen.len())].to_vec();
        chosen.push(kind);
        Self::new(self.randomiser, self.seed, &chosen)
    }

    pub fn upcoming(&self) -> &[Kind] {
        &self.upcoming
    }

    pub fn deal(&mut self) -> Kind {
        let [first, a, b, c, d] = self.upcoming;
        self.upcoming = [a, b, c, d, self.draw()];
        first
    }

    fn draw(&mut self) -> Kind {
        if let Some(&kind) = self.chosen.get(self.chosen_dealt) {
            self.chosen_dealt += 1;
            return kind;
        }
        if self.left_in_bag == 0 || self.randomiser == Randomiser::Uniform {
            (self.bag, self.left_in_bag) = (Kind::ALL, 7);
        }
        let pick = self.random.below(self.left_in_bag.into()) as usize;
        self.left_in_bag -= 1;
        let last = self.bag[usize::from(self.left_in_bag)];
        std::mem::replace(&mut self.bag[pick], last)
    }
}
