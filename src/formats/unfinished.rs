//! The head of a game that is still being played. Its earlier inputs are stored apart, in parts that never change.

use super::Unreadable;
use super::document::{Document, Writer};
use crate::engine::Millis;
use crate::play::Contest;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub contest: Contest,
    /// When it was last saved, in milliseconds since 1970.
    pub date: Millis,
    pub unaided: bool,
    /// How many parts come before `tail`.
    pub parts: u64,
    /// A replay of the inputs since the last part, or of a whole match.
    pub tail: String,
}

impl Unfinished {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let document = Document::read(text, "unfinished")?;
        Ok(Self {
            contest: document
                .text("contest")
                .and_then(Contest::named)
                .ok_or(Unreadable::Damaged)?,
            date: document.number("date")?,
            unaided: document.number("unaided")? != 0,
            parts: document.number("parts")?,
            tail: document.text("tail").ok_or(Unreadable::Damaged)?.into(),
        })
    }

    pub fn write(&self) -> String {
        Writer::new("unfinished")
            .text("contest", self.contest.name())
            .number("date", self.date)
            .number("unaided", self.unaided.into())
            .number("parts", self.parts)
            .text("tail", &self.tail)
            .finish()
    }
}
