//! The whole game as seen from outside: inputs go in, and a [`Scene`] and signals come out.
//! It knows nothing of the DOM, and reads no clock.
//!
//! [`App`] only routes. This file takes what the browser reports, and `replies.rs` what it was asked for. `route.rs`
//! hands each [`Command`] to the menu, the viewer or the game in play, which own their state.

pub mod activity;
mod attributes;
mod command;
mod context;
mod conversion;
pub mod devices;
mod exchange;
mod history;
mod hosted;
mod jobs;
mod later;
mod ledger;
pub mod menu;
mod notice;
mod opening;
mod pacing;
mod permits;
mod platform;
mod replies;
mod route;
mod scene;
mod signal;
mod sound;
mod train;
mod transfers;
mod translations;

pub use command::{Command, Direction};
pub use context::Context;
pub use conversion::explain;
pub use history::SCREENS;
use hosted::Hosted;
pub use jobs::JobId;
pub use later::Later;
pub use notice::Notice;
pub use pacing::Pacing;
pub use permits::Permit;
pub use platform::{Platform, Room};
pub use scene::{Scene, State};
pub use signal::{Call, GameEnd, HostEvent, HostEventKind, Navigation, Signal};
pub use sound::{Audience, Mix};

use crate::engine::{Action, Millis};
use crate::i18n::{Catalogue, Message};
use crate::input::Source;
use crate::input::pad::Reading;
use crate::storage::database::{self, Failure, RequestId};
use crate::storage::{Backend, Profile};
use crate::view::{Wake, sooner};
use activity::{Order, Play, Viewer, steady_time};
use attributes::Affects;
use conversion::Conversions;
use devices::{Devices, Key, Pointer};
use history::History;
use menu::Menu;
use signal::Outbox;
use transfers::Transfers;

/// Waking this much later than asked means that the machine slept or stalled, which counts as a pause.
const LONG_GAP: Millis = 1000;

