//! What a field or slider holds, as a command.

use crate::app::Command;
use crate::app::activity::{EditCommand, ViewerCommand};
use crate::engine::Kind;
use crate::settings::{Change, Slider};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Setting(Slider),
    ReplayTime,
    FumenPage,
    Queue,
    Hold,
    /// Where a replay or a fumen is pasted.
    Paste,
}

impl Field {
    /// Gives nothing for text that means nothing there.
    pub fn command(self, text: &str) -> Option<Command> {
        let number = if text.is_empty() {
            Some(0)
        } else {
            text.parse::<u64>().ok()
        };
        let kinds = || {
            text.chars()
                .filter_map(|letter| Kind::from_letter(letter.to_ascii_uppercase()))
                .collect()
        };
        Some(match self {
            Self::Setting(slider) => Command::Change(Change::Slide(slider, number?)),
            Self::ReplayTime => Command::Viewer(ViewerCommand::Seek(number?)),
            Self::FumenPage => Command::Viewer(ViewerCommand::ShowPage(number?.try_into().ok()?)),
            Self::Queue => Command::Edit(EditCommand::Queue(kinds())),
            Self::Hold => Command::Edit(EditCommand::Hold(kinds())),
            Self::Paste if text.is_empty() => return None,
            Self::Paste => Command::OpenText(text.into()),
        })
    }
}
