//! Who plays one side of a duel.

use brickfall::Strength;
use brickfall::bot::{Limits, Position, Search, Style, Weights};
use brickfall::engine::{Action, SplitMix64};

#[derive(Clone, Copy)]
pub struct Player {
    pub strength: Strength,
    pub weights: Weights,
    pub holds: bool,
    /// The chance in a hundred that a piece is dropped a column from where it was meant to go.
    pub slips: u32,
}

impl Player {
    /// One of the game's opponents.
    pub fn level(strength: Strength) -> Self {
        Self {
            strength,
            weights: Weights::of(Style::Versus),
            holds: true,
            slips: 0,
        }
    }

    /// A model of a beginner, who takes any clear, ignores the previews and the hold, and sometimes misdrops.
    pub fn beginner() -> Self {
        Self {
            strength: Strength {
                nodes: 100,
                depth: 1,
                pace: 2500,
            },
            weights: Weights::of(Style::Sprint),
            holds: false,
            slips: 5,
        }
    }

    pub fn taps(&self, position: &Position, random: &mut SplitMix64) -> Vec<Action> {
        let Strength { nodes, depth, .. } = self.strength;
        let position = Position {
            can_hold: position.can_hold && self.holds,
            ..position.clone()
        };
        let search = Search::weighted(&position, Limits { nodes, depth }, self.weights);
        let mut taps = search.finish().best().actions;
        if random.below(100) < self.slips {
            let slip = [Action::Left, Action::Right][random.below(2) as usize];
            taps.insert(taps.len() - 1, slip);
        }
        taps
    }
}
