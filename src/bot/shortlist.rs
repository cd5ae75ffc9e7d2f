//! The best few of many lines, in an order that is the same on every target.

use super::Placement;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// A line that has been valued but not built: one placement on from a parent. The better of two is the lesser.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub value: i32,
    /// The node's number, which breaks ties in favour of the earlier.
    pub serial: u32,
    pub parent: u32,
    pub placement: Placement,
}

impl Ord for Candidate {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (other.value, self.serial).cmp(&(self.value, other.serial))
    }
}

impl PartialOrd for Candidate {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Candidate {}

#[derive(Clone, Debug, Default)]
pub struct Shortlist {
    /// The worst is on top.
    kept: BinaryHeap<Candidate>,
    /// The most that it keeps.
    pub room: usize,
}

impl Shortlist {
    #[inline(always)]
    pub fn offer(&mut self, candidate: Candidate) {
        if self.kept.len() < self.room {
            self.kept.push(candidate);
        } else if let Some(mut worst) = self.kept.peek_mut()
            && candidate < *worst
        {
            *worst = candidate;
        }
    }

    /// Empties it, and gives what it held with the best last.
    pub fn take(&mut self) -> Vec<Candidate> {
        let mut sorted = std::mem::take(&mut self.kept).into_sorted_vec();
        sorted.reverse();
        sorted
    }
}
