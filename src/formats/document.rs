//! The shape of everything stored: a line `brickfall KIND VERSION`, lines of `key value`, and a line `end`.

use super::Unreadable;

/// The version of every kind of document that this release writes.
const VERSION: u64 = 1;

pub struct Writer(String);

impl Writer {
    pub fn new(kind: &str) -> Self {
        Self(format!("brickfall {kind} {VERSION}\n"))
    }

    pub fn text(&mut self, key: &str, value: &str) -> &mut Self {
        self.0 += &format!("{key} {value}\n");
        self
    }

    pub fn number(&mut self, key: &str, value: u64) -> &mut Self {
        self.text(key, &value.to_string())
    }

    pub fn finish(&self) -> String {
        format!("{}end\n", self.0)
    }
}

/// The keys and values between a document's first line and its last.
pub struct Document<'a>(pub Vec<(&'a str, &'a str)>);

impl<'a> Document<'a> {
    pub fn read(text: &'a str, kind: &str) -> Result<Self, Unreadable> {
        let mut lines = text.split('\n').filter(|line| !line.is_empty());
        let version = lines.next().and_then(|header| {
            let number = header.strip_prefix(&format!("brickfall {kind} "))?;
            number.parse().ok()
        });
        let mut pairs: Vec<_> = lines
            .map(|line| line.split_once(' ').unwrap_or((line, "")))
            .collect();
        match version {
            Some(VERSION) if pairs.pop() == Some(("end", "")) => Ok(Self(pairs)),
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        let pair = self.0.iter().find(|pair| pair.0 == key)?;
        Some(pair.1)
    }

    pub fn number(&self, key: &str) -> Result<u64, Unreadable> {
        let number = self.text(key).and_then(|text| text.parse().ok());
        number.ok_or(Unreadable::Damaged)
    }
}
