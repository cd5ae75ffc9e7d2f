//! The one cleaner for text that was pasted, dropped, linked or read from a file.
//!
//! It undoes what links, chat programs and editors do to text on its way, in one pass.

/// A no-break space, a zero-width space, an ideographic space and a byte order mark.
const INVISIBLE: [&str; 4] = ["\u{a0}", "\u{200b}", "\u{3000}", "\u{feff}"];

/// Whether cleaned text has this only where a line may have been wrapped or a word ended. Fumen editors wrap with `?`.
pub fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'?')
}

/// Undoes any depth of percent-encoding. Any line break becomes `\n`, and anything invisible but a space a tab.
///
/// No escape takes in the start of what `starts_data` recognises, so the `%` of "100% BFR1…" stays as it is.
pub fn clean(text: &str, starts_data: impl Fn(&[u8]) -> bool) -> Vec<u8> {
    let text = text.as_bytes();
    let mut bytes = Vec::with_capacity(text.len());
    for (at, &(mut byte)) in text.iter().enumerate() {
        if is_in_escape(&bytes) && starts_data(&text[at..]) {
            bytes.push(b'\t');
        }
        // A line can break within an escape, so escapes are decoded in what has been kept.
        while let [.., b'%', high] = *bytes
            && let (Some(high), Some(low)) = (hex_digit(high), hex_digit(byte))
        {
            bytes.truncate(bytes.len() - 2);
            byte = high << 4 | low;
        }
        if byte == b'\r' {
            byte = b'\n';
        } else if let Some(start) = start_of_invisible(&bytes, byte) {
            bytes.truncate(start);
            byte = b'\t';
        }
        let may_be_in_character = bytes.last().is_some_and(|last| !last.is_ascii());
        if !(is_gap(byte) && (may_be_in_character || is_in_escape(&bytes))) {
            bytes.push(byte);
        }
    }
    bytes
}

fn is_in_escape(bytes: &[u8]) -> bool {
    match bytes {
        [.., b'%'] => true,
        [.., b'%', high] => high.is_ascii_hexdigit(),
        _ => false,
    }
}

/// If `next` completes an invisible character, where that starts.
fn start_of_invisible(bytes: &[u8], next: u8) -> Option<usize> {
    if next.is_ascii() {
        return None;
    }
    INVISIBLE.iter().find_map(|blank| {
        let head = blank.as_bytes().strip_suffix(&[next])?;
        Some(bytes.strip_suffix(head)?.len())
    })
}

fn hex_digit(digit: u8) -> Option<u8> {
    char::from(digit).to_digit(16).map(|value| value as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cleaned(text: &str) -> String {
        String::from_utf8(clean(text, |rest| rest.starts_with(b"BFR"))).unwrap()
    }

    #[test]
    fn escapes_are_decoded_to_any_depth_and_across_lines() {
        assert_eq!(cleaned("a%2540b%2\r\n Bc%"), "a@b+c%");
    }

    #[test]
    fn invisible_characters_become_tabs_and_others_stay() {
        assert_eq!(cleaned("\u{feff}a\u{a0}%E2\n%80%8B中b\r"), "\ta\t\t中b\n");
    }

    #[test]
    fn no_escape_takes_in_the_start_of_the_data() {
        assert_eq!(cleaned("100% BFR %aBFR %25BFR"), "100%\tBFR %a\tBFR %\tBFR");
    }
}
