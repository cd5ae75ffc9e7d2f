//! What a field or slider holds, as a command.

use crate::app::Command;
use crate::app::activity::{EditCommand, ViewerCommand};
use crate::app::menu::MenuCommand;
use crate::engine::Kind;
use crate::settings::{Change, Slider};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Setting(Slider),
    /// The same, typed in milliseconds.
    Timing(Slider),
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
        let mut kinds = text
            .chars()
            .filter_map(|letter| Kind::from_letter(letter.to_ascii_uppercase()));
        Some(match self {
            Self::Setting(slider) => Command::Change(Change::Slide(slider, number?)),
            Self::Timing(slider) => Command::TypeTiming(slider, text.into()),
            Self::ReplayTime => Command::Viewer(ViewerCommand::Seek(number?)),
            Self::FumenPage => Command::Viewer(ViewerCommand::ShowPage(number?.try_into().ok()?)),
            Self::Queue => Command::Edit(EditCommand::Queue(kinds.collect())),
            Self::Hold => Command::Edit(EditCommand::Hold(kinds.next_back().into_iter().collect())),
            Self::Paste if text.is_empty() => return None,
            Self::Paste => Command::OpenText(text.into()),
        })
    }

    /// What to do when the focus leaves it.
    pub fn on_leaving(self) -> Option<Command> {
        matches!(self, Self::Timing(_)).then_some(Command::Menu(MenuCommand::EndTyping))
    }
}
