//! What the page asks of the bot's module.

use super::position;
use super::words::Words;
use crate::bot::{Limits, Position};
use std::fmt;

/// Its text is `move NODES DEPTH` or `review`, a line break, and the position or the replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// The best placement of the falling piece.
    Move {
        position: Box<Position>,
        limits: Limits,
    },
    /// The coach's findings on a solo game.
    Review { replay: String },
}

impl Request {
    /// Gives nothing for text that is not a request, or is past the limits.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = Words::new(text);
        match words.next()? {
            "move" => {
                let limits = Limits {
                    nodes: words.number()?,
                    depth: words.number()?,
                };
                let position = position::read(words)?.into();
                let allowed = (1..=Limits::MAX_NODES).contains(&limits.nodes) && limits.depth > 0;
                allowed.then_some(Self::Move { position, limits })
            }
            "review" => Some(Self::Review {
                replay: words.next()?.into(),
            }),
            _ => None,
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { position, limits } => {
                write!(
                    f,
                    "move {} {}\n{}",
                    limits.nodes,
                    limits.depth,
                    position::write(position)
                )
            }
            Self::Review { replay } => write!(f, "review\n{replay}"),
        }
    }
}
