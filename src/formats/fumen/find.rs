//! Finds a fumen's digits in whatever was pasted: a URL, a chat message or a file.

use super::digits;
use crate::formats::Unreadable;
use crate::formats::pasted::{Spaces, clean};

const PLUS: u8 = 62;

/// The rows of the version's field, and the value of each digit.
pub fn extract(text: &str, spaces: Spaces) -> Result<(u32, Vec<u8>), Unreadable> {
    let text = clean(text, spaces);
    let (rows, mut rest) = after_prefix(text.as_bytes())?;
    let mut values = Vec::new();
    let mut pending_spaces = 0;
    while let [byte, tail @ ..] = rest {
        if *byte == b' ' {
            pending_spaces += 1;
        } else if let Some(value) = digits::value(*byte) {
            // No fumen ends in `+`, so only spaces before a digit count.
            while pending_spaces > 0 {
                values.push(PLUS);
                pending_spaces -= 1;
            }
            values.push(value);
        } else if is_end(rest) {
            break;
        } else {
            return Err(Unreadable::IllegalCharacter);
        }
        rest = tail;
    }
    Ok((rows, values))
}

fn after_prefix(mut text: &[u8]) -> Result<(u32, &[u8]), Unreadable> {
    let mut refusal = Unreadable::Unknown;
    while let [letter, tail @ ..] = text {
        if matches!(letter.to_ascii_lowercase(), b'v' | b'm' | b'd') {
            match tail {
                [b'1', b'1', b'5', b'@', data @ ..] => return Ok((23, data)),
                [b'1', b'1', b'0', b'@', data @ ..] => return Ok((21, data)),
                [b'1', b'1', b'6'..=b'9', b'@', ..]
                | [b'1', b'2'..=b'9', b'0'..=b'9', b'@', ..]
                | [b'2'..=b'9', b'0'..=b'9', b'0'..=b'9', b'@', ..] => refusal = Unreadable::Newer,
                _ => {}
            }
        }
        text = tail;
    }
    Err(refusal)
}

/// Whether `rest` belongs to the text around the fumen.
fn is_end(rest: &[u8]) -> bool {
    matches!(
        rest,
        [b'&' | b'#' | b')' | b'[' | b']' | b'}' | b'<' | b'>' | b'"' | b'\'' | b'`', ..]
            | [b'.' | b',']
            // Curly quotes, CJK brackets and stops, and a full-width parenthesis.
            | [0xE2, 0x80, 0x98..=0x9F, ..]
            | [0xE3, 0x80, ..]
            | [0xEF, 0xBC, 0x89, ..]
    )
}
