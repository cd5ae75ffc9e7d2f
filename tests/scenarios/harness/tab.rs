//! One app, with a clock that moves only when told, and the bot and the server that answer it.

use super::{Screen, Storage};
use brickfall::engine::{Game, Millis};
use brickfall::internals::database::{self, RequestId};
use brickfall::internals::{
    App, Call, Command, HostEvent, JobId, Language, Platform, Room, SCREENS, Signal, Sound,
    Summary, page,
};
use brickfall::jobs::{Job, Reply, Request};
use std::cell::Cell;

const FRAME: Millis = 16;
/// Noon on 14 March 2027.
const FIRST_DATE: Millis = 1_805_025_600_000;

thread_local! {
    /// Every tab of a test shares the calendar.
    static DATE: Cell<Millis> = const { Cell::new(FIRST_DATE) };
}

/// What becomes of a request to the bot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bot {
    /// It is answered before any time passes.
    Instant,
    /// It waits in [`Tab::jobs`].
    Busy,
    Broken,
}

pub struct Tab {
    pub app: App,
    pub storage: Storage,
    pub bot: Bot,
    /// Whether a language can be fetched.
    pub online: bool,
    /// The requests that are neither answered nor cancelled.
    pub jobs: Vec<(JobId, Request)>,
    /// Everything that the app has asked of the browser.
    pub signals: Vec<Signal>,
    /// The database's requests wait in [`Tab::transactions`].
    pub database_is_busy: bool,
    pub transactions: Vec<(RequestId, database::Request)>,
    /// Those that a reload would find.
    pub attributes: String,
    /// How many history entries the game's own page has added, up to the one on show.
    pub entries: usize,
    lock: Option<u64>,
    now: Millis,
}

impl Tab {
    /// An element in a new browser. `attributes` are as in `"rules=modern seed=7 remember"`.
    pub fn open(attributes: &str) -> Self {
        Self::open_on(&Storage::default(), attributes)
    }

    pub fn open_on(storage: &Storage, attributes: &str) -> Self {
        let platform = Platform {
            language: Language::English,
            reduced_motion: false,
            focused: true,
            visible: true,
            room: Room {
                width: 1000,
                height: 600,
                ratio: 1_000_000,
            },
            date: || DATE.get(),
            utc_offset_minutes: 0,
        };
        // No two tabs are opened at one moment, so the date can stand in for entropy.
        DATE.set(DATE.get() + 1);
        let mut app = App::new(platform, Some(Box::new(storage.clone())), DATE.get(), 0);
        for attribute in attributes.split_whitespace() {
            let (name, value) = attribute.split_once('=').unwrap_or((attribute, ""));
            app.set_attribute(name, Some(value));
        }
        let mut tab = Self {
            app,
            storage: storage.clone(),
            bot: Bot::Instant,
            online: true,
            jobs: Vec::new(),
            signals: Vec::new(),
            database_is_busy: false,
            transactions: Vec::new(),
            attributes: attributes.into(),
            entries: 0,
            lock: None,
            now: 0,
        };
        tab.act(App::open);
        tab
    }

    /// Closes the page as a browser does, which does not wait for the database.
    pub fn close(&mut self) {
        self.database_is_busy = true;
        self.act(App::close);
    }

    pub fn reload(&mut self) {
        self.close();
        self.crash();
    }

    /// Kills the page without a word, and opens it again.
    pub fn crash(&mut self) {
        self.hold_lock(None);
        *self = Self::open_on(&self.storage, &self.attributes);
    }

    fn hold_lock(&mut self, game: Option<u64>) {
        let mut locks = self.storage.locks.borrow_mut();
        locks.retain(|&held| Some(held) != self.lock);
        locks.extend(game);
        self.lock = game;
    }

    /// Lets `change` act on the app, and then does what the app asks.
    pub fn act<T>(&mut self, change: impl FnOnce(&mut App) -> T) -> T {
        let result = change(&mut self.app);
        loop {
            let signals = self.app.take_signals();
            signals.iter().for_each(|signal| self.obey(signal));
            if signals.is_empty() && !self.answer_the_database() && !self.answer_a_job() {
                return result;
            }
            self.signals.extend(signals);
        }
    }

    fn answer_the_database(&mut self) -> bool {
        if self.database_is_busy || self.transactions.is_empty() {
            return false;
        }
        let (id, request) = self.transactions.remove(0);
        self.app.database_reply(id, self.storage.transact(&request));
        true
    }

    /// What the element's `games()` gives, but in no order.
    pub fn games(&mut self) -> Vec<(Summary, String)> {
        let earlier = self.signals.len();
        self.act(|app| app.list_games(Call(0)));
        let mut all = Vec::new();
        for signal in self.signals.split_off(earlier) {
            match signal {
                Signal::Games(_, games) => all.extend(games),
                Signal::Answer(_, Ok(())) => return all,
                _ => {}
            }
        }
        panic!("the games were not given");
    }

