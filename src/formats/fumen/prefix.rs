//! A fumen's prefix, such as `v115@`, which gives its version.

use crate::formats::Unreadable;
use crate::formats::pasted::is_gap;

/// Whether raw text starts with a prefix whose letter could pass for part of an escape.
pub fn starts(text: &[u8]) -> bool {
    matches!(
        text,
        [
            b'd' | b'D',
            b'0'..=b'9',
            b'0'..=b'9',
            b'0'..=b'9',
            b'@' | b'%',
            ..
        ]
    )
}

/// Finds the first prefix that can be read. Gives the rows of its version's field, and the text after it.
pub fn find(text: &[u8]) -> Result<(u32, &[u8]), Unreadable> {
    let mut refusal = Unreadable::Unknown;
    for at in (0..text.len()).filter(|&at| text[at] == b'@') {
        match version_at_end(&text[..at]) {
            Some(115) => return Ok((23, &text[at + 1..])),
            Some(110) => return Ok((21, &text[at + 1..])),
            Some(116..) => refusal = Unreadable::Newer,
            Some(_) => refusal = Unreadable::Older,
            None => {}
        }
    }
    Err(refusal)
}

/// A line can be wrapped within the prefix, but a space alone parts two words.
fn version_at_end(text: &[u8]) -> Option<u32> {
    let mut places = (0..text.len()).rev().filter(|&at| !is_gap(text[at]));
    let mut version = 0;
    for weight in [1, 10, 100] {
        version += weight * char::from(text[places.next()?]).to_digit(10)?;
    }
    let prefix = &text[places.next()?..];
    let is_one_word = !prefix.contains(&b' ') || prefix.contains(&b'\n');
    (is_one_word && b"vmdVMD".contains(&prefix[0])).then_some(version)
}
