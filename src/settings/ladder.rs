//! The bots that the player has beaten. It only ever grows, and locks nothing.

use crate::play::BotLevel;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    /// A bit for each level.
    beaten: u8,
}

impl Ladder {
    pub fn has_beaten(self, level: BotLevel) -> bool {
        self.beaten & 1 << level.number() != 0
    }

    pub fn beat(&mut self, level: BotLevel) {
        self.beaten |= 1 << level.number();
    }

    pub fn merge(&mut self, other: Self) {
        self.beaten |= other.beaten;
    }

    pub fn count(self) -> u32 {
        self.beaten.count_ones()
    }

    /// The one above the strongest that is beaten, or from the top, the weakest that was skipped.
    pub fn next(self) -> Option<BotLevel> {
        let mut levels = BotLevel::ALL.into_iter();
        let strongest = levels.clone().rfind(|&level| self.has_beaten(level));
        strongest
            .and_then(BotLevel::above)
            .or_else(|| levels.find(|&level| !self.has_beaten(level)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_rung_is_above_the_best_win_and_then_among_those_skipped() {
        let mut ladder = Ladder::default();
        assert_eq!(ladder.next(), Some(BotLevel::nearest(1)));
        for (beaten, next) in [
            (3, Some(4)),
            (1, Some(4)),
            (5, Some(2)),
            (2, Some(4)),
            (4, None),
        ] {
            ladder.beat(BotLevel::nearest(beaten));
            assert_eq!(ladder.next(), next.map(BotLevel::nearest));
        }
    }
}
