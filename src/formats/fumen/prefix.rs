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

/// Finds the first prefix that can be read, passing over one that is only mentioned in a sentence if another follows.
/// Gives the rows of its version's field, and the text after it.
pub fn find(text: &[u8]) -> Result<(u32, &[u8]), Unreadable> {
    let mut found = Err(Unreadable::Unknown);
    for at in (0..text.len()).filter(|&at| text[at] == b'@') {
        let (rest, is_open) = (&text[at + 1..], found.is_err());
        let rows = match version_at_end(&text[..at]) {
            Some(115) => Ok(23),
            Some(110) => Ok(21),
            Some(116..) => Err(Unreadable::Newer),
            Some(_) => Err(Unreadable::Older),
            None => continue,
        };
        match rows {
            Ok(rows) if !rest.starts_with(b" ") => return Ok((rows, rest)),
            _ if is_open => found = rows.map(|rows| (rows, rest)),
            _ => {}
        }
    }
    found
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_that_is_only_mentioned_gives_way_to_a_later_one() {
        assert_eq!(find(b"I use v115@ codes: v110@7e"), Ok((21, &b"7e"[..])));
        assert_eq!(
            find(b"v115@ bh or v105@7e"),
            Ok((23, &b" bh or v105@7e"[..]))
        );
    }
}
