//! One placement weighed against the bot's.

use super::Mistake;
use super::reason::reason;
use super::turns::Turn;
use crate::bot::{Limits, Placement, Position, Search, Suggestion};

/// What a trial found.
pub struct Verdict {
    /// The bot's value of the game after the player's placement.
    pub value: i32,
    /// The bot's placement, if it is worth more, can be played, and is better for a reason that can be named.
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
                (
                    Stage::ValuingYours(best),
                    Placement {
                        piece: lock.piece,
                        spin: lock.spin,
                    },
                )
            }
            Stage::ValuingYours(best) => {
                let first = best.placement();
                (Stage::ValuingBest(best, value), first)
            }
            Stage::ValuingBest(best, yours) => {
                let mistake = self.mistake(&best, value - yours);
                return Some(Verdict {
                    value: yours,
                    mistake,
                });
            }
        };
        (self.stage, self.search) = (stage, Search::given(&self.position, self.limits, first));
        None
    }

    fn mistake(&self, best: &Suggestion, loss: i32) -> Option<Mistake> {
        if loss <= 0 {
            return None;
        }
        let turn = &self.turn;
        let instead = turn.instead(&best.actions)?;
        Some(Mistake {
            number: turn.number(),
            moment: turn.moment,
            reason: reason(&self.position, turn.played, instead)?,
            yours: turn.played.lock.piece,
            best: Some(instead.lock.piece).filter(|&piece| piece == best.piece)?,
            loss,
        })
    }
}
