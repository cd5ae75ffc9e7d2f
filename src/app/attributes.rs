//! The element's attributes, checked. A bad one falls back to its default, and the host is told.

use super::signal::Outbox;
use crate::engine::{MODERN, Mode, Rules, Setup, SetupError};
use crate::i18n::Language;
use crate::play::{Contest, RuleSet};
use crate::settings::Settings;
use crate::storage::SavedGame;

#[derive(Clone, Debug, Default)]
pub struct Attributes {
    rule_set: Option<RuleSet>,
    mode: Option<Contest>,
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub muted: bool,
    pub remember: bool,
    pub autoplay: bool,
    pub storage_off: bool,
    /// The page that opens shared links.
    pub share_url: String,
    replay: Option<String>,
    fumen: Option<String>,
    /// The names of all that are set.
    present: Vec<String>,
}

/// The game's own page sets this, to say that the other attributes stand for its link. It is not public.
const FROM_LINK: &str = "data-link";

/// An attribute that holds something to view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Replay,
    Fumen,
}

/// What must follow a changed attribute.
pub enum Affects {
    Nothing,
    Game,
    Demo,
    Viewer(Link),
}

fn parse_mode(name: &str) -> Result<Contest, SetupError> {
    match name {
        "daily" => Ok(Contest::Daily),
        "versus" => Ok(Contest::Versus),
        _ => Ok(Contest::of(&MODERN, Mode::named(name)?)),
    }
}

fn parse_language(tag: &str) -> Result<Language, String> {
    Language::from_tag(tag).ok_or_else(|| format!("unknown lang \"{tag}\": use en or zh"))
}

fn parse_storage_off(value: &str) -> Result<bool, String> {
    match value {
        "on" => Ok(false),
        "off" => Ok(true),
        _ => Err(format!("unknown storage \"{value}\": use on or off")),
    }
}

fn checked<T>(
    name: &str,
    value: Option<Result<T, impl ToString>>,
    outbox: &mut Outbox,
) -> Option<T> {
    value?
        .map_err(|error| outbox.bad_attribute(name, error.to_string()))
        .ok()
}

impl Attributes {
    fn has(&self, name: &str) -> bool {
        self.present.iter().any(|other| other == name)
    }

    pub fn is_on_own_page(&self) -> bool {
        self.has(FROM_LINK)
    }

    pub fn is_from_link(&self, name: &str) -> bool {
        self.is_on_own_page() && self.has(name)
    }

    pub fn set(&mut self, name: &str, value: Option<&str>, outbox: &mut Outbox) -> Affects {
        let is_present = value.is_some();
        if !is_present && !self.has(name) {
            return Affects::Nothing;
        }
        self.present.retain(|other| other != name);
        self.present.extend(value.map(|_| name.into()));
        let value = value.map(str::trim).filter(|value| !value.is_empty());
        match name {
            "rules" => {
                self.rule_set = checked(name, value.map(Rules::named), outbox).map(RuleSet::of)
            }
            "mode" => self.mode = checked(name, value.map(parse_mode), outbox),
            "seed" => {
                let seed = value.map(|seed| Setup::check_seed(seed.parse().unwrap_or(u64::MAX)));
                self.seed = checked(name, seed, outbox);
            }
            "lang" => self.language = checked(name, value.map(parse_language), outbox),
            "storage" => {
                self.storage_off = checked(name, value.map(parse_storage_off), outbox) == Some(true)
            }
            "replay" => self.replay = value.map(String::from),
            "fumen" => self.fumen = value.map(String::from),
            "share-url" => self.share_url = value.unwrap_or_default().into(),
            "muted" => self.muted = is_present,
            "autoplay" => self.autoplay = is_present,
            "remember" => self.remember = is_present,
            _ => {}
        }
        match name {
            "rules" | "mode" | "seed" => Affects::Game,
            "autoplay" => Affects::Demo,
            "replay" => Affects::Viewer(Link::Replay),
            "fumen" => Affects::Viewer(Link::Fumen),
            _ => Affects::Nothing,
        }
    }

    pub fn link(&self, link: Link) -> Option<&str> {
        match link {
            Link::Replay => self.replay.as_deref(),
            Link::Fumen => self.fumen.as_deref(),
        }
    }

    /// Those that are set. A replay comes last, and so wins.
    pub fn links(&self) -> Vec<Link> {
        let all = [Link::Fumen, Link::Replay].into_iter();
        all.filter(|&link| self.link(link).is_some()).collect()
    }

    /// The game to show.
    pub fn contest(&self, settings: &Settings, outbox: &mut Outbox) -> Contest {
        match (self.rule_set, self.mode) {
            (Some(rule_set), Some(mode)) if rule_set.has_modes() => mode,
            (Some(rule_set), mode) => {
                checked(
                    "mode",
                    mode.map(|mode| rule_set.rules().check_mode(mode.mode(1))),
                    outbox,
                );
                Contest::of(rule_set.rules(), Mode::Marathon(1))
            }
            (None, Some(mode)) if mode != Contest::Marathon => mode,
            (None, None) if self.remember => settings.last_contest(settings.rule_set),
            (None, _) => Contest::Classic,
        }
    }

    /// An unfinished game comes back unless the attributes, which name `contest`, ask for something else.
    pub fn allows(&self, saved: &SavedGame, contest: Contest) -> bool {
        let (its_contest, its_seed) = (
            saved.particulars.contest,
            saved.recorded.recordings()[0].setup.seed,
        );
        self.rule_set
            .is_none_or(|rule_set| rule_set == its_contest.rule_set())
            && (self.mode.is_none() || its_contest == contest)
            && self.seed.is_none_or(|seed| seed == its_seed)
    }
}