    /// The calendar is shared by all of a test's tabs.
    pub fn set_clock_back(time: Millis) {
        DATE.set(DATE.get() - time);
    }

    fn obey(&mut self, signal: &Signal) {
        match signal {
            Signal::StartJob(id, request) => self.jobs.push((*id, request.clone())),
            Signal::CancelJob(id) => self.jobs.retain(|job| job.0 != *id),
            Signal::Database(id, request) => self.transactions.push((*id, request.clone())),
            Signal::Screens(count) => {
                self.entries = *count;
                self.app.set_attribute(SCREENS, Some(&count.to_string()));
            }
            Signal::Lock(game) => self.hold_lock(*game),
            Signal::CheckLocks(games) => {
                let mut free = games.clone();
                free.retain(|game| !self.storage.locks.borrow().contains(game));
                self.app.locks_checked(&free);
            }
            Signal::RemoveAttribute(name) => {
                let others = self.attributes.split_whitespace();
                let others = others.filter(|other| other.split('=').next() != Some(name));
                self.attributes = others.collect::<Vec<_>>().join(" ");
                self.app.set_attribute(name, None);
            }
            Signal::FetchLanguage(language) => {
                let path = format!("www/locales/{}.txt", language.tag());
                let catalogue = std::fs::read_to_string(path).ok().filter(|_| self.online);
                self.app.language_fetched(*language, catalogue.as_deref());
            }
            _ => {}
        }
    }

    fn answer_a_job(&mut self) -> bool {
        if self.bot == Bot::Busy || self.jobs.is_empty() {
            return false;
        }
        let (id, request) = self.jobs.remove(0);
        // Through their text, as in the browser.
        let job = Request::parse(&request.to_string()).and_then(Job::new);
        let reply = match job.filter(|_| self.bot == Bot::Instant) {
            Some(mut job) => std::iter::repeat_with(|| job.step())
                .flatten()
                .find(Reply::is_final)
                .unwrap(),
            None => Reply::Failed,
        };
        self.app.reply(id, Reply::parse(&reply.to_string()));
        true
    }

    pub fn set_bot(&mut self, bot: Bot) {
        self.bot = bot;
        self.act(|_| {});
    }

    pub fn command(&mut self, command: Command) {
        self.act(|app| app.command(command));
    }

    pub fn set_attribute(&mut self, name: &str, value: Option<&str>) {
        self.act(|app| app.set_attribute(name, value));
    }

    /// Lets time pass, waking the app only when it asks.
    pub fn wait(&mut self, time: Millis) {
        let end = self.now + time;
        while self.now < end {
            let wake = self.app.wake().map_or(end, |wake| {
                if wake > self.now {
                    wake
                } else {
                    self.now + FRAME
                }
            });
            self.stall(wake.min(end) - self.now);
        }
    }

    /// Lets time pass without waking the app, as when the machine sleeps.
    pub fn stall(&mut self, time: Millis) {
        self.now += time;
        DATE.set(DATE.get() + time);
        let now = self.now;
        self.act(|app| app.tick(now));
    }

    /// Waits for at most ten minutes.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..12_000 {
            if is_done(self) {
                return;
            }
            self.wait(50);
        }
        panic!("waited in vain at: {}", self.screen().text);
    }

    pub fn screen(&self) -> Screen {
        Screen::of(page(self.app.scene()))
    }

    /// The text of the first element with this class, or nothing if there is none.
    pub fn read(&self, class: &str) -> String {
        self.screen()
            .part(class)
            .map(|part| part.text.clone())
            .unwrap_or_default()
    }

    /// Asserts that the element with this class has `text` in it.
    #[track_caller]
    pub fn sees(&self, class: &str, text: &str) {
        let shown = self.read(class);
        assert!(
            shown.contains(text),
            "{text:?} is not in .{class}: {shown:?}"
        );
    }

    /// The game on show.
    pub fn game(&self) -> &Game {
        self.app.scene().game()
    }

    pub fn phase(&self) -> &'static str {
        self.app.scene().state().phase
    }

    /// The host's events since the signals were last cleared.
    pub fn events(&self) -> Vec<HostEvent> {
        let event = |signal: &Signal| {
            if let Signal::Event(event) = signal {
                Some(*event)
            } else {
                None
            }
        };
        self.signals.iter().filter_map(event).collect()
    }

    pub fn sounds(&self) -> Vec<Sound> {
        let sound = |signal: &Signal| {
            if let Signal::Play(sound) = signal {
                Some(*sound)
            } else {
                None
            }
        };
        self.signals.iter().filter_map(sound).collect()
    }
}
