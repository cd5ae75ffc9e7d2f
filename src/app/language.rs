//! The languages that the game speaks.

use super::words::{CHINESE, ENGLISH, Word};
use crate::text::{cut, push};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

/// Where each word starts in a text whose words each end with a newline, and where the last ends.
const fn starts(text: &str) -> [u16; Word::COUNT + 1] {
    let (mut starts, mut word, mut at) = ([0; Word::COUNT + 1], 0, 0);
    while at < text.len() {
        at += 1;
        if text.as_bytes()[at - 1] == b'\n' {
            word += 1;
            starts[word] = at as u16;
        }
    }
    starts
}

static TEXTS: [(&str, [u16; Word::COUNT + 1]); 2] =
    [(ENGLISH, starts(ENGLISH)), (CHINESE, starts(CHINESE))];

impl Language {
    /// The language for a BCP 47 tag such as `zh-CN`, if the game speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match cut(cut(tag, b'-').0, b'_').0.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans"][self as usize]
    }

    pub(super) fn say(self, word: Word) -> &'static str {
        let (text, starts) = &TEXTS[self as usize];
        text.get(starts[word as usize].into()..usize::from(starts[word as usize + 1]) - 1)
            .unwrap_or_default()
    }

    /// Says `word` with its blanks filled by `values`, in order.
    pub(super) fn fill(self, word: Word, values: &[&str]) -> String {
        let (mut text, mut rest) = (String::new(), self.say(word));
        for value in values {
            let (before, after) = around_blank(rest);
            push(
                &mut text,
                &[before, if before.len() < rest.len() { value } else { "" }],
            );
            rest = after;
        }
        text + rest
    }
}

/// The text before and after the first `{}`.
pub fn around_blank(text: &str) -> (&str, &str) {
    let (before, rest) = cut(text, b'{');
    (before, cut(rest, b'}').1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translations_have_the_same_blanks() {
        assert_eq!(
            [ENGLISH, CHINESE].map(|text| text.lines().filter(|line| !line.is_empty()).count()),
            [Word::COUNT; 2]
        );
        for (english, chinese) in ENGLISH.lines().zip(CHINESE.lines()) {
            assert_eq!(
                english.matches("{}").count(),
                chinese.matches("{}").count(),
                "{english}"
            );
        }
    }

    #[test]
    fn blanks_are_filled_in_order() {
        assert_eq!(
            Language::English.fill(Word::Cleared, &["Quad", "8"]),
            "Quad. Lines: 8"
        );
        assert_eq!(Language::Chinese.fill(Word::Paused, &["spare"]), "已暂停");
    }

    #[test]
    fn tags_pick_a_language_by_their_first_part() {
        let picked = ["zh-CN", "ZH", "en_GB", "fr", ""].map(Language::from_tag);
        assert_eq!(
            picked,
            [
                Some(Language::Chinese),
                Some(Language::Chinese),
                Some(Language::English),
                None,
                None
            ]
        );
    }
}
