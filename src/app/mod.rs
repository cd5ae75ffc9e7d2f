//! The whole game as seen from outside: inputs go in, and a page, a picture and signals come out.
//! It knows nothing of the DOM, and reads no clock.

mod attributes;
mod clock;
mod keyboard;
mod node;
mod screens;
mod session;
mod signal;
mod words;

pub use keyboard::Key;
pub use node::Node;
pub use signal::Signal;
pub use words::Language;

use crate::engine::{Action, CLASSIC, EventKind, MAX_WHOLE, Millis, Rules, Setup, SplitMix64};
use crate::formats::report::{self, Json};
use crate::view::{Layout, Look, Options, Picture, Sound, Wake};
use attributes::Attributes;
use session::{Session, Stage};

/// Waking this much later than asked means that the machine slept or stalled, which counts as a pause.
const LONG_GAP: Millis = 1000;

/// What a control on the page asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Proceed,
    TogglePause,
    ToggleMute,
    ChooseRules(&'static Rules),
}

/// The room for the well and its cards.
#[derive(Clone, Copy, Debug, Default)]
pub struct Room {
    /// In device pixels.
    pub width: i32,
    pub height: i32,
    /// Device pixels to a million CSS pixels.
    pub ratio: i32,
}

pub struct App {
    pub room: Room,
    pub options: Options,
    pub signals: Vec<Signal>,
    pub muted: bool,
    browser_language: Language,
    attributes: Attributes,
    seeds: SplitMix64,
    session: Session,
    now: Millis,
}

impl App {
    pub fn new(entropy: u64, browser_language: Language, now: Millis) -> Self {
        Self {
            room: Room::default(),
            options: Options::default(),
            signals: Vec::new(),
            muted: false,
            browser_language,
            attributes: Attributes::default(),
            seeds: SplitMix64::new(entropy),
            session: Session::new(&Setup::new(&CLASSIC, 0)),
            now,
        }
    }

    /// Shows the start screen of what the attributes ask for.
    pub fn open(&mut self) {
        self.command(Command::ChooseRules(
            self.attributes.rules.unwrap_or(&CLASSIC),
        ));
    }

    fn deal(&mut self, rules: &'static Rules) {
        let seed = self
            .attributes
            .seed
            .unwrap_or_else(|| self.seeds.next_u64() & MAX_WHOLE);
        self.session = Session::new(&Setup::new(rules, seed));
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    fn rules(&self) -> &'static Rules {
        self.session.game.rules()
    }

    fn language(&self) -> Language {
        self.attributes.language.unwrap_or(self.browser_language)
    }

    /// Moves on to `now`. Events can arrive out of order, so an earlier time counts as the present.
    pub fn tick(&mut self, now: Millis) {
        if let Some(wake) = self.wake().filter(|&wake| now > wake + LONG_GAP) {
            self.now = self.now.max(wake);
            self.catch_up();
            self.pause();
        }
        self.now = self.now.max(now);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        for event in self.session.advance(self.now, self.options) {
            self.signals.extend(
                Sound::of_event(event.kind, Look::of(self.rules()))
                    .into_iter()
                    .flatten()
                    .map(Signal::Play),
            );
            match event.kind {
                EventKind::Lock(_) => self.emit("lock", report::event(event)),
                EventKind::Clear(_) => self.emit("clear", report::event(event)),
                EventKind::Over(_) => self.emit("over", report::event(event)),
                _ => {}
            }
        }
    }

    fn emit(&mut self, name: &'static str, mut detail: Json) {
        let game = &self.session.game;
        report::totals(
            detail
                .text("rules", game.rules().name())
                .text("mode", game.mode().name()),
            game,
        );
        self.signals.push(Signal::Event(name, detail));
    }

    fn emit_now(&mut self, name: &'static str) {
        let mut detail = Json::default();
        detail.number("time", self.session.game.time());
        self.emit(name, detail);
    }

    pub fn command(&mut self, command: Command) {
        match command {
            Command::Proceed => self.proceed(),
            Command::TogglePause => self.toggle_pause(),
            Command::ToggleMute => self.muted = !self.muted,
            Command::ChooseRules(rules) => {
                self.deal(rules);
                self.session.begin_sweep(self.now, self.options);
            }
        }
    }

    /// Does what the mask offers.
    fn proceed(&mut self) {
        if self.session.accepts_start(self.now) {
            self.start();
        }
    }

    /// Starts a game if none is going, or resumes a paused one.
    pub fn start(&mut self) {
        match self.session.stage() {
            Stage::Ready => {
                self.session.run(self.now);
                self.signals.push(Signal::RewindMusic);
                self.emit_now("start");
            }
            Stage::Over => self.restart(),
            Stage::Paused | Stage::Playing => self.resume(),
        }
    }

    pub fn restart(&mut self) {
        self.deal(self.rules());
        self.start();
    }

    pub fn pause(&mut self) {
        if self.session.stage() == Stage::Playing {
            self.session.pause(self.now);
            self.emit_now("pause");
        }
    }

    pub fn resume(&mut self) {
        if self.session.stage() == Stage::Paused {
            self.session.run(self.now);
        }
    }

    fn toggle_pause(&mut self) {
        if self.session.stage() == Stage::Paused {
            self.resume()
        } else {
            self.pause()
        }
    }

    pub fn press(&mut self, source: &str, action: Action) {
        if self.session.stage() == Stage::Playing && self.rules().allows(action) {
            self.session.press(source, action, self.now);
            self.signals
                .extend(Sound::of_press(action, Look::of(self.rules())).map(Signal::Play));
            self.catch_up();
        }
    }

    pub fn release(&mut self, source: &str) {
        self.session.release(source, self.now);
    }

    /// The element's `state()`, as JSON.
    pub fn state(&self) -> String {
        report::state(
            &self.session.game,
            self.session.phase(),
            self.session.stage() != Stage::Ready,
        )
    }

    pub fn wants_music(&self) -> bool {
        self.session.stage() == Stage::Playing
    }

    /// When to call [`App::tick`] next, failing any input. A time that has come asks for every frame.
    pub fn wake(&self) -> Wake {
        self.session.wake(self.now)
    }

    fn layout(&self) -> Layout {
        Layout::fit(self.rules(), self.room.width, self.room.height)
    }

    pub fn picture(&self) -> Picture {
        let layout = self.layout();
        let mut picture = Picture {
            width: layout.bounds().right(),
            height: layout.bounds().bottom(),
            marks: Vec::new(),
        };
        self.session
            .view(layout, self.options, self.now)
            .draw(&mut picture);
        picture
    }
}
