//! The element's attributes, checked, and what opens because of them. A bad one falls back to its default.

use super::records::Records;
use super::saves::Trouble;
use super::{App, Language, Signal, Stage};
use crate::engine::{Mode, Rules, Setup, SetupError};
use crate::formats::{Setting, fumen, replay};
use crate::play::Contest;
use crate::text::{join, whole};

#[derive(Clone, Debug, Default)]
pub struct Attributes {
    rules: Option<&'static Rules>,
    mode: Option<Contest>,
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub remember: bool,
    autoplay: bool,
    /// The page that opens shared links.
    pub share_url: String,
    replay: String,
    fumen: String,
    /// The first screen is up, so a change must now take effect at once.
    live: bool,
}

fn modern_contest(name: &str) -> Result<Contest, SetupError> {
    match name {
        "daily" => Ok(Contest::Daily),
        "versus" => Ok(Contest::Versus),
        _ => Ok(Contest::of(&crate::engine::MODERN, Mode::named(name)?)),
    }
}

impl App {
    /// Takes an attribute's new value, or `None` when it is removed.
    pub fn set_attribute(&mut self, name: &str, value: Option<&str>) {
        let present = value.is_some();
        let value = value.map(str::trim_ascii).filter(|value| !value.is_empty());
        match name {
            "rules" => {
                self.attributes.rules =
                    value.and_then(|name| self.checked("rules", Rules::named(name)))
            }
            "mode" => {
                self.attributes.mode =
                    value.and_then(|name| self.checked("mode", modern_contest(name)))
            }
            "seed" => {
                self.attributes.seed = value.and_then(|seed| {
                    self.checked("seed", Setup::check_seed(whole(seed).unwrap_or(u64::MAX)))
                })
            }
            "lang" => {
                self.attributes.language = value.and_then(Language::from_tag);
                if let (Some(tag), None) = (value, self.attributes.language) {
                    self.refuse("lang", join(&["unknown lang \"", tag, "\": use en or zh"]));
                }
            }
            "storage" => {
                self.saves.off = value == Some("off");
                if let Some(other) = value.filter(|&value| value != "off" && value != "on") {
                    self.refuse(
                        "storage",
                        join(&["unknown storage \"", other, "\": use on or off"]),
                    );
                }
            }
            "replay" => self.attributes.replay = value.unwrap_or_default().into(),
            "fumen" => self.attributes.fumen = value.unwrap_or_default().into(),
            "share-url" => self.attributes.share_url = value.unwrap_or_default().into(),
            "muted" => self.muted = present,
            "autoplay" => self.attributes.autoplay = present,
            "remember" => self.attributes.remember = present,
            _ => {}
        }
        // A game that the player has taken over stays theirs when `autoplay` goes.
        let autoplay_matters = name == "autoplay" && (present || self.is_demo());
        if self.attributes.live && (autoplay_matters || matches!(name, "rules" | "mode" | "seed")) {
            self.follow_attributes();
        }
        if self.attributes.live && matches!(name, "replay" | "fumen") {
            if value.is_none() {
                self.take_viewer();
            }
            self.open_attribute(name == "fumen");
        }
    }

    /// Opens the viewer on the `replay` or `fumen` attribute, if there is one.
    fn open_attribute(&mut self, is_fumen: bool) {
        let text = if is_fumen {
            &self.attributes.fumen
        } else {
            &self.attributes.replay
        }
        .clone();
        let (name, limits, opened) = match is_fumen {
            _ if text.is_empty() => return,
            true => ("fumen", fumen::LIMITS, self.open_fumen(&text)),
            false => ("replay", replay::LIMITS, self.open_replay(&text)),
        };
        if let Err(why) = opened {
            self.complain(why);
            self.refuse(name, why.message(name, limits));
        }
    }

    pub(super) fn refuse(&mut self, name: &'static str, message: String) {
        self.signals.push(Signal::BadAttribute { name, message });
    }

    fn checked<T>(&mut self, name: &'static str, value: Result<T, SetupError>) -> Option<T> {
        value
            .map_err(|error| self.refuse(name, error.message()))
            .ok()
    }

    /// Reads the store and shows the first screen. Call it once the attributes are in.
    pub fn open(&mut self) {
        self.attributes.live = true;
        if self.saves.store.is_none() && !self.saves.off {
            self.saves.trouble = Some(Trouble::CannotSave);
        }
        self.load_settings();
        self.records = Records::load(&mut self.saves);
        if !self.muted && self.settings.is_on(Setting::Muted) {
            self.muted = true;
            self.signals.push(Signal::Muted(true));
        }
        self.follow_attributes();
        self.open_attribute(true);
        self.open_attribute(false);
    }

    fn follow_attributes(&mut self) {
        let Attributes {
            rules,
            mode,
            remember,
            ..
        } = self.attributes;
        let contest = match (rules, mode) {
            (Some(rules), Some(mode)) if rules.has_levels() => mode,
            (Some(rules), mode) => {
                mode.map(|mode| self.checked("mode", rules.check_mode(mode.mode(1))));
                Contest::of(rules, Mode::Marathon(1))
            }
            (None, Some(mode)) if mode != Contest::Marathon => mode,
            (None, None) if remember => {
                self.last_contest(Rules::ALL[usize::from(self.settings.get(Setting::Rules))])
            }
            (None, _) => Contest::Classic,
        };
        // An unfinished game comes back unless the attributes ask for something else.
        let seed = self.attributes.seed;
        let wanted = |saved: Contest, saved_seed| {
            rules.is_none_or(|rules| rules == saved.rules())
                && mode.is_none_or(|_| saved == contest)
                && seed.is_none_or(|seed| seed == saved_seed)
        };
        if self.attributes.autoplay {
            self.show_demo(contest);
        } else if !(remember && self.session.stage() == Stage::Ready && self.resume_saved(&wanted))
        {
            self.show_start(contest);
        }
    }
}
