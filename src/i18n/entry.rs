//! A catalogue's lines: `Key = text`, or `Key.form = text` for each form of a plural. `#` starts a comment.

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub key: &'a str,
    /// The plural category, such as `one`.
    pub form: Option<&'a str>,
    pub text: &'a str,
}

pub fn entries(catalogue: &str) -> impl Iterator<Item = Entry<'_>> {
    let lines = catalogue.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| {
        let (name, text) = line.split_once('=')?;
        let mut name = name.trim().split('.');
        Some(Entry {
            key: name.next()?,
            form: name.next(),
            text: text.trim(),
        })
    })
}

/// In order. The forms of a plural stand together.
pub fn keys(catalogue: &str) -> Vec<&str> {
    let mut keys: Vec<_> = entries(catalogue).map(|entry| entry.key).collect();
    keys.dedup();
    keys
}
