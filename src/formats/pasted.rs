//! The one cleaner for text that was pasted, dropped, linked or read from a file.
//!
//! It undoes what links, chat programs and editors do to text on its way, in one pass.

/// What to make of a space. URL decoders turn `+` into one, and line wrapping adds others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spaces {
    /// It was a `+`, unless it is at either end of a line.
    PlusWithinLines,
    Plus,
    Ignored,
}

/// A no-break space, a zero-width space, an ideographic space and a byte order mark.
const INVISIBLE: [&str; 4] = ["\u{a0}", "\u{200b}", "\u{3000}", "\u{feff}"];

/// Undoes any depth of percent-encoding, and drops what is invisible or left by wrapping a line.
/// That includes `?`, with which fumen editors wrap theirs.
pub fn clean(text: &str, spaces: Spaces) -> String {
    let mut bytes = Vec::new();
    let mut line_start = false;
    for mut byte in text.bytes() {
        // A line can break within an escape, so escapes are decoded in what has been kept.
        while let [.., b'%', high] = *bytes
            && let (Some(high), Some(low)) = (hex_digit(high), hex_digit(byte))
        {
            bytes.truncate(bytes.len() - 2);
            byte = high << 4 | low;
        }
        match byte {
            b'\n' | b'\r' => {
                line_start = spaces == Spaces::PlusWithinLines;
                while line_start && bytes.last() == Some(&b' ') {
                    bytes.pop();
                }
            }
            b'?' | b'\t' => {}
            b' ' if line_start || spaces == Spaces::Ignored => {}
            0x80.. => {
                bytes.push(byte);
                match INVISIBLE
                    .iter()
                    .find(|blank| bytes.ends_with(blank.as_bytes()))
                {
                    Some(blank) => bytes.truncate(bytes.len() - blank.len()),
                    None => line_start = false,
                }
            }
            _ => {
                line_start = false;
                bytes.push(byte);
            }
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn hex_digit(digit: u8) -> Option<u8> {
    char::from(digit).to_digit(16).map(|value| value as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_decoded_to_any_depth_and_across_lines() {
        assert_eq!(clean("a%2540b%2\r\nBc%", Spaces::Plus), "a@b+c%");
    }

    #[test]
    fn invisible_characters_go_and_others_stay() {
        assert_eq!(
            clean("\u{feff}a\u{a0}%E2%80%8B\t中\u{3000}", Spaces::Plus),
            "a中"
        );
    }

    #[test]
    fn spaces_are_kept_as_asked() {
        let cleaned = [Spaces::Plus, Spaces::PlusWithinLines, Spaces::Ignored]
            .map(|spaces| clean("a b \n c", spaces));
        assert_eq!(cleaned, ["a b  c", "a bc", "abc"]);
    }
}