/// The menus lie over the viewer, and the viewer over the game in play, which is paused under either.
pub struct App {
    play: Play,
    viewer: Option<Viewer>,
    /// If it was the host that opened the viewer.
    hosted: Option<Hosted>,
    /// The home screen, a page of the menu, or the first under the second.
    menus: Vec<Menu>,
    /// What was asked for before its code was in.
    awaited: Vec<Command>,
    /// What brings back the page from which the viewer was opened.
    after_viewer: Option<Command>,
    /// The task that the trainer is waiting for.
    order: Option<Order>,
    history: History,
    devices: Devices,
    transfers: Transfers,
    conversions: Conversions,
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
            hosted: None,
            menus: Vec::new(),
            awaited: Vec::new(),
            after_viewer: None,
            order: None,
            history: History::default(),
            devices: Devices::default(),
            transfers: Transfers::default(),
            conversions: Conversions::default(),
            context,
        }
    }

    /// What is on show.
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            play: &self.play,
            viewer: self.viewer.as_ref(),
            is_hosted: self.hosted.is_some() && self.viewer.is_some(),
            menu: self.menus.last(),
            has_home: self.menus.first().is_some_and(Menu::is_home),
            ordered: self.order.as_ref().map(|order| order.subject),
            file: &self.conversions.file,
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
            Affects::Puzzle => self.follow_puzzle(),
            Affects::Room => self.follow_room(),
            Affects::Controls => self.menus.clear(),
            Affects::Everything => self.follow_everything(),
            Affects::Playback => {
                if let (Some(viewer), Some(_)) = (&mut self.viewer, &self.hosted) {
                    hosted::place(viewer, name, &self.context);
                }
            }
            Affects::Nothing => return,
        }
        self.advance_to(self.context.now);
    }

    /// Reads the store and shows the first screen. Call it once the attributes are in.
    pub fn open(&mut self) {
        self.context.open();
        self.follow_everything();
        self.advance_to(self.context.now);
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
        self.context.now = self.context.now.max(now);
        self.with_menu(|menu, context| menu.advance(context.now));
        let context = &mut self.context;
        if let (Some(viewer), Some(later)) = (&mut self.viewer, context.later()) {
            later.run(|| {
                let events = viewer.advance(context);
                if let Some(hosted) = &mut self.hosted {
                    hosted.report(viewer, &events, context);
                }
            });
        }
        self.play
            .update(self.viewer.is_some() || !self.menus.is_empty(), context);
        if let Some(later) = context.later() {
            later.run(|| self.follow_lesson());
        }
        self.devices.follow(self.play.session().piece_in_play());
        self.spend_served_links();
        let mut signals = std::mem::take(&mut self.context.outbox.signals);
        Outbox::complete_ends(&mut signals, &|is_viewing| self.scene().end(is_viewing));
        self.context.outbox.signals = signals;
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
        let overlays = self.context.later().and_then(|later| {
            later.run(|| {
                let viewer = self.viewer.as_ref().and_then(|viewer| viewer.wake(now));
                sooner(viewer, self.menus.last().and_then(Menu::wake))
            })
        });
        let next_minute = || now + 60_000 - self.context.date() % 60_000;
        let daily = self.play.awaits_daily().then(next_minute);
        [overlays, daily].into_iter().fold(
            self.play.page_wake(now).filter(|_| self.viewer.is_none()),
            sooner,
        )
    }

    /// What the browser should do. Call it after any input, before reading the scene.
    pub fn take_signals(&mut self) -> Vec<Signal> {
        // With storage off, the database is as good as refused.
        while let Some((id, request)) = self.next_database_request() {
            if self.context.attributes.storage_off {
                self.database_reply(id, Err(Failure::Refused));
            } else {
                self.context.outbox.send(Signal::Database(id, request));
            }
        }
        if self.context.is_open() {
            self.report_screens();
            if !self.awaited.is_empty()
                || !self.devices.first_readings.is_empty()
                || self.scene().is_past_start_screen()
            {
                self.context.download.begin(&mut self.context.outbox);
            }
        }
        self.context.take_signals()
    }

    fn next_database_request(&mut self) -> Option<(RequestId, database::Request)> {
        let (later, is_wanted) = (self.context.later(), self.scene().wants_ledger());
        let Profile {
            ledger, library, ..
        } = &mut self.context.profile;
        if let Some(later) = later {
            later.run(|| ledger.work(is_wanted, library));
        }
        library.database.next_request()
    }

    /// A control on the page was used, or the host called a method.
    pub fn command(&mut self, command: Command) {
        match &command {
            Command::Release(source) => self.devices.note_release(source),
            _ => self.route(Command::CancelRebinding),
        }
        self.route_if_allowed(command);
    }

    fn route_if_allowed(&mut self, command: Command) {
        if self.scene().allows(&command) {
            self.route(command);
        }
    }

    /// A key, a finger or a button has gone down, whatever on.
    pub fn note_press(&mut self) {
        self.play.note_press(self.context.now);
    }

    /// Returns whether the key is the game's, so that the browser must not act on it.
    pub fn key_down(&mut self, key: Key) -> bool {
        if self.context.attributes.is_diagram {
            return false;
        }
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

    /// Ticks to `time`, and returns whether the page may have changed. In a solo game, most releases only stop a repeat.
    pub fn key_up(&mut self, code: String, time: Millis) -> bool {
        let page_wake = self.page_wake();
        let second = steady_time(self.scene().game().time());
        self.tick(time);
        let piece = self.scene().game().piece();
        self.command(Command::Release(Source::Key(code)));
        let scene = self.scene();
        page_wake.is_some_and(|due| due <= self.context.now)
            || self.play.solo().is_none()
            || !scene.is_live()
            || scene.game().piece() != piece
            || steady_time(scene.game().time()) != second
            || !self.context.outbox.signals.is_empty()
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
        let Some(later) = self.context.later() else {
            return self.devices.keep_first_readings(readings);
        };
        later.run(|| {
            for event in self.devices.read_pads(readings, self.context.now) {
                self.note_press();
                let situation = self.scene().situation();
                self.devices
                    .pad_event(event, on_game, situation, self.context.settings());
                self.obey_devices();
            }
        });
    }

    fn obey_devices(&mut self) {
        for command in self.devices.take_commands() {
            self.route_if_allowed(command);
        }
    }

    /// The reason in a [`Signal::Answer`], as the host is told it.
    pub fn in_english(&self, message: Message) -> String {
        let mut english = Catalogue::english();
        if let Some(later) = self.context.later() {
            later.run(|| english.complete());
        }
        english.get(message).into()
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

    /// The player's attention has gone elsewhere. A demo needs none, and an online match goes on while it is in sight.
    pub fn interrupt(&mut self) {
        self.devices.forget_keys();
        if self.play.online().is_some() && self.viewer.is_none() && self.menus.is_empty() {
            self.route(Command::ReleaseAll);
        } else if !self.play.is_demo() || self.viewer.is_some() {
            self.route(Command::Pause);
        }
    }

    pub fn set_visible(&mut self, visible: bool) {
        self.context.platform.visible = visible;
        if !visible {
            self.pause_overlays();
        }
        self.autoplay_viewer();
        self.play.set_visible(visible, &mut self.context);
        self.advance_to(self.context.now);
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
}
