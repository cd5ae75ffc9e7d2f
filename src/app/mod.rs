//! The whole game as seen from outside: inputs go in, and a [`Scene`] and signals come out.
//! It knows nothing of the DOM, and reads no clock.
//!
//! [`App`] only routes. This file takes what the browser reports, and `route.rs` hands each [`Command`] to the menu,
//! the viewer or the game in play, which own their state.

pub mod activity;
mod attributes;
mod command;
mod context;
pub mod devices;
mod exchange;
mod history;
mod jobs;
pub mod menu;
mod notice;
mod platform;
mod route;
mod scene;
mod signal;
mod sound;
mod transfers;
mod translations;

pub use command::{Command, Direction};
pub use context::Context;
pub use history::SCREENS;
pub use jobs::JobId;
pub use notice::Notice;
pub use platform::{Platform, Room};
pub use scene::{Scene, State};
pub use signal::{Call, HostEvent, HostEventKind, Navigation, Signal};
pub use sound::{Audience, Mix};

use crate::engine::{Action, Millis};
use crate::i18n::{Language, Message};
use crate::input::pad::Reading;
use crate::jobs::Reply;
use crate::storage::database::{self, Failure, RequestId};
use crate::storage::{Backend, Profile};
use crate::view::{Wake, sooner};
use activity::{Play, Stage, Viewer};
use attributes::Affects;
use devices::{Devices, Key, Pointer};
use history::History;
use menu::Menu;
use transfers::{Reader, Transfers};

/// Waking this much later than asked means that the machine slept or stalled, which counts as a pause.
const LONG_GAP: Millis = 1000;

/// The menus lie over the viewer, and the viewer over the game in play, which is paused under either.
pub struct App {
    play: Play,
    viewer: Option<Viewer>,
    /// The home screen, a page of the menu, or the first under the second.
    menus: Vec<Menu>,
    history: History,
    devices: Devices,
    transfers: Transfers,
    context: Context,
}

impl App {
    pub fn new(
        platform: Platform,
        backend: Option<Box<dyn Backend>>,
        entropy: u64,
        now: Millis,
    ) -> Self {
        let mut context = Context::new(platform, backend, entropy, now);
        Self {
            play: Play::deal(
                context.settings().last_contest(context.settings().rule_set),
                &mut context,
            ),
            viewer: None,
            menus: Vec::new(),
            history: History::default(),
            devices: Devices::default(),
            transfers: Transfers::default(),
            context,
        }
    }

