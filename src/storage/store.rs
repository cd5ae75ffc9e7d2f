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

/// Something about storage that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    CannotSave,
    /// Old games were removed to make room.
    Full,
    Damaged,
    Newer,
}

pub struct Store {
    /// `None` where the browser refuses one.
    backend: Option<Box<dyn Backend>>,
    /// The host may ask that nothing be stored.
    pub enabled: bool,
    /// What could not be stored, until the page closes.
    unsaved: Vec<(String, String)>,
    /// Keys whose text could neither be read nor moved aside.
    protected: Vec<String>,
    problem: Option<Problem>,
    reported: Vec<Problem>,
}

impl Store {
    pub fn new(backend: Option<Box<dyn Backend>>) -> Self {
        Self {
            backend,
            enabled: true,
            unsaved: Vec::new(),
            protected: Vec::new(),
            problem: None,
            reported: Vec::new(),
        }
    }

    fn backend(&self) -> Option<&dyn Backend> {
        self.backend.as_deref().filter(|_| self.enabled)
    }

    pub fn is_refused(&self) -> bool {
        self.enabled && self.backend.is_none()
    }

    pub(super) fn note(&mut self, problem: Problem) {
        self.problem = Some(problem);
    }

    /// The latest problem, unless one of its kind has been given before.
    pub fn take_problem(&mut self) -> Option<Problem> {
        let problem = self
            .problem
            .take()
            .filter(|problem| !self.reported.contains(problem))?;
        self.reported.push(problem);
        Some(problem)
    }

    fn unsaved(&self, key: &str) -> Option<&String> {
        self.unsaved
            .iter()
            .find(|entry| entry.0 == key)
            .map(|entry| &entry.1)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let stored = || self.backend()?.get(&format!("{PREFIX}{key}"));
        self.unsaved(key).cloned().or_else(stored)
    }

    fn is_protected(&self, key: &str) -> bool {
        self.protected.iter().any(|protected| protected == key)
    }

    pub fn can_store(&self, key: &str) -> bool {
        self.backend().is_some() && !self.is_protected(key)
    }

    /// Returns whether it reached the store.
    pub fn try_set(&mut self, key: &str, value: &str) -> bool {
        let backend = self.backend().filter(|_| !self.is_protected(key));
        let stored = backend.is_some_and(|backend| backend.set(&format!("{PREFIX}{key}"), value));
        if stored {
            self.unsaved.retain(|entry| entry.0 != key);
        }
        stored
    }

    pub fn set(&mut self, key: &str, value: &str) {
        if !self.try_set(key, value) {
            self.unsaved.retain(|entry| entry.0 != key);
            self.unsaved.push((key.into(), value.into()));
            if self.enabled {
                self.note(Problem::CannotSave);
            }
        }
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
            .chain(self.unsaved.iter().map(|entry| entry.0.as_str()))
            .filter(|key| key.starts_with(start))
            .map(String::from)
            .collect()
    }

    /// Damaged text moves to a key of its own. A newer release's text stays where that release will look for it.
    pub fn keep_aside(&mut self, key: &str, why: Unreadable) {
        if self.is_protected(key) {
            return;
        }
        let is_newer = why == Unreadable::Newer;
        self.note(if is_newer {
            Problem::Newer
        } else {
            Problem::Damaged
        });
        let aside = (1u32..)
            .map(|copy| format!("aside:{key}:{copy}"))
            .find(|aside| self.get(aside).is_none());
        let text = self.get(key).unwrap_or_default();
        if !is_newer && aside.is_some_and(|aside| self.try_set(&aside, &text)) {
            self.remove(key);
        } else {
            self.protected.push(key.into());
        }
    }
}
