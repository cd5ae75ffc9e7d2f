//! The languages that the game speaks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Its BCP 47 tag, which also names its catalogue.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        }
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "中文",
        }
    }

    /// The language for a tag such as `zh-CN`, if the game speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    /// The CLDR plural category of a whole number.
    pub fn plural(self, count: u64) -> &'static str {
        match (self, count) {
            (Self::English, 1) => "one",
            (Self::English | Self::Chinese, _) => "other",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Language::*, *};

    #[test]
    fn tags_pick_a_language_by_their_first_part() {
        let picked = ["zh-CN", "ZH", "en_GB", "fr", ""].map(Language::from_tag);
        assert_eq!(
            picked,
            [Some(Chinese), Some(Chinese), Some(English), None, None]
        );
    }
}
