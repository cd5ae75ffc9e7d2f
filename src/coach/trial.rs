//! One placement weighed against the bot's.

use super::Mistake;
use super::ranking::severity;
use super::reason::{cells_covered, reason};
use super::turns::{Turn, play_out};
use crate::bot::{Limits, Position, Search, Suggestion};

/// A smaller loss is a matter of taste. This is about what one buried cell costs.
const LEAST_LOSS: i32 = 1400;
/// The least harm in covering a cell, however easily the bot would fill it again. Three of these make a mistake.
const COVERED_CELL: i32 = 600;
const AT_ONCE: Limits = Limits { nodes: 1, depth: 1 };

/// What a trial found.
pub struct Verdict {
    /// The bot's value of the game after the player's placement.
    pub value: i32,
    /// The bot's placement, if it is worth clearly more, can be played, and is better for a reason that can be named.
    pub mistake: Option<Mistake>,
}

enum Stage {
    Choosing,
    ValuingYours(Suggestion),
    ValuingBest(Suggestion, i32),
}

/// Up to three searches: for the bot's choice, then of what follows the player's and what follows the bot's.
/// The first shares its nodes among all the choices, so only the last two can fairly be compared.
pub struct Trial {
    pub turn: Turn,
    position: Position,
    limits: Limits,
    stage: Stage,
    search: Search,
}

impl Trial {
    pub fn new(turn: Turn, limits: Limits) -> Option<Self> {
        let position = Position::of(&turn.game)?;
        Some(Self {
            search: Search::new(&position, limits),
            stage: Stage::Choosing,
            turn,
            position,
            limits,
        })
    }

    /// Searches about `nodes` more, and gives the verdict once there is one.
    pub fn run(&mut self, nodes: u32) -> Option<Verdict> {
        if !self.search.run(nodes) {
            return None;
        }
        let (value, lock) = (self.search.value(), self.turn.played.lock);
        let (stage, first) = match std::mem::replace(&mut self.stage, Stage::Choosing) {
            Stage::Choosing => {
                let best = self.search.best();
                let shape = |piece| self.position.rules.shape(piece);
                if shape(best.piece) == shape(lock.piece) && best.spin == lock.spin {
                    return Some(Verdict {
                        value,
                        mistake: None,
                    });
                }
                (Stage::ValuingYours(best), self.turn.placement())
            }
            Stage::ValuingYours(best) => {
                let first = best.placement();
                (Stage::ValuingBest(best, value), first)
            }
            Stage::ValuingBest(best, yours) => {
                let mistake = self.mistake(&best, value, yours);
                return Some(Verdict {
                    value: yours,
                    mistake,
                });
            }
        };
        (self.stage, self.search) = (stage, Search::given(&self.position, self.limits, first));
        None
    }

    /// The values are those after the best play that the bot can find from each placement.
    fn mistake(&self, best: &Suggestion, best_value: i32, your_value: i32) -> Option<Mistake> {
        let turn = &self.turn;
        let instead = play_out(&turn.game, &best.actions)?;
        // The bot can mend most holes within the previews. A player seldom can, so the harm done at once counts too.
        let at_once = |first| Search::given(&self.position, AT_ONCE, first).value();
        let harm = at_once(best.placement()) - at_once(turn.placement());
        let covered = |landing| cells_covered(&self.position, landing);
        let least_harm = COVERED_CELL * (covered(turn.played) - covered(instead)).max(0);
        let loss = best_value - your_value + least_harm.max(harm / 2);
        if loss < LEAST_LOSS || best_value < Search::LOSING {
            return None;
        }
        Some(Mistake {
            number: turn.number(),
            moment: turn.moment,
            reason: reason(&self.position, turn.played, instead)?,
            yours: turn.played.lock.piece,
            best: Some(instead.lock.piece).filter(|&piece| piece == best.piece)?,
            severity: severity(loss, best_value),
            fatal: your_value < Search::LOSING,
        })
    }
}
