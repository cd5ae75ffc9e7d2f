//! Why outside text was refused.

/// Why a replay or other outside text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreadable {
    /// It is not this kind of data at all.
    Unknown,
    /// Its end is missing.
    CutOff,
    /// It holds a character that its format lacks.
    IllegalCharacter,
    /// It has been changed, or makes no sense.
    Damaged,
    /// A later version wrote it.
    Newer,
    /// It is past a stated limit.
    TooLarge,
    /// It is in an early version of its format, which is not read. Only a fumen can be.
    Older,
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message("replay", super::replay::LIMITS))
    }
}

impl std::error::Error for Unreadable {}

impl Unreadable {
    /// For programmers. `what` names the argument, and `limits` its limits.
    pub(crate) fn message(self, what: &str, limits: &str) -> String {
        match self {
            Self::Unknown => format!("this text is not a {what}"),
            Self::CutOff => format!("{what} is cut off: its end is missing"),
            Self::IllegalCharacter => format!("{what} is damaged: it has an illegal character"),
            Self::Damaged => format!("{what} is damaged"),
            Self::Newer => format!("{what} is of a newer version than this release reads"),
            Self::Older => format!("{what} is of an older version than this release reads"),
            Self::TooLarge => format!("{what} is too large: the limit is {limits}"),
        }
    }
}
