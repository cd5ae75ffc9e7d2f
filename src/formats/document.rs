//! The shape of everything stored: a line `brickfall KIND VERSION`, lines of `key value`, and a line `end`.

use super::Unreadable;
use crate::text::{cut, digits, join, push, split, whole};

/// The version of every kind of document that this release writes.
const VERSION: u64 = 1;

pub struct Writer(String);

impl Writer {
    pub fn new(kind: &str) -> Self {
        Self(join(&["brickfall ", kind, " ", &digits(VERSION), "\n"]))
    }

    pub fn text(&mut self, key: &str, value: &str) -> &mut Self {
        push(&mut self.0, &[key, " ", value, "\n"]);
        self
    }

    pub fn number(&mut self, key: &str, value: u64) -> &mut Self {
        self.text(key, &digits(value))
    }

    pub fn finish(&self) -> String {
        join(&[&self.0, "end\n"])
    }
}

/// The lines of a document between its first and last.
pub struct Document<'a>(Vec<&'a str>);

impl<'a> Document<'a> {
    pub fn read(text: &'a str, kind: &str) -> Result<Self, Unreadable> {
        let (header, body) = cut(text, b'\n');
        let mut lines = split(body, b'\n');
        match header
            .strip_prefix(join(&["brickfall ", kind, " "]).as_str())
            .and_then(whole)
        {
            Some(VERSION) if lines.pop() == Some("end") => Ok(Self(lines)),
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.0
            .iter()
            .map(|line| cut(line, b' '))
            .find(|line| line.0 == key)
            .map(|line| line.1)
    }

    pub fn number(&self, key: &str) -> Result<u64, Unreadable> {
        self.text(key).and_then(whole).ok_or(Unreadable::Damaged)
    }
}
