//! The text after a fumen's prefix as digits, and the words that they came in.
//!
//! A fumen has no end mark, its digits are letters, and gaps turn up inside it. So only reading its pages can tell
//! which word is its last, and this says which words could be.

use super::digits;
use crate::formats::pasted::is_gap;

const PLUS: u8 = 62;

/// What to make of a space. URL decoders turn `+` into one, and line wrapping adds others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spaces {
    /// It was a `+`, unless it is at either end of a line.
    PlusWithinLines,
    Plus,
    Ignored,
}

/// What follows the last digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Nothing, or something that closes a link or a quotation.
    Clear,
    /// Something that could be either the text around the fumen or damage to it.
    Doubtful,
    /// A stray character with more of the fumen after it.
    Illegal,
}

/// Its places count digits from the start of the fumen.
#[derive(Clone, Copy)]
pub struct Word {
    pub end: usize,
    /// The end of the last word, up to this one, that is surely part of a fumen and not of a sentence.
    pub sure_end: usize,
}

impl Word {
    pub fn is_sure(self) -> bool {
        self.sure_end == self.end
    }
}

pub struct Words {
    /// The value of each digit.
    pub digits: Vec<u8>,
    pub ending: Ending,
    /// Whether the character that ended the digits touches them.
    pub ends_within_word: bool,
    words: Vec<Word>,
}

impl Words {
    /// Takes cleaned text, up to its first character that is neither a digit nor a gap.
    pub fn new(text: &[u8], spaces: Spaces) -> Self {
        let (mut body, rest) = text.split_at(count(text, |byte| is_digit(byte) || is_gap(byte)));
        let mut ending = ending(body, rest);
        // In `…AgH?lang=en`, the `?` starts a link's parameters.
        let name = body.iter().rposition(|&byte| !is_digit(byte));
        if let (Some(at), Some(b'=')) = (name, rest.first())
            && body[at] == b'?'
        {
            (body, ending) = (&body[..at], Ending::Doubtful);
        }
        let mut all = Self {
            digits: Vec::new(),
            ending,
            ends_within_word: ending != Ending::Clear && ends_in_word(body),
            words: Vec::new(),
        };
        loop {
            let (gap, rest) = body.split_at(count(body, is_gap));
            let word;
            (word, body) = rest.split_at(count(rest, |byte| !is_blank(byte)));
            // No fumen ends in `+`, so only spaces before a digit count.
            if word.is_empty() {
                return all;
            }
            all.push(pluses(gap, spaces), word);
        }
    }

    fn push(&mut self, pluses: usize, word: &[u8]) {
        self.digits.resize(self.digits.len() + pluses, PLUS);
        self.digits
            .extend(word.iter().filter_map(|&byte| digits::value(byte)));
        let end = self.digits.len();
        let sure_end = match self.words.last() {
            Some(last) if !looks_packed(word) => last.sure_end,
            _ => end,
        };
        self.words.push(Word { end, sure_end });
    }

    /// The first word that ends at or after `place`.
    pub fn reaching(&self, place: usize) -> Option<Word> {
        let index = self.words.partition_point(|word| word.end < place);
        self.words.get(index).copied()
    }
}

fn count(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    text.iter().take_while(|&&byte| test(byte)).count()
}

fn is_digit(byte: u8) -> bool {
    digits::value(byte).is_some()
}

fn is_blank(byte: u8) -> bool {
    is_gap(byte) && byte != b'?'
}

fn ends_in_word(text: &[u8]) -> bool {
    text.last().is_none_or(|&last| !is_blank(last))
}

fn pluses(gap: &[u8], spaces: Spaces) -> usize {
    match spaces {
        Spaces::Ignored => 0,
        Spaces::PlusWithinLines if gap.contains(&b'\n') => 0,
        _ => gap.iter().filter(|&&byte| byte == b' ').count(),
    }
}

/// Almost any few digits of a fumen have a capital after a small letter, or `AA`. Almost no word has.
fn looks_packed(word: &[u8]) -> bool {
    word.windows(2)
        .any(|pair| matches!(pair, [b'a'..=b'z', b'A'..=b'Z'] | b"AA"))
}

/// Judges `rest`, which follows the digits and gaps of `body`.
fn ending(body: &[u8], rest: &[u8]) -> Ending {
    match rest {
        []
        | [b'&' | b'#' | b')' | b'[' | b']' | b'}' | b'<' | b'>' | b'"' | b'\'' | b'`', ..]
        // Curly quotes, CJK brackets and stops, and a full-width parenthesis.
        | [0xE2, 0x80, 0x98..=0x9F, ..]
        | [0xE3, 0x80, ..]
        | [0xEF, 0xBC, 0x89, ..] => Ending::Clear,
        [b'.' | b',', tail @ ..] if tail.iter().all(|&byte| is_gap(byte)) => Ending::Clear,
        _ => {
            let strays = count(rest, |byte| !is_digit(byte) && !is_blank(byte));
            let after = &rest[strays..];
            // One stray character is what damage leaves. Several are a sentence, as in Chinese, which has no spaces.
            let is_lone = rest[1..strays].iter().all(|&byte| byte == b'?' || byte & 0xC0 == 0x80);
            if ends_in_word(body) && is_lone && looks_packed(&after[..count(after, is_digit)]) {
                Ending::Illegal
            } else {
                Ending::Doubtful
            }
        }
    }
}
