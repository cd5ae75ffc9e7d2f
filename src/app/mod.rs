//! The whole game as seen from outside: inputs go in, and a page, a picture and signals come out.
//! It knows nothing of the DOM, and reads no clock.

mod attributes;
mod bot;
mod clock;
mod command;
mod exchange;
mod flow;
mod journal;
mod keeping;
mod keyboard;
mod language;
mod news;
mod node;
mod pads;
mod panel;
mod pilot;
mod platform;
mod playback;
mod practice;
mod preferences;
mod records;
mod review;
mod saves;
mod scene;
mod screens;
mod session;
mod signal;
mod touch;
mod versus;
mod viewer;
mod words;

pub use command::Command;
pub use keyboard::{Key, Target};
pub use language::Language;
pub use node::Node;
pub use platform::{Platform, Room};
pub use saves::Store;
pub use signal::{Mix, Navigation, Signal};
pub use touch::Pointer;

use crate::engine::{CLASSIC, Game, Millis, Rules, Setup, SplitMix64};
use crate::formats::{Setting, Settings, report};
use crate::input::{Device, Finger, Labels, pad::Pad};
use crate::play::{Contest, Fault, Recording};
use crate::view::{Wake, sooner};
use attributes::Attributes;
use exchange::Shared;
use news::{Callout, Standing};
use panel::{Panel, Rebinding};
use practice::Editor;
use records::Records;
use saves::{Saves, Trouble};
use session::{Session, Stage};
use viewer::Viewer;
use words::Word;

/// Waking this much later than asked means that the machine slept or stalled, which counts as a pause.
const LONG_GAP: Millis = 1000;

pub struct App {
    pub platform: Platform,
    pub labels: Labels,
    pub signals: Vec<Signal>,
    now: Millis,
    random: SplitMix64,
    attributes: Attributes,
    muted: bool,

    saves: Saves,
    settings: Settings,
    records: Records,

    device: Device,
    fingers: Vec<Finger>,
    pads: Vec<Pad>,

    session: Session,
    /// In a match, the session on the right, and both games of each earlier round.
    rival: Option<Box<Session>>,
    rounds: Vec<Recording>,
    /// The number of the latest request to the bot.
    question: u32,
    /// A demo has stopped only because it is out of sight.
    dozing: bool,
    viewer: Option<Box<Viewer>>,
    /// The review from which the game in play was tried again.
    shelved: Option<Box<Viewer>>,
    editor: Option<Editor>,
    /// The fault that the drill has put back.
    drill: Option<Fault>,
    /// One for each well.
    callouts: [Option<Callout>; 2],
    standing: Option<Standing>,
    /// For screen readers.
    announcement: String,
    /// Stays until the player dismisses it.
    notice: Option<Word>,
    /// A bit for each kind of [`Trouble`] that the player has been told of.
    told: u8,

    panel: Option<Panel>,
    rebinding: Option<Rebinding>,
    trial: Option<Box<Session>>,
    shared: Shared,
}

impl App {
    pub fn new(
        platform: Platform,
        store: Option<Box<dyn Store>>,
        entropy: u64,
        now: Millis,
    ) -> Self {
        let mut saves = Saves::default();
        saves.store = store;
        Self {
            platform,
            labels: Labels::default(),
            signals: Vec::new(),
            now,
            random: SplitMix64::new(entropy),
            attributes: Attributes::default(),
            muted: false,
            saves,
            settings: Settings::default(),
            records: Records::default(),
            device: Device::Keyboard,
            fingers: Vec::new(),
            pads: Vec::new(),
            session: Session::new(Contest::Classic, Setup::new(&CLASSIC, 0)),
            rival: None,
            rounds: Vec::new(),
            question: 0,
            dozing: false,
            shelved: None,
            callouts: [None, None],
            standing: None,
            announcement: String::new(),
            notice: None,
            panel: None,
            rebinding: None,
            trial: None,
            viewer: None,
            editor: None,
            drill: None,
            told: 0,
            shared: Shared::default(),
        }
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    /// The game on show.
    fn game(&self) -> &Game {
        self.viewer
            .as_deref()
            .map_or(self.session.game(), Viewer::game)
    }

    fn rules(&self) -> &'static Rules {
        self.game().rules()
    }

    fn say(&self, word: Word) -> &'static str {
        self.language().say(word)
    }

    fn fill(&self, word: Word, values: &[&str]) -> String {
        self.language().fill(word, values)
    }

    /// Moves on to `now`. Events can arrive out of order, so an earlier time counts as the present.
    pub fn tick(&mut self, now: Millis) {
        if let Some(wake) = self.wake().filter(|&wake| now > wake + LONG_GAP) {
            self.now = self.now.max(wake);
            self.catch_up();
            self.interrupt();
        }
        self.now = self.now.max(now);
        for callout in &mut self.callouts {
            callout.take_if(|callout| callout.until <= self.now);
        }
        self.catch_up();
    }

    /// Call after any input, before reading the page.
    pub fn settle(&mut self) {
        if self.is_demo() && self.viewer.is_none() && self.panel.is_none() {
            // A demo is silent, to screen readers too.
            self.signals
                .retain(|signal| !matches!(signal, Signal::Play(_)));
            self.announcement.clear();
        }
        if let Some(trouble) = self
            .saves
            .trouble
            .take()
            .filter(|&trouble| self.told >> trouble as u8 & 1 == 0)
        {
            self.told |= 1 << trouble as u8;
            self.notice = Some(match trouble {
                Trouble::CannotSave => Word::CannotSave,
                Trouble::Full => Word::StoreFull,
                Trouble::Damaged => Word::StoreDamaged,
                Trouble::Newer => Word::StoreNewer,
            });
        }
    }

    /// When to call [`App::tick`] next, failing any input. A time that has come asks for every frame.
    pub fn wake(&self) -> Wake {
        let effects = |session: &Session| session.effects_wake(self.now);
        let rival = self.rival.as_deref().and_then(effects);
        [effects(&self.session), rival, self.pad_wake()]
            .into_iter()
            .fold(self.page_wake(), sooner)
    }

    /// Until this time, failing any input, a tick changes the picture alone.
    pub fn page_wake(&self) -> Wake {
        let trial = self.trial.as_ref().and_then(|trial| trial.wake(self.now));
        let rival = self.rival.as_ref().and_then(|rival| rival.wake(self.now));
        let callout = |seat: usize| self.callouts[seat].as_ref().map(|callout| callout.until);
        let playback = self
            .viewer
            .as_ref()
            .and_then(|viewer| viewer.playback()?.wake());
        [
            self.session.wake(self.now),
            trial,
            rival,
            callout(0),
            callout(1),
            playback,
        ]
        .into_iter()
        .fold(None, sooner)
    }

    /// The element's `state()`, as JSON.
    pub fn state(&self) -> String {
        match &self.viewer {
            Some(viewer) => report::state(viewer.game(), viewer.phase(), true),
            None => report::state(
                self.game(),
                self.session.phase(),
                self.session.stage() != Stage::Ready,
            ),
        }
    }

    pub fn mix(&self) -> Mix {
        let (music, effects) = (
            self.settings.get(Setting::Music),
            self.settings.get(Setting::Effects),
        );
        Mix {
            muted: self.muted,
            music_plays: self.session.is_running() && !self.is_demo(),
            music,
            effects,
        }
    }
}
