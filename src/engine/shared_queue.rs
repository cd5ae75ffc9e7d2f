//! A first-in, first-out queue whose clones cost the same however long it is.
//!
//! Each clone is a window on one shared list, to which items are only ever added. So the copies kept of a game, for
//! seeking or for review, together take room in proportion to what it was sent.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone)]
pub(super) struct SharedQueue<T> {
    /// An empty queue has none.
    list: Option<Arc<Mutex<Vec<T>>>>,
    window: Range<usize>,
}

/// A panic cannot leave the list half changed, so poisoning means nothing.
fn lock<T>(list: &Mutex<Vec<T>>) -> MutexGuard<'_, Vec<T>> {
    list.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Copy + Eq> SharedQueue<T> {
    pub const EMPTY: Self = Self {
        list: None,
        window: 0..0,
    };

    pub fn pop_front(&mut self) -> Option<T> {
        let item = lock(self.list.as_ref()?)[self.window.start];
        self.window.start += 1;
        if self.window.is_empty() {
            *self = Self::EMPTY;
        }
        Some(item)
    }

    pub fn push_back(&mut self, item: T) {
        if self.extend_list(item) {
            self.window.end += 1;
        } else {
            let mut items = self.to_vec();
            items.push(item);
            self.window = 0..items.len();
            self.list = Some(Arc::new(Mutex::new(items)));
        }
    }

    /// Makes `item` follow the window, unless a clone has put another there or most of the list is spent.
    fn extend_list(&self, item: T) -> bool {
        let Some(list) = &self.list else {
            return false;
        };
        let mut list = lock(list);
        if let Some(&next) = list.get(self.window.end) {
            return next == item;
        }
        let is_worth_keeping = self.window.start <= self.window.len();
        if is_worth_keeping {
            list.push(item);
        }
        is_worth_keeping
    }

    fn to_vec(&self) -> Vec<T> {
        let copy = |list: &Mutex<_>| lock::<T>(list)[self.window.clone()].to_vec();
        self.list.as_deref().map(copy).unwrap_or_default()
    }
}

impl<T: Copy + Eq> PartialEq for SharedQueue<T> {
    fn eq(&self, other: &Self) -> bool {
        self.to_vec() == other.to_vec()
    }
}

impl<T: Copy + Eq> Eq for SharedQueue<T> {}

impl<T: Copy + Eq + fmt::Debug> fmt::Debug for SharedQueue<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_vec().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::SplitMix64;
    use std::collections::VecDeque;

    #[test]
    fn clones_never_see_each_others_changes() {
        let mut random = SplitMix64::new(1);
        let mut pairs = vec![(SharedQueue::EMPTY, VecDeque::new()); 4];
        for _ in 0..20_000 {
            let other = pairs[random.below(4) as usize].clone();
            let pair = &mut pairs[random.below(4) as usize];
            match random.below(9) {
                0 => *pair = other,
                1..5 => assert_eq!(pair.0.pop_front(), pair.1.pop_front()),
                _ => {
                    let item = random.below(2);
                    pair.0.push_back(item);
                    pair.1.push_back(item);
                }
            }
            for (queue, model) in &pairs {
                assert_eq!(*model, queue.to_vec());
            }
        }
    }
}
