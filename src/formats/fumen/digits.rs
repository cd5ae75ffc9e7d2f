//! Numbers in base 64, lowest digit first.

use crate::formats::Unreadable;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// What a character is worth, if it is a digit.
pub fn value(character: u8) -> Option<u8> {
    Some(match character {
        b'A'..=b'Z' => character - b'A',
        b'a'..=b'z' => character - b'a' + 26,
        b'0'..=b'9' => character - b'0' + 52,
        b'+' => 62,
        b'/' => 63,
        _ => return None,
    })
}

/// Takes a number of `width` digits off the front of their values.
pub fn take(digits: &mut &[u8], width: usize) -> Result<u32, Unreadable> {
    let number;
    (number, *digits) = digits.split_at_checked(width).ok_or(Unreadable::CutOff)?;
    Ok(number
        .iter()
        .rfold(0, |sum, &digit| sum << 6 | u32::from(digit)))
}

/// Appends `number` as `width` digits.
pub fn put(text: &mut String, number: u32, width: u32) {
    for place in 0..width {
        text.push(ALPHABET[(number >> (6 * place)) as usize & 63].into());
    }
}
