//! What the bot and the coach send back to the page.

use super::Reason;
use super::words::{Words, write_piece};
use crate::engine::{Action, Piece};
use crate::play::Moment;
use std::fmt;

/// Its text starts with `progress`, `move`, `review` or `failed`. Any but progress ends the job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The percentage done has risen to this.
    Progress(u8),
    Move(Move),
    Review(Findings),
    /// The request made no sense, or the module could not be loaded or run.
    Failed,
}

/// The bot's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where the piece locks.
    pub piece: Piece,
    pub taps: Vec<Action>,
}

/// A placement that the coach would have made differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Which piece of the game it was, counting from 1.
    pub number: u32,
    /// When that piece came into play.
    pub moment: Moment,
    pub reason: Reason,
    /// Its place on the graph.
    pub point: (u8, u8),
    pub yours: Piece,
    pub best: Piece,
}

/// The coach's review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// How good the position was, from the left edge of a box of 200 by 40 to the right.
    pub graph: Vec<(u8, u8)>,
    /// Worst first.
    pub mistakes: Vec<Mistake>,
}

impl Reply {
    /// Text that is not a whole reply is a failure.
    pub fn parse(text: &str) -> Self {
        let mut words = Words::new(text);
        let reply = match words.next() {
            Some("progress") => words.number().map(Self::Progress),
            Some("move") => read_move(words).map(Self::Move),
            Some("review") => read_findings(words).map(Self::Review),
            _ => None,
        };
        reply.unwrap_or(Self::Failed)
    }

    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Progress(_))
    }
}

fn read_move(mut words: Words) -> Option<Move> {
    let piece = words.piece()?;
    let taps = words
        .map(|name| Action::named(name).ok())
        .collect::<Option<_>>()?;
    Some(Move { piece, taps })
}

fn read_findings(mut words: Words) -> Option<Findings> {
    let (mut graph, mut mistakes) = (Vec::new(), Vec::new());
    for _ in 0..words.number::<u8>()? {
        graph.push((words.number()?, words.number()?));
    }
    while let Some(reason) = words.next() {
        mistakes.push(Mistake {
            reason: Reason::named(reason)?,
            number: words.number()?,
            moment: Moment {
                inputs: words.number()?,
                time: words.number()?,
            },
            point: (words.number()?, words.number()?),
            yours: words.piece()?,
            best: words.piece()?,
        });
    }
    Some(Findings { graph, mistakes })
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Progress(percent) => write!(f, "progress {percent}"),
            Self::Move(Move { piece, taps }) => {
                write!(f, "move {}", write_piece(*piece))?;
                taps.iter().try_for_each(|tap| write!(f, " {}", tap.name()))
            }
            Self::Review(Findings { graph, mistakes }) => {
                write!(f, "review {}", graph.len())?;
                graph.iter().try_for_each(|(x, y)| write!(f, " {x} {y}"))?;
                mistakes.iter().try_for_each(|mistake| {
                    let Mistake {
                        number,
                        moment: Moment { inputs, time },
                        point: (x, y),
                        ..
                    } = mistake;
                    let (yours, best) = (write_piece(mistake.yours), write_piece(mistake.best));
                    write!(
                        f,
                        "\n{} {number} {inputs} {time} {x} {y} {yours} {best}",
                        mistake.reason.name()
                    )
                })
            }
            Self::Failed => f.write_str("failed"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Kind;

    const PIECE: Piece = Piece {
        kind: Kind::T,
        turns: 1,
        x: -1,
        y: 2,
    };

    #[test]
    fn a_move_is_a_piece_and_its_taps() {
        let taps = vec![Action::RotateCw, Action::Left, Action::HardDrop];
        let reply = Reply::Move(Move { piece: PIECE, taps });
        assert_eq!(reply.to_string(), "move T 1 -1 2 rotateCw left hardDrop");
        assert_eq!(Reply::parse(&reply.to_string()), reply);
    }

    #[test]
    fn a_review_reads_back_with_every_reason() {
        let mistake = |reason| Mistake {
            number: 3,
            moment: Moment {
                inputs: 10,
                time: 900,
            },
            reason,
            point: (200, 39),
            yours: PIECE,
            best: PIECE.moved(4, 0),
        };
        let reply = Reply::Review(Findings {
            graph: vec![(0, 20), (200, 39)],
            mistakes: Reason::ALL.map(mistake).into(),
        });
        assert_eq!(Reply::parse(&reply.to_string()), reply);
    }

    #[test]
    fn a_cut_or_garbled_reply_is_a_failure() {
        for text in [
            "",
            "move T 1 -1",
            "move X 0 0 2 left",
            "move T 1 -1 2 dance",
            "review 2 0 20",
            "review 0\ntopsOut 3 10",
        ] {
            assert_eq!(Reply::parse(text), Reply::Failed, "{text}");
        }
    }
}
