//! The browser's store, with memory behind it for when that fails. Nothing unreadable is ever overwritten.

use crate::formats::Unreadable;
use crate::text::{digits, join};

/// The store belongs to the host page, so every key starts with this.
const PREFIX: &str = "brickfall:";

/// Text by key, as `localStorage` keeps it.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Something about storage that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    /// Old games were removed to make room.
    Full,
    Damaged,
    Newer,
}

#[derive(Default)]
pub struct Saves {
    /// `None` where the browser refuses one.
    pub store: Option<Box<dyn Store>>,
    /// The host asked that nothing be stored.
    pub off: bool,
    pub trouble: Option<Trouble>,
    /// What could not be stored, until the page closes.
    memory: Vec<(String, String)>,
    /// Keys whose text could neither be read nor moved aside.
    protected: Vec<String>,
}

impl Saves {
    fn store(&self) -> Option<&dyn Store> {
        self.store.as_deref().filter(|_| !self.off)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let remembered = self
            .memory
            .iter()
            .find(|entry| entry.0 == key)
            .map(|entry| entry.1.clone());
        remembered.or_else(|| self.store()?.get(&join(&[PREFIX, key])))
    }

    pub fn can_store(&self, key: &str) -> bool {
        self.store().is_some() && self.protected.iter().all(|protected| protected != key)
    }

    /// Returns whether it reached the store.
    pub fn try_set(&mut self, key: &str, value: &str) -> bool {
        let stored = self.can_store(key)
            && self
                .store()
                .is_some_and(|store| store.set(&join(&[PREFIX, key]), value));
        if stored {
            self.forget(key);
        }
        stored
    }

    pub fn set(&mut self, key: &str, value: &str) {
        if !self.try_set(key, value) {
            self.forget(key);
            self.memory.push((key.into(), value.into()));
            if !self.off {
                self.trouble = Some(Trouble::CannotSave);
            }
        }
    }

    fn forget(&mut self, key: &str) {
        if let Some(index) = self.memory.iter().position(|entry| entry.0 == key) {
            self.memory.remove(index);
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.forget(key);
        self.store()
            .inspect(|store| store.remove(&join(&[PREFIX, key])));
    }

    /// The keys that start with `start`.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.store().map(Store::keys).unwrap_or_default();
        let mut keys = Vec::<String>::new();
        let only_stored = stored
            .iter()
            .filter_map(|key| key.strip_prefix(PREFIX))
            .filter(|key| self.memory.iter().all(|entry| entry.0 != *key));
        for key in only_stored
            .chain(self.memory.iter().map(|entry| entry.0.as_str()))
            .filter(|key| key.starts_with(start))
        {
            keys.push(key.into());
        }
        keys
    }

    /// Damaged text moves to a key of its own. A newer release's text stays where that release will look for it.
    pub fn keep_aside(&mut self, key: &str, why: Unreadable) {
        if self.protected.iter().any(|protected| protected == key) {
            return;
        }
        self.trouble = Some(if why == Unreadable::Newer {
            Trouble::Newer
        } else {
            Trouble::Damaged
        });
        let aside = (1..)
            .map(|copy| join(&["aside:", key, ":", &digits(copy)]))
            .find(|aside| self.get(aside).is_none());
        if why != Unreadable::Newer
            && self.try_set(
                &aside.unwrap_or_default(),
                &self.get(key).unwrap_or_default(),
            )
        {
            self.remove(key);
        } else {
            self.protected.push(key.into());
        }
    }
}
