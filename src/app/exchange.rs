//! Replays, fumens and exported data on their way in and out.

use super::panel::Panel;
use super::records::Records;
use super::viewer::Viewer;
use super::words::Word;
use super::{App, Signal};
use crate::formats::{Backup, Unreadable, date, fumen, replay};
use crate::text::join;

/// What the Share page offers. A text that cannot be made is empty.
#[derive(Clone, Debug, Default)]
pub struct Shared {
    pub replay: String,
    pub link: String,
    pub fumen: String,
}

/// Browsers and chat programs cut longer links short.
const LONGEST_LINK: usize = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExchangeCommand {
    /// Watch the game on show.
    WatchThis,
    /// Watch a stored game.
    Watch(u64),
    Share,
    CopyLink,
    CopyFumen,
    SaveReplay,
    /// Open the text that comes with the command.
    OpenText,
    PickFile,
    Export,
}

impl App {
    pub(super) fn exchange(&mut self, command: ExchangeCommand, value: &str) {
        let signal = match command {
            ExchangeCommand::WatchThis => return self.watch(&self.replay_on_show()),
            ExchangeCommand::Watch(id) => {
                return self.watch(&self.saves.replay(id).unwrap_or_default());
            }
            ExchangeCommand::Share => return self.share(),
            ExchangeCommand::OpenText if value.is_empty() => return,
            ExchangeCommand::OpenText => return self.open_text(value),
            ExchangeCommand::CopyLink => Signal::Copy(self.shared.link.clone()),
            ExchangeCommand::CopyFumen => Signal::Copy(self.shared.fumen.clone()),
            ExchangeCommand::SaveReplay => self.download("replay", self.shared.replay.clone()),
            ExchangeCommand::PickFile => Signal::PickFile,
            ExchangeCommand::Export => match self.backup().write() {
                Ok(text) => self.download("export", text),
                Err(why) => return self.complain(why),
            },
        };
        self.signals.push(signal);
    }

    fn download(&self, kind: &str, text: String) -> Signal {
        Signal::Download {
            name: join(&[
                "brickfall-",
                kind,
                "-",
                &date::iso((self.platform.date)()),
                ".txt",
            ]),
            text,
        }
    }

    fn replay_on_show(&self) -> String {
        let recordings = self
            .viewer
            .as_deref()
            .map_or_else(|| self.recordings(), Viewer::recordings);
        replay::write(&recordings)
            .ok()
            .filter(|_| !recordings.is_empty())
            .unwrap_or_default()
    }

    fn share(&mut self) {
        self.open_panel(Panel::Share);
        let replay = self.replay_on_show();
        let linkable = (1..LONGEST_LINK).contains(&replay.len());
        let link = if linkable {
            join(&[&self.attributes.share_url, "#replay=", &replay])
        } else {
            String::new()
        };
        self.shared = Shared {
            replay,
            link,
            fumen: fumen::write(self.game()).unwrap_or_default(),
        };
    }

    fn watch(&mut self, text: &str) {
        match self.open_replay(text) {
            Ok(()) => {
                self.resume();
                self.signals.push(Signal::Focus);
            }
            Err(why) => self.complain(if text.is_empty() {
                Unreadable::Damaged
            } else {
                why
            }),
        }
    }

    pub(super) fn open_replay(&mut self, text: &str) -> Result<(), Unreadable> {
        replay::read(text).map(|games| self.view(Viewer::replay(games, 0)))
    }

    pub(super) fn open_fumen(&mut self, text: &str) -> Result<(), Unreadable> {
        fumen::read(text).map(|pages| self.view(Viewer::fumen(pages)))
    }

    /// Opens whatever the player pasted, dropped or picked. If it is refused, nothing changes.
    pub fn open_text(&mut self, text: &str) {
        let mut result = Err(Unreadable::Unknown);
        self.notice = None;
        for open in [Self::open_replay, Self::import, Self::open_fumen] {
            if result == Err(Unreadable::Unknown) {
                result = open(self, text);
            }
        }
        match result {
            Ok(()) => self.signals.push(Signal::Focus),
            Err(why) => self.complain(why),
        }
    }

    pub fn complain(&mut self, why: Unreadable) {
        self.notice = Some(match why {
            Unreadable::Unknown => Word::NotRecognised,
            Unreadable::CutOff => Word::CutOff,
            Unreadable::IllegalCharacter => Word::IllegalCharacter,
            Unreadable::Damaged => Word::Damaged,
            Unreadable::Newer => Word::Newer,
            Unreadable::TooLarge => Word::TooLarge,
        });
    }

    /// The browser has said whether it copied what it was asked to.
    pub fn copied(&mut self, done: bool) {
        self.notice = Some(if done { Word::Copied } else { Word::CannotCopy });
    }

    fn backup(&mut self) -> Backup {
        self.load_settings();
        let mut backup = Backup {
            settings: self.settings.clone(),
            games: Vec::new(),
        };
        for game in Records::load(&mut self.saves).games {
            // One damaged replay must not make the whole file unreadable.
            backup.games.push((
                game,
                self.saves
                    .replay(game.id)
                    .filter(|text| replay::check(text).is_ok())
                    .unwrap_or_default(),
            ));
        }
        backup
    }

    fn import(&mut self, text: &str) -> Result<(), Unreadable> {
        let backup = Backup::read(text)?;
        for (game, replay) in &backup.games {
            self.saves.import_game(game, replay);
        }
        self.change_settings(&mut |settings| settings.merge(&backup.settings));
        self.records = Records::load(&mut self.saves);
        self.notice = Some(Word::Imported);
        Ok(())
    }
}
