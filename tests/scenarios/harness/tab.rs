//! One app, with a clock that moves only when told, and the bot and the server that answer it.

use super::{Screen, Storage};
use brickfall::engine::{Game, Millis, SplitMix64};
use brickfall::internals::database::{self, RequestId};
use brickfall::internals::{
    App, Call, Command, DateForm, HostEvent, JobId, Language, Notation, Platform, Room, SCREENS,
    Signal, Sound, Summary, date, page,
};
use brickfall::jobs::{Job, Reply, Request};
use std::cell::Cell;

const FRAME: Millis = 16;
/// Noon on 14 March 2027.
const FIRST_DATE: Millis = 1_805_025_600_000;

thread_local! {
    /// Every tab of a test shares the calendar.
    static DATE: Cell<Millis> = const { Cell::new(FIRST_DATE) };
    static ENTROPY: Cell<u64> = const { Cell::new(0) };
}

fn entropy() -> u64 {
    ENTROPY.set(ENTROPY.get() + 1);
    SplitMix64::new(ENTROPY.get()).next_u64()
}

/// Stands in for `Intl`: German has its own marks and order, and the rest have English's marks and ISO's dates.
fn notation(language: Language) -> Notation {
    let sample = if language == Language::German {
        "12.345,6"
    } else {
        "12,345.6"
    };
    Notation::new(language.tag().into(), sample, |locale, time, form| {
        let day = date::iso(time);
        let parts: Vec<_> = day.split('-').collect();
        match form {
            _ if locale == "de" => format!("{}.{}.{}", parts[2], parts[1], parts[0]),
            DateForm::Month => parts[..2].join("-"),
            DateForm::Day => day,
            DateForm::Minute => date::moment(time),
        }
    })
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
    /// Whether a language and the later code can be fetched.
    pub online: bool,
    /// The requests that are neither answered nor cancelled.
    pub jobs: Vec<(JobId, Request)>,
    /// The same for the converter, which behaves as [`Tab::bot`] does.
    conversions: Vec<(JobId, String)>,
    /// The one that it has asked to have open to a relay.
    pub socket: Option<JobId>,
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
    /// An element in a new browser. `attributes` are as in `"rules=modern goal=lines+4 remember"`, where `+` is a space.
    pub fn open(attributes: &str) -> Self {
        Self::open_on(&Storage::default(), attributes)
    }

    pub fn open_on(storage: &Storage, attributes: &str) -> Self {
        let platform = Platform {
            language: Language::English,
            notation,
            reduced_motion: false,
            focused: true,
            visible: true,
            room: Room {
                width: 1000,
                height: 600,
                ratio: 1_000_000,
            },
            palette: Default::default(),
            date: || DATE.get(),
            utc_offset: |_| 0,
            entropy,
            can_share: false,
        };
        // No two tabs are opened at one moment, so the date can stand in for entropy.
        DATE.set(DATE.get() + 1);
        let mut app = App::new(platform, Some(Box::new(storage.clone())), DATE.get(), 0);
        app.set_attribute("share-url", Some("https://example.com/"));
        for attribute in attributes.split_whitespace() {
            let (name, value) = attribute.split_once('=').unwrap_or((attribute, ""));
            app.set_attribute(name, Some(&value.replace('+', " ")));
        }
        let mut tab = Self {
            app,
            storage: storage.clone(),
            bot: Bot::Instant,
            online: true,
            jobs: Vec::new(),
            conversions: Vec::new(),
            socket: None,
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
        self.command(Command::ListGames(Call(0)));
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

    /// From when the page was opened.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// Makes the codes and secrets of this thread's tabs the same in each run.
    pub fn seed_entropy(seed: u64) {
        ENTROPY.set(seed << 32);
        DATE.set(FIRST_DATE);
    }

    pub fn date() -> Millis {
        DATE.get()
    }

    /// The calendar is shared by all of a test's tabs.
    pub fn set_clock_back(time: Millis) {
        DATE.set(DATE.get() - time);
    }

    fn obey(&mut self, signal: &Signal) {
        match signal {
            Signal::StartJob(id, request) if request.starts_with("socket\n") => {
                self.socket = Some(*id)
            }
            Signal::StartJob(id, request) => match request.strip_prefix("convert\n") {
                Some(file) => self.conversions.push((*id, file.into())),
                None => self.jobs.push((*id, Request::parse(request).unwrap())),
            },
            Signal::CancelJob(id) => {
                self.jobs.retain(|job| job.0 != *id);
                self.socket.take_if(|socket| socket == id);
            }
            Signal::Room(code) => {
                self.forget_attribute("room");
                self.attributes += &format!(" room={code}");
                self.app.set_attribute("room", Some(code));
            }
            Signal::Database(id, request) => self.transactions.push((*id, request.clone())),
            Signal::Screens(count) => {
                self.entries = *count;
                self.app.set_attribute(SCREENS, Some(&count.to_string()));
            }
            Signal::Answer(_, Err(why)) => assert!(!self.app.in_english(*why).contains('{')),
            Signal::Lock(game) => self.hold_lock(*game),
            Signal::CheckLocks(games) => {
                let mut free = games.clone();
                free.retain(|game| !self.storage.locks.borrow().contains(game));
                self.app.locks_checked(&free);
            }
            Signal::RemoveAttribute(name) => {
                self.forget_attribute(name);
                self.app.set_attribute(name, None);
            }
            Signal::FetchLater => self.app.later_fetched(self.online),
            Signal::FetchLanguage(language) => {
                let path = format!("www/locales/{}.txt", language.tag());
                let catalogue = std::fs::read_to_string(path).ok().filter(|_| self.online);
                self.app.language_fetched(*language, catalogue.as_deref());
            }
            _ => {}
        }
    }

    fn forget_attribute(&mut self, name: &str) {
        let others = self.attributes.split_whitespace();
        let others = others.filter(|other| other.split('=').next() != Some(name));
        self.attributes = others.collect::<Vec<_>>().join(" ");
    }

    /// Gives it a message from the relay, or an event of its socket.
    pub fn hear(&mut self, text: &str) {
        if let Some(id) = self.socket {
            self.act(|app| app.reply(id, text));
        }
    }

    fn answer_a_job(&mut self) -> bool {
        if self.bot != Bot::Busy
            && let Some((id, file)) = self.conversions.pop()
        {
            let report = (self.bot == Bot::Instant).then(|| brickfall_convert::report(&file));
            self.app
                .reply(id, &report.unwrap_or(Reply::Failed.to_string()));
            return true;
        }
        if self.bot == Bot::Busy || self.jobs.is_empty() {
            return false;
        }
        let (id, request) = self.jobs.remove(0);
        let Some(mut job) = Job::new(request).ok().filter(|_| self.bot == Bot::Instant) else {
            self.app.reply(id, &Reply::Failed.to_string());
            return true;
        };
        for reply in std::iter::repeat_with(|| job.step()).flatten() {
            // Through its text, as in the browser.
            self.app.reply(id, &reply.to_string());
            if reply.is_final() {
                break;
            }
        }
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
        let now = self.pass(time);
        self.act(|app| app.tick(now));
    }

    /// Moves the clock, and gives its new time.
    pub(super) fn pass(&mut self, time: Millis) -> Millis {
        self.now += time;
        DATE.set(DATE.get() + time);
        self.now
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
                Some(event.clone())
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
