//! What the player is told in the bar above the game.

use crate::formats::Unreadable;
use crate::i18n::{Catalogue, Message};
use crate::storage::Problem;
use crate::storage::database::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// It is about the last thing done, and goes when the player moves on.
    Passing(Message),
    /// It stays until it is dismissed or put right.
    Lasting(Message),
    Storage(Problem),
    Imported {
        added: usize,
        skipped: usize,
    },
    ExportedInParts(usize),
}

impl Notice {
    /// Why the player's text was refused.
    pub fn of_refusal(why: Unreadable) -> Message {
        match why {
            Unreadable::Unknown => Message::NotRecognised,
            Unreadable::CutOff => Message::CutOff,
            Unreadable::IllegalCharacter => Message::IllegalCharacter,
            Unreadable::Damaged => Message::Damaged,
            Unreadable::Newer => Message::Newer,
            Unreadable::Older => Message::Older,
            Unreadable::TooLarge => Message::TooLarge,
        }
    }

    pub fn is_passing(self) -> bool {
        !matches!(self, Self::Lasting(_) | Self::Storage(_))
    }

    pub fn text(self, words: &Catalogue) -> String {
        let message = match self {
            Self::Passing(message) | Self::Lasting(message) => message,
            Self::Storage(Problem::Everything) => Message::CannotSave,
            Self::Storage(Problem::Store) => Message::CannotSaveSettings,
            Self::Storage(Problem::Database(Failure::Refused)) => Message::NoDatabase,
            Self::Storage(Problem::Database(Failure::Full)) => Message::DatabaseFull,
            Self::Imported { added, skipped } => {
                return words.fill(
                    Message::Imported,
                    &[("added", &added), ("skipped", &skipped)],
                );
            }
            Self::ExportedInParts(files) => {
                return words.fill(Message::ExportedInParts, &[("files", &files)]);
            }
        };
        words.get(message).into()
    }
}
