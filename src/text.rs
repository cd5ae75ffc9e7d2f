//! Building and cutting strings without `format!`, `concat` or pattern searches, each of which adds to the download.

/// `parts` end to end.
pub fn join(parts: &[&str]) -> String {
    let mut text = String::new();
    push(&mut text, parts);
    text
}

pub fn push(text: &mut String, parts: &[&str]) {
    for part in parts {
        text.push_str(part);
    }
}

/// `parts` with `separator` between them.
pub fn separated(parts: &[&str], separator: &str) -> String {
    let mut text = String::new();
    for (index, part) in parts.iter().enumerate() {
        push(&mut text, &[if index == 0 { "" } else { separator }, part]);
    }
    text
}

/// `value` in base 10 or 16, with zeros in front up to `width` digits.
pub fn padded(value: u64, base: u64, width: u32) -> String {
    let mut text = if value >= base || width > 1 {
        padded(value / base, base, width.saturating_sub(1))
    } else {
        String::new()
    };
    text.push(b"0123456789abcdef"[(value % base) as usize & 15].into());
    text
}

pub fn digits(value: u64) -> String {
    padded(value, 10, 1)
}

/// What comes before and after the first `separator`, which is ASCII. Without one, all of `text` comes before.
pub fn cut(text: &str, separator: u8) -> (&str, &str) {
    let at = text
        .bytes()
        .position(|byte| byte == separator)
        .unwrap_or(text.len());
    (
        text.get(..at).unwrap_or_default(),
        text.get(at + 1..).unwrap_or_default(),
    )
}

/// The stretches of `text` between `separator`s, leaving out empty ones.
pub fn split(mut text: &str, separator: u8) -> Vec<&str> {
    let mut parts = Vec::new();
    while !text.is_empty() {
        let part;
        (part, text) = cut(text, separator);
        if !part.is_empty() {
            parts.push(part);
        }
    }
    parts
}

/// A whole number in decimal digits, if that is all that `text` holds.
pub fn whole(text: &str) -> Option<u64> {
    let fits = (1..=19).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    fits.then(|| {
        text.bytes()
            .fold(0, |value, digit| value * 10 + u64::from(digit - b'0'))
    })
}
