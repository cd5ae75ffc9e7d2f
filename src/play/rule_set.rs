//! The three rule sets as a choice, and what the page offers under each.

use crate::engine::{ARCADE, CLASSIC, MODERN, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    Classic,
    Arcade,
    Modern,
}

impl RuleSet {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Arcade, Self::Modern];

    pub fn of(rules: &Rules) -> Self {
        if *rules == CLASSIC {
            Self::Classic
        } else if *rules == ARCADE {
            Self::Arcade
        } else {
            Self::Modern
        }
    }

    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::Arcade => &ARCADE,
            Self::Modern => &MODERN,
        }
    }

    /// Whether the player chooses among several modes, Practice being one.
    pub fn has_modes(self) -> bool {
        self == Self::Modern
    }

    /// Whether time, pace and finesse are shown. The two originals keep to their score and lines.
    pub fn has_statistics(self) -> bool {
        self == Self::Modern
    }
}
