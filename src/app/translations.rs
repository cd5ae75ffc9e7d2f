//! The catalogue in use. While another is being fetched, the last one stays.

use crate::i18n::{Catalogue, Language};

pub struct Translations {
    /// The first is in use.
    loaded: Vec<Catalogue>,
    /// The last language fetched. It is not fetched again until the player or the host asks anew.
    requested: Option<Language>,
}

impl Default for Translations {
    fn default() -> Self {
        Self {
            loaded: vec![Catalogue::english()],
            requested: None,
        }
    }
}

impl Translations {
    pub fn current(&self) -> &Catalogue {
        &self.loaded[0]
    }

    /// Switches to `language` if it is loaded. Returns whether it must be fetched.
    pub fn select(&mut self, language: Language) -> bool {
        match self
            .loaded
            .iter()
            .position(|catalogue| catalogue.language() == language)
        {
            Some(index) => {
                self.loaded.swap(0, index);
                false
            }
            None => self.requested.replace(language) != Some(language),
        }
    }

    pub fn allow_retry(&mut self) {
        self.requested = None;
    }

    pub fn add(&mut self, catalogue: Catalogue) {
        self.loaded.push(catalogue);
    }
}
