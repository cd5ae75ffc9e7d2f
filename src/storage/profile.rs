//! One player's settings and library, kept in step with the store.

use super::{Backend, Library, Problem, Store};
use crate::formats::{Backup, Summary, Unreadable, replay};
use crate::settings::Settings;

/// The second key is for when a newer release holds the first.
const SETTINGS_KEYS: [&str; 2] = ["settings", "settings:1"];

pub struct Profile {
    pub store: Store,
    settings: Settings,
    library: Library,
}

impl Profile {
    /// Nothing is read until [`Profile::load`].
    pub fn new(backend: Option<Box<dyn Backend>>) -> Self {
        Self {
            store: Store::new(backend),
            settings: Settings::default(),
            library: Library::default(),
        }
    }

    pub fn load(&mut self) {
        if self.store.is_refused() {
            self.store.note(Problem::CannotSave);
        }
        self.load_settings();
        self.load_library();
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Picks up the games that other tabs have stored.
    pub fn load_library(&mut self) {
        self.library = Library::load(&mut self.store);
    }

    /// Reads the stored settings, and gives the key to write them to.
    fn load_settings(&mut self) -> &'static str {
        for key in SETTINGS_KEYS {
            match self.store.get(key).as_deref().map(Settings::read) {
                Some(Ok(settings)) => self.settings = settings,
                Some(Err(why)) => {
                    self.store.keep_aside(key, why);
                    if why == Unreadable::Newer {
                        continue;
                    }
                }
                None => {}
            }
            return key;
        }
        SETTINGS_KEYS[1]
    }

    /// Reads before it writes, so that what another tab has changed stays changed.
    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let key = self.load_settings();
        let result = change(&mut self.settings);
        self.store.set_making_room(key, &self.settings.write());
        result
    }

    pub fn add_game(&mut self, game: &Summary, replay: &str) {
        self.store.add_game(game, replay);
        self.load_library();
    }

    pub fn export(&mut self) -> Backup {
        self.load_settings();
        self.load_library();
        let with_replay = |&game: &Summary| {
            // One damaged replay must not make the whole file unreadable.
            let replay = self
                .store
                .replay(game.id)
                .filter(|text| replay::check(text).is_ok());
            (game, replay.unwrap_or_default())
        };
        Backup {
            settings: self.settings.clone(),
            games: self.library.games.iter().map(with_replay).collect(),
        }
    }

    pub fn import(&mut self, backup: &Backup) {
        for (game, replay) in &backup.games {
            self.store.import_game(game, replay);
        }
        self.change_settings(|settings| settings.merge(&backup.settings));
        self.load_library();
    }
}
