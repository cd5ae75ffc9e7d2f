//! A first-in, first-out queue whose clones cost the same however long it is.
//!
//! Each clone is a window on one shared list, to which items are only ever added. So the copies kept of a game, for
//! seeking or for review, together take room in proportion to what it was sent.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The list grows a block at a time. Doubling one long vector would leave holes as large in a wasm module's memory.
const BLOCK: usize = 1024;

struct List<T> {
    /// All but the last are full.
    blocks: Vec<Vec<T>>,
}

impl<T: Copy> List<T> {
    fn get(&self, index: usize) -> Option<T> {
        self.blocks.get(index / BLOCK)?.get(index % BLOCK).copied()
    }

    fn push(&mut self, item: T) {
        match self.blocks.last_mut() {
            Some(block) if block.len() < BLOCK => block.push(item),
            _ => self.blocks.push(vec![item]),
        }
    }
}

#[derive(Clone)]
pub(super) struct SharedQueue<T> {
    /// An empty queue has none.
    list: Option<Arc<Mutex<List<T>>>>,
    window: Range<usize>,
}

/// A panic cannot leave the list half changed, so poisoning means nothing.
fn lock<T>(list: &Mutex<List<T>>) -> MutexGuard<'_, List<T>> {
    list.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Copy + Eq> SharedQueue<T> {
    pub const EMPTY: Self = Self {
        list: None,
        window: 0..0,
    };

    pub fn pop_front(&mut self) -> Option<T> {
        let item = lock(self.list.as_ref()?).get(self.window.start)?;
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
            let mut list = List { blocks: Vec::new() };
            self.items().chain([item]).for_each(|item| list.push(item));
            self.window = 0..self.window.len() + 1;
            self.list = Some(Arc::new(Mutex::new(list)));
        }
    }

    /// Makes `item` follow the window, unless a clone has put another there or most of the list is spent.
    fn extend_list(&self, item: T) -> bool {
        let Some(list) = &self.list else {
            return false;
        };
        let mut list = lock(list);
        if let Some(next) = list.get(self.window.end) {
            return next == item;
        }
        let is_worth_keeping = self.window.start <= self.window.len();
        if is_worth_keeping {
            list.push(item);
        }
        is_worth_keeping
    }

    fn items(&self) -> impl Iterator<Item = T> {
        let item = |index| lock(self.list.as_ref()?).get(index);
        self.window.clone().filter_map(item)
    }
}

impl<T: Copy + Eq> PartialEq for SharedQueue<T> {
    fn eq(&self, other: &Self) -> bool {
        self.items().eq(other.items())
    }
}

impl<T: Copy + Eq> Eq for SharedQueue<T> {}

impl<T: Copy + Eq + fmt::Debug> fmt::Debug for SharedQueue<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.items()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::SplitMix64;
    use std::collections::VecDeque;

    #[test]
    fn a_long_queue_keeps_its_order() {
        let mut queue = SharedQueue::EMPTY;
        (0..3 * BLOCK).for_each(|item| queue.push_back(item));
        assert!(std::iter::from_fn(|| queue.pop_front()).eq(0..3 * BLOCK));
    }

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
                assert!(queue.items().eq(model.iter().copied()));
            }
        }
    }
}
