//! A timing that is being typed. It takes effect at once, and is explained only when its field is left.

use crate::settings::{Change, Settings, Slider};

/// Why a field came to hold something other than what was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    Rounded,
    OutOfRange,
    NotANumber,
}

#[derive(Clone, Copy, Debug)]
pub struct Typing {
    pub slider: Slider,
    /// The value before the first keystroke, which text that is no number goes back to.
    before: u16,
    pub correction: Option<Correction>,
}

impl Typing {
    pub fn begin(slider: Slider, settings: &Settings) -> Self {
        Self {
            slider,
            before: slider.get(settings),
            correction: None,
        }
    }

    /// Takes all that the field now holds.
    pub fn update(&mut self, text: &str) -> Change {
        let most = u64::from(*self.slider.range().end());
        let value;
        (value, self.correction) = match parse(text) {
            None => (self.before.into(), Some(Correction::NotANumber)),
            Some(number) if number.is_negative => (0, Some(Correction::OutOfRange)),
            Some(number) if number.rounded > most => (most, Some(Correction::OutOfRange)),
            Some(number) => (
                number.rounded,
                number.has_fraction.then_some(Correction::Rounded),
            ),
        };
        Change::Slide(self.slider, value)
    }
}

struct Number {
    is_negative: bool,
    rounded: u64,
    has_fraction: bool,
}

/// Reads a decimal with a point or a comma, in ASCII or a Chinese keyboard's full-width forms. Its unit may follow.
fn parse(text: &str) -> Option<Number> {
    let narrow = |letter| match letter {
        '０'..='９' => char::from(b'0' + (letter as u32 - '０' as u32) as u8),
        ',' | '，' | '．' | '。' => '.',
        _ => letter.to_ascii_lowercase(),
    };
    let text: String = text
        .chars()
        .filter(|&letter| letter != ' ')
        .map(narrow)
        .collect();
    let text = text.strip_suffix("ms").unwrap_or(&text);
    let unsigned = text.strip_prefix('-');
    let number = unsigned.unwrap_or(text);
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let mut digits = whole.bytes().chain(fraction.bytes()).peekable();
    if digits.peek().is_none() || !digits.all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let push = |number: u64, digit: u8| {
        number
            .saturating_mul(10)
            .saturating_add((digit - b'0').into())
    };
    let rounds_up = fraction.bytes().next().is_some_and(|digit| digit >= b'5');
    Some(Number {
        is_negative: unsigned.is_some(),
        rounded: whole.bytes().fold(0, push).saturating_add(rounds_up.into()),
        // Whoever types 1,000 may have meant a thousand.
        has_fraction: fraction.len() == 3 || fraction.bytes().any(|digit| digit != b'0'),
    })
}
