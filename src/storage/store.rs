//! The browser's store, with memory behind it for when that fails. Nothing unreadable is ever overwritten.

use crate::formats::Unreadable;

/// The store belongs to the host page, so every key starts with this.
const PREFIX: &str = "brickfall:";

/// Text by key, as `localStorage` keeps it.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Default)]
pub struct Store {
    /// `None` where the browser refuses one.
    backend: Option<Box<dyn Backend>>,
    /// Otherwise it is memory alone, as the host may ask.
    pub enabled: bool,
    /// What could not be stored, oldest first. It is tried again after each write that succeeds.
    unsaved: Vec<(String, String)>,
    /// Keys whose text could neither be read nor moved aside.
    protected: Vec<String>,
    /// Why text was last kept aside, until the player has been told.
    pub kept_aside: Option<Unreadable>,
}

impl Store {
    pub fn new(backend: Option<Box<dyn Backend>>) -> Self {
        Self {
            backend,
            enabled: true,
            ..Self::default()
        }
    }

    fn backend(&self) -> Option<&dyn Backend> {
        self.backend.as_deref().filter(|_| self.enabled)
    }

    pub fn is_refused(&self) -> bool {
        self.backend.is_none()
    }

    /// The keys whose text is only in memory.
    pub fn unsaved_keys(&self) -> impl Iterator<Item = &str> {
        self.unsaved.iter().map(|entry| entry.0.as_str())
    }

    fn unsaved(&self, key: &str) -> Option<&String> {
        let entry = self.unsaved.iter().find(|entry| entry.0 == key)?;
        Some(&entry.1)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let stored = || self.backend()?.get(&format!("{PREFIX}{key}"));
        self.unsaved(key).cloned().or_else(stored)
    }

    fn is_protected(&self, key: &str) -> bool {
        self.protected.iter().any(|protected| protected == key)
    }

    fn write(&self, key: &str, value: &str) -> bool {
        let backend = self.backend().filter(|_| !self.is_protected(key));
        backend.is_some_and(|backend| backend.set(&format!("{PREFIX}{key}"), value))
    }

    /// Returns whether it was stored. If not, nothing has changed. Memory alone takes everything.
    pub fn try_set(&mut self, key: &str, value: &str) -> bool {
        if !self.enabled {
            self.hold(key, value);
        } else if self.write(key, value) {
            let mut waiting = std::mem::take(&mut self.unsaved);
            waiting.retain(|(other, value)| other != key && !self.write(other, value));
            self.unsaved = waiting;
        } else {
            return false;
        }
        true
    }

    /// What cannot be stored is held in memory.
    pub fn set(&mut self, key: &str, value: &str) {
        if !self.try_set(key, value) {
            self.hold(key, value);
        }
    }

    fn hold(&mut self, key: &str, value: &str) {
        self.unsaved.retain(|entry| entry.0 != key);
        self.unsaved.push((key.into(), value.into()));
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|entry| entry.0 != key);
        if let Some(backend) = self.backend() {
            backend.remove(&format!("{PREFIX}{key}"));
        }
    }

    /// The keys that start with `start`.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.backend().map(Backend::keys).unwrap_or_default();
        let stored = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        stored
            .filter(|key| self.unsaved(key).is_none())
            .chain(self.unsaved_keys())
            .filter(|key| key.starts_with(start))
            .map(String::from)
            .collect()
    }

    /// Damaged text moves to a key of its own. A newer release's text stays where that release will look for it.
    pub fn keep_aside(&mut self, key: &str, why: Unreadable) {
        if self.is_protected(key) {
            return;
        }
        self.kept_aside = Some(why);
        let aside = (1u32..)
            .map(|copy| format!("aside:{key}:{copy}"))
            .find(|aside| self.get(aside).is_none());
        let text = self.get(key).unwrap_or_default();
        if why != Unreadable::Newer && aside.is_some_and(|aside| self.try_set(&aside, &text)) {
            self.remove(key);
        } else {
            self.protected.push(key.into());
        }
    }
}
