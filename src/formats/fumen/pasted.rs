//! Finds a fumen's digits in whatever was pasted: a URL, a chat message or a file.

use super::digits;
use crate::formats::Unreadable;

const PLUS: u8 = 62;

/// What to make of a space among the digits. URL decoders turn `+` into one, and line wrapping adds others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spaces {
    /// It was a `+`, unless it is at either end of a line.
    PlusWithinLines,
    Plus,
    Ignored,
}

/// The rows of the version's field, and the value of each digit.
pub fn extract(text: &str, spaces: Spaces) -> Result<(u32, Vec<u8>), Unreadable> {
    let text = unwrap(text, spaces);
    let (rows, mut rest) = after_prefix(&text)?;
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

/// Undoes any depth of percent-encoding, and drops what wrapping a line leaves behind.
fn unwrap(text: &str, spaces: Spaces) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut line_start = false;
    for mut byte in text.bytes() {
        while let [.., b'%', high] = *bytes
            && let (Some(high), Some(low)) = (hex(high), hex(byte))
        {
            bytes.truncate(bytes.len() - 2);
            byte = high << 4 | low;
        }
        match (&*bytes, byte) {
            (_, b'\n' | b'\r') => {
                line_start = spaces == Spaces::PlusWithinLines;
                while line_start && bytes.last() == Some(&b' ') {
                    bytes.pop();
                }
            }
            (_, b'?' | b'\t') => {}
            (_, b' ') if line_start || spaces == Spaces::Ignored => {}
            // A no-break space; then a zero-width space, an ideographic space and a byte order mark.
            ([.., 0xC2], 0xA0) => bytes.truncate(bytes.len() - 1),
            ([.., 0xE2, 0x80], 0x8B) | ([.., 0xE3, 0x80], 0x80) | ([.., 0xEF, 0xBB], 0xBF) => {
                bytes.truncate(bytes.len() - 2);
            }
            _ => {
                line_start = false;
                bytes.push(byte);
            }
        }
    }
    bytes
}

pub fn hex(digit: u8) -> Option<u8> {
    char::from(digit).to_digit(16).map(|value| value as u8)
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