    /// What is on show.
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            play: &self.play,
            viewer: self.viewer.as_ref(),
            menu: self.menus.last(),
            has_home: self.menus.first().is_some_and(Menu::is_home),
            devices: &self.devices,
            context: &self.context,
        }
    }

    /// Takes an attribute's new value, or `None` when it is removed.
    pub fn set_attribute(&mut self, name: &str, value: Option<&str>) {
        if let (SCREENS, Some(Ok(screens))) = (name, value.map(str::parse)) {
            return self.follow_history(screens);
        }
        match self.context.set_attribute(name, value) {
            // A game that the player has taken over stays theirs when `autoplay` goes.
            Affects::Demo if value.is_none() && !self.play.is_demo() => {}
            Affects::Game | Affects::Demo => self.follow_attributes(),
            Affects::Viewer(link) => self.follow_link(link),
            Affects::Nothing => {}
        }
    }

    /// Reads the store and shows the first screen. Call it once the attributes are in.
    pub fn open(&mut self) {
        self.context.open();
        self.follow_attributes();
        for link in self.context.attributes.links() {
            self.follow_link(link);
        }
    }

    /// Moves on to `now`. Events can arrive out of order, so an earlier time counts as the present.
    pub fn tick(&mut self, now: Millis) {
        if let Some(wake) = self.wake().filter(|&wake| now > wake + LONG_GAP) {
            self.advance_to(wake);
            self.interrupt();
        }
        self.advance_to(now);
    }

    fn advance_to(&mut self, now: Millis) {
        let context = &mut self.context;
        context.now = context.now.max(now);
        if let Some(menu) = self.menus.last_mut() {
            menu.advance(context.now);
        }
        if let Some(viewer) = &mut self.viewer {
            viewer.advance(context);
        }
        self.play
            .update(self.viewer.is_some() || !self.menus.is_empty(), context);
        self.devices.follow(self.play.session().piece_in_play());
        if !self.play.is_demo() {
            context.spend_link(&["autoplay"]);
            if self.play.is_finished() {
                context.spend_link(&["seed"]);
            }
        }
    }

    /// When to call [`App::tick`] next, failing any input. A time that has come asks for every frame.
    pub fn wake(&self) -> Wake {
        let pads = self.devices.wake(self.play.stage(), &self.context);
        sooner(
            sooner(self.page_wake(), pads),
            self.play.effects_wake(&self.context),
        )
    }

    /// Until this time, failing any input, a tick changes the pictures alone.
    pub fn page_wake(&self) -> Wake {
        let now = self.context.now;
        let viewer = self.viewer.as_ref().and_then(|viewer| viewer.wake(now));
        let menu = self.menus.last().and_then(Menu::wake);
        sooner(self.play.page_wake(now), sooner(viewer, menu))
    }

    /// What the browser should do. Call it after any input, before reading the scene.
    pub fn take_signals(&mut self) -> Vec<Signal> {
        // With storage off, the database is as good as refused.
        while let Some((id, request)) = self.context.profile.library.database.next_request() {
            if self.context.attributes.storage_off {
                self.database_reply(id, Err(Failure::Refused));
            } else {
                self.context.outbox.send(Signal::Database(id, request));
            }
        }
        if self.context.is_open() {
            self.report_screens();
        }
        self.context.take_signals()
    }

    /// A control on the page was used, or the host called a method.
    pub fn command(&mut self, command: Command) {
        match &command {
            Command::Release(source) => self.devices.note_release(source),
            _ => self.route(Command::CancelRebinding),
        }
        self.route(command);
    }

    /// A key, a finger or a button has gone down, whatever on.
    pub fn note_press(&mut self) {
        self.play.note_press(self.context.now);
    }

    /// Returns whether the key is the game's, so that the browser must not act on it.
    pub fn key_down(&mut self, key: Key) -> bool {
        if !key.repeat {
            self.note_press();
        }
        let situation = self.scene().situation();
        let is_ours = self
            .devices
            .key_down(key, situation, self.context.settings());
        self.obey_devices();
        is_ours
    }

    /// `button` is the on-screen button under the pointer. Returns whether the app is following the pointer.
    pub fn pointer_down(&mut self, pointer: Pointer, button: Option<Action>) -> bool {
        self.note_press();
        let (situation, layout) = (self.scene().situation(), self.scene().left_layout());
        let is_followed =
            self.devices
                .pointer_down(pointer, button, situation, layout, &self.context);
        self.obey_devices();
        is_followed
    }

    pub fn pointer_move(&mut self, pointer: Pointer) {
        let (situation, layout) = (self.scene().situation(), self.scene().left_layout());
        self.devices
            .pointer_move(pointer, situation, layout, self.context.now);
        self.obey_devices();
    }

    pub fn pointer_up(&mut self, pointer: Pointer, cancelled: bool) {
        let situation = self.scene().situation();
        self.devices
            .pointer_up(pointer, cancelled, situation, self.context.now);
        self.obey_devices();
    }

    /// Takes a reading of every slot. `on_game` is whether the focus is on the game, not on a control.
    pub fn read_pads(&mut self, readings: &[Option<Reading>], on_game: bool) {
        for event in self.devices.read_pads(readings, self.context.now) {
            self.note_press();
            let situation = self.scene().situation();
            self.devices
                .pad_event(event, on_game, situation, self.context.settings());
            self.obey_devices();
        }
    }

    fn obey_devices(&mut self) {
        for command in self.devices.take_commands() {
            self.route(command);
        }
    }

    pub fn devices_mut(&mut self) -> &mut Devices {
        &mut self.devices
    }

    /// For facts that only change how the game is drawn or read. Focus and visibility have methods of their own.
    pub fn platform_mut(&mut self) -> &mut Platform {
        &mut self.context.platform
    }

    /// The element has lost the focus, if it had it.
    pub fn blur(&mut self) {
        if std::mem::take(&mut self.context.platform.focused) {
            self.interrupt();
        }
    }

    /// The player's attention has gone elsewhere. A demo needs none.
    pub fn interrupt(&mut self) {
        self.devices.forget_keys();
        if !self.play.is_demo() || self.viewer.is_some() {
            self.route(Command::Pause);
        }
    }

    pub fn set_visible(&mut self, visible: bool) {
        self.context.platform.visible = visible;
        if !visible {
            self.pause_overlays();
        }
        self.play.set_visible(visible, &mut self.context);
        self.advance_to(self.context.now);
    }

    /// Gives a reply to [`Signal::StartJob`] to whoever asked, if they still want it.
    pub fn reply(&mut self, id: JobId, reply: Reply) {
        if !self.context.jobs.accept(id, &reply) {
            return;
        }
        if reply == Reply::Failed {
            self.context.outbox.notify(Message::BotFailed);
        } else {
            self.context
                .outbox
                .withdraw(Notice::Passing(Message::BotFailed));
        }
        match (&mut self.viewer, reply) {
            (Some(viewer), Reply::Failed) if viewer.awaits(id) => self.route(Command::CloseViewer),
            (Some(Viewer::Review(review)), reply) if review.awaits(id) => review.take_reply(reply),
            (_, Reply::Move(best)) => self.play.take_move(id, best, &mut self.context),
            (_, Reply::Failed) => self.route(Command::Pause),
            (_, Reply::Progress(_) | Reply::Review(_)) => {}
        }
        self.advance_to(self.context.now);
    }

    /// The answer to [`Signal::Database`].
    pub fn database_reply(&mut self, id: RequestId, reply: database::Reply) {
        self.context.profile.take_reply(id, &reply);
        let arrival = self.transfers.take_reply(id, reply, &mut self.context);
        self.receive(arrival);
    }

    /// The answer to [`Signal::CheckLocks`]: the tabs that had these games open have crashed.
    pub fn locks_checked(&mut self, free: &[u64]) {
        let Profile { saves, store, .. } = &mut self.context.profile;
        saves.free(store, free);
        if !free.is_empty() && self.play.stage() == Stage::Ready {
            self.play.follow_attributes(&mut self.context);
        }
    }

    /// The host's `games()`.
    pub fn list_games(&mut self, call: Call) {
        self.transfers
            .read_all(Reader::Host(call), &mut self.context);
    }

    /// The page is closing or being put away, or the element has been removed.
    pub fn close(&mut self) {
        self.interrupt();
        self.play.close(&mut self.context);
    }

    /// The page that was put away is back.
    pub fn reopen(&mut self) {
        self.play.reopen(&mut self.context);
    }

    /// The answer to [`Signal::FetchLanguage`], or `None` if the download failed.
    pub fn language_fetched(&mut self, language: Language, catalogue: Option<&str>) {
        self.context.add_language(language, catalogue);
    }
}
