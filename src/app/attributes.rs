//! The element's attributes, checked. A bad one falls back to its default.

use super::{App, Language, Signal};
use crate::engine::{Rules, Setup, SetupError};
use crate::text::{join, whole};

#[derive(Clone, Debug, Default)]
pub struct Attributes {
    pub rules: Option<&'static Rules>,
    pub seed: Option<u64>,
    pub language: Option<Language>,
}

impl App {
    /// Takes an attribute's new value, or `None` when it is removed.
    pub fn set_attribute(&mut self, name: &str, value: Option<&str>) {
        if name == "muted" {
            self.muted = value.is_some();
            return;
        }
        let value = value.map(str::trim_ascii).filter(|value| !value.is_empty());
        let text = |error: SetupError| error.message();
        match name {
            "rules" => {
                self.attributes.rules =
                    self.checked(name, value.map(|value| Rules::named(value).map_err(text)));
                self.open();
            }
            "seed" => {
                let seed = value
                    .map(|value| Setup::check_seed(whole(value).unwrap_or(u64::MAX)).map_err(text));
                self.attributes.seed = self.checked(name, seed);
                self.open();
            }
            "lang" => {
                let unknown = |tag| join(&["unknown lang \"", tag, "\": use en or zh"]);
                self.attributes.language = self.checked(
                    name,
                    value.map(|tag| Language::from_tag(tag).ok_or_else(|| unknown(tag))),
                );
            }
            _ => {}
        }
    }

    fn checked<T>(&mut self, name: &str, value: Option<Result<T, String>>) -> Option<T> {
        value?
            .map_err(|message| {
                self.signals.push(Signal::BadAttribute {
                    name: name.into(),
                    message,
                })
            })
            .ok()
    }
}
