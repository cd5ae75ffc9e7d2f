//! Bytes as URL-safe text that knows when it is cut off or damaged.
//!
//! `BF`, a letter for the kind, a digit for the version, the whole text's length in 7 hex digits, the bytes in
//! base64url, and a CRC-32 of all that in 8 hex digits. Every later version keeps this frame.

use super::Unreadable;
use crate::text::{join, padded};

/// The most text that is read or written, in bytes.
pub const MAX_TEXT: usize = 32_000_000;
const VERSION: u8 = b'1';
const HEADER: usize = 11;
const CHECKSUM: usize = 8;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn checksum(text: &[u8]) -> String {
    let step = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    padded(
        (!text
            .iter()
            .fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step)))
        .into(),
        16,
        CHECKSUM as u32,
    )
}

/// `kind` is the first three letters.
pub fn seal(kind: &str, bytes: &[u8]) -> Result<String, Unreadable> {
    let digits = (bytes.len() * 4).div_ceil(3);
    let length = HEADER + digits + CHECKSUM;
    if length > MAX_TEXT {
        return Err(Unreadable::TooLarge);
    }
    let mut text = join(&[kind, "1", &padded(length as u64, 16, 7)]);
    for digit in 0..digits {
        let byte = |offset: usize| u16::from(*bytes.get(digit * 6 / 8 + offset).unwrap_or(&0));
        text.push(
            DIGITS[usize::from((byte(0) << 8 | byte(1)) >> (10 - digit * 6 % 8) & 63)].into(),
        );
    }
    Ok(join(&[&text, &checksum(text.as_bytes())]))
}

/// Opens the text itself, or a link whose `replay` parameter holds it. Spaces, line breaks and a BOM are ignored.
pub fn open(kind: &str, text: &str) -> Result<Vec<u8>, Unreadable> {
    if text.len() > 2 * MAX_TEXT {
        return Err(Unreadable::TooLarge);
    }
    // A UTF-16 file read as UTF-8 has replacement characters for its BOM, and a zero after every letter.
    let kept = |letter: &char| {
        *letter > ' ' && !matches!(letter, '\u{a0}' | '\u{200b}' | '\u{feff}' | '\u{fffd}')
    };
    let text: Vec<u8> = text
        .chars()
        .filter(kept)
        .map(|letter| u8::try_from(letter).unwrap_or(0))
        .collect();
    let start = text
        .windows(7)
        .position(|window| window == b"replay=")
        .map_or(0, |at| at + 7);
    let start = start
        + text[start..]
            .iter()
            .take_while(|byte| b"\"'<([`".contains(byte))
            .count();
    let text = &text[start..];
    if !text.starts_with(kind.as_bytes()) {
        return Err(Unreadable::Unknown);
    }
    let header = text.get(..HEADER).ok_or(Unreadable::CutOff)?;
    let length = header[4..].iter().try_fold(0, |length, &digit| {
        Some(length * 16 + char::from(digit).to_digit(16)? as usize)
    });
    let length = length
        .filter(|&length| length >= HEADER + CHECKSUM)
        .ok_or(Unreadable::Damaged)?;
    if length > MAX_TEXT {
        return Err(Unreadable::TooLarge);
    }
    let (signed, signature) = text
        .get(..length)
        .ok_or(Unreadable::CutOff)?
        .split_at(length - CHECKSUM);
    if checksum(signed).as_bytes() != signature
        || text.get(length).is_some_and(u8::is_ascii_alphanumeric)
    {
        return Err(Unreadable::Damaged);
    }
    if header[3] != VERSION {
        return Err(Unreadable::Newer);
    }
    let (mut bytes, mut bits, mut pending) = (Vec::new(), 0u32, 0);
    for digit in &signed[HEADER..] {
        bits = bits << 6
            | DIGITS
                .iter()
                .position(|known| known == digit)
                .ok_or(Unreadable::IllegalCharacter)? as u32;
        pending += 6;
        if pending >= 8 {
            pending -= 8;
            bytes.push((bits >> pending) as u8);
        }
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_is_the_standard_crc_32() {
        assert_eq!(checksum(b"123456789"), "cbf43926");
    }

    #[test]
    fn every_cut_and_every_changed_letter_is_refused() {
        let text = seal("BFR", b"some bytes!").unwrap();
        assert_eq!(open("BFR", &text).unwrap(), b"some bytes!");
        for at in 3..text.len() {
            let (before, after) = text.split_at(at);
            assert_eq!(open("BFR", before), Err(Unreadable::CutOff));
            let changed = [
                before,
                if after.starts_with('2') { "3" } else { "2" },
                after.split_at(1).1,
            ]
            .concat();
            assert!(
                open("BFR", &changed).is_err_and(|why| why != Unreadable::Newer),
                "{changed}"
            );
        }
    }

    #[test]
    fn a_later_version_is_recognised() {
        let signed = "BFR20000017AAAA";
        assert_eq!(
            open("BFR", &[signed, &checksum(signed.as_bytes())].concat()),
            Err(Unreadable::Newer)
        );
    }

    #[test]
    fn it_opens_however_it_was_saved_or_pasted() {
        let text = seal("BFR", b"some bytes").unwrap();
        let (head, tail) = text.split_at(9);
        let utf16: String = text.chars().flat_map(|letter| [letter, '\0']).collect();
        for form in [
            format!("\u{feff}  {head}\r\n\t{tail}\r\n"),
            format!("<https://example.org/?lang=en#replay={text}&x=1>."),
            format!("\"{text}\""),
            format!("\u{fffd}\u{fffd}{utf16}"),
        ] {
            assert_eq!(open("BFR", &form).unwrap(), b"some bytes");
        }
    }
}
