//! Points and attack, as tables, and the chains that raise them.

use super::Spin;

/// How a rule set rewards a lock.
#[derive(Clone, Copy, Debug)]
pub(super) enum Scoring {
    /// Points for zero to four rows, and nothing else.
    Rows([u32; 5]),
    /// Spins, chains, perfect clears, drops and attack.
    Chains,
}

/// By spin (none, mini, full), then by rows. Only a board that starts with full rows reaches the repeated entries.
const POINTS: [[u32; 5]; 3] = [
    [0, 100, 300, 500, 800],
    [100, 200, 400, 500, 800],
    [400, 800, 1200, 1600, 1600],
];
const ATTACK: [[u8; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 2, 4], [0, 2, 4, 6, 6]];
const COMBO_ATTACK: [u8; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_POINTS: [u32; 5] = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_QUAD: u32 = 3200;
const PERFECT_ATTACK: u8 = 10;

/// What the previous locks pass on to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chain {
    /// The last clear was a quad or a spin.
    pub back_to_back: bool,
    /// The locks in a row that cleared.
    pub clears: u32,
}

/// What one lock earns, before the level multiplies its points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Award {
    pub points: u32,
    pub attack: u8,
    pub back_to_back: bool,
    pub combo: u32,
}

impl Scoring {
    /// Rewards a lock and carries the chain past it.
    #[inline]
    pub fn award(self, chain: &mut Chain, rows: u8, spin: Spin, perfect: bool) -> Award {
        let rows = usize::from(rows.min(4));
        if let Self::Rows(points) = self {
            return Award {
                points: points[rows],
                ..Award::default()
            };
        }
        let mut award = Award {
            points: POINTS[spin as usize][rows],
            attack: ATTACK[spin as usize][rows],
            ..Award::default()
        };
        if rows == 0 {
            chain.clears = 0;
            return award;
        }
        let difficult = rows == 4 || spin != Spin::None;
        award.back_to_back = difficult && chain.back_to_back;
        award.combo = chain.clears;
        *chain = Chain {
            back_to_back: difficult,
            clears: chain.clears + 1,
        };
        if award.back_to_back {
            award.points += award.points / 2;
            award.attack += 1;
        }
        award.points += 50 * award.combo;
        award.attack += COMBO_ATTACK[award.combo.min(11) as usize];
        if perfect {
            award.points += if rows == 4 && award.back_to_back {
                PERFECT_BACK_TO_BACK_QUAD
            } else {
                PERFECT_POINTS[rows]
            };
            award.attack = PERFECT_ATTACK;
        }
        award
    }

    /// Points for each row of soft drop. A hard drop earns twice this.
    pub fn drop_points(self) -> u64 {
        matches!(self, Self::Chains).into()
    }
}
