//! Why outside text was refused.

use crate::text::join;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not this kind of data at all.
    Unknown,
    CutOff,
    IllegalCharacter,
    Damaged,
    /// A later version wrote it.
    Newer,
    /// It is past a stated limit.
    TooLarge,
}

impl Unreadable {
    /// For programmers. `what` names the argument, and `limits` its limits.
    pub fn message(self, what: &str, limits: &str) -> String {
        match self {
            Self::Unknown => join(&["this text is not a ", what]),
            Self::CutOff => join(&[what, " is cut off: its end is missing"]),
            Self::IllegalCharacter => join(&[what, " is damaged: it has an illegal character"]),
            Self::Damaged => join(&[what, " is damaged"]),
            Self::Newer => join(&[what, " is of a newer version than this release reads"]),
            Self::TooLarge => join(&[what, " is too large: the limit is ", limits]),
        }
    }
}
