//! Keeps to WCAG 2.3.1: at most three flashes, which is six changes, in any second.

use crate::engine::Millis;

#[derive(Clone, Debug, Default)]
pub struct FlashLimit {
    /// The times of the last six changes, oldest first.
    recent: [Option<Millis>; 6],
}

impl FlashLimit {
    pub const UNUSED: Self = Self { recent: [None; 6] };

    /// Books changes at `start` plus each of `offsets`, unless one would be the seventh within a second.
    pub fn admit(&mut self, start: Millis, offsets: &[Millis]) -> bool {
        let fits = offsets
            .iter()
            .zip(self.recent)
            .all(|(offset, old)| old.is_none_or(|old| start + offset > old + 1000));
        if fits {
            offsets.iter().for_each(|offset| self.book(start + offset));
        }
        fits
    }

    /// Books a change that happens regardless.
    pub fn book(&mut self, time: Millis) {
        self.recent.copy_within(1.., 0);
        self.recent[5] = Some(time);
    }
}
