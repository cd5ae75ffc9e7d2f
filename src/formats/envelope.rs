//! Bytes as URL-safe text that knows when it is cut off or damaged.
//!
//! `BF`, a letter for the kind, a digit for the version, the whole text's length in 7 hex digits, the bytes in
//! base64url, and a CRC-32 of all that in 8 hex digits. Every later version keeps this frame.

use super::Unreadable;
use super::pasted::{self, Spaces};
use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// The most text that is read or written, in bytes.
pub const MAX_TEXT: usize = 32_000_000;
const VERSION: &str = "1";
const HEADER: usize = 11;
const CHECKSUM: usize = 8;

fn checksum(text: &str) -> String {
    let crc = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", crc.checksum(text.as_bytes()))
}

/// `kind` is the first three letters.
pub fn seal(kind: &str, bytes: &[u8]) -> Result<String, Unreadable> {
    let body = Base64UrlUnpadded::encode_string(bytes);
    let length = HEADER + body.len() + CHECKSUM;
    if length > MAX_TEXT {
        return Err(Unreadable::TooLarge);
    }
    let signed = format!("{kind}{VERSION}{length:07x}{body}");
    Ok(format!("{signed}{}", checksum(&signed)))
}

/// Opens the text itself, or a link with a parameter that holds it.
pub fn open(kind: &str, text: &str) -> Result<Vec<u8>, Unreadable> {
    if text.len() > 2 * MAX_TEXT {
        return Err(Unreadable::TooLarge);
    }
    // The checksum vouches for the result, so whatever cannot be part of the text can be dropped.
    let mut text = pasted::clean(text, Spaces::Ignored);
    text.retain(|letter| letter.is_ascii_graphic());
    let text = text
        .split('=')
        .skip(1)
        .chain([text.as_str()])
        .map(|part| part.trim_start_matches(['"', '\'', '<', '(', '[', '`']))
        .find(|part| part.starts_with(kind))
        .ok_or(Unreadable::Unknown)?;

    let length = text.get(kind.len() + 1..HEADER).ok_or(Unreadable::CutOff)?;
    let length = match usize::from_str_radix(length, 16) {
        Ok(length) if length > MAX_TEXT => return Err(Unreadable::TooLarge),
        Ok(length) if length >= HEADER + CHECKSUM => length,
        _ => return Err(Unreadable::Damaged),
    };
    let part = |range| text.get(range).ok_or(Unreadable::CutOff);
    let end = length - CHECKSUM;
    if checksum(part(0..end)?) != part(end..length)? {
        return Err(Unreadable::Damaged);
    }
    if part(kind.len()..kind.len() + 1)? != VERSION {
        return Err(Unreadable::Newer);
    }
    Base64UrlUnpadded::decode_vec(part(HEADER..end)?).map_err(|_| Unreadable::IllegalCharacter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_is_the_standard_crc_32() {
        assert_eq!(checksum("123456789"), "cbf43926");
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
            open("BFR", &[signed, &checksum(signed)].concat()),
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
            format!("https://example.org/?to=%2F%23replay%3D{text}"),
            format!("\u{fffd}\u{fffd}{utf16}"),
        ] {
            assert_eq!(open("BFR", &form).unwrap(), b"some bytes");
        }
    }
}
