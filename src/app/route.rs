//! Which part each command goes to, and what opens or closes because of it.

use super::activity::{Replay, Review, Stage, Viewer, ViewerCommand};
use super::attributes::Link;
use super::exchange::{self, Export, Opened};
use super::menu::{Menu, Shared};
use super::transfers::{Arrival, Reader};
use super::{App, Call, Command, Notice, Signal};
use crate::i18n::Message;
use crate::input::{Control, Source};
use crate::play::{Contest, Opponent, RuleSet, Seat};
use crate::settings::Change;

/// The parameters of a link that name a game.
const GAME: &[&str] = &["rules", "mode", "seed"];

impl App {
    pub(super) fn route(&mut self, command: Command) {
        let (was_viewing, context) = (self.viewer.is_some(), &mut self.context);
        match (command, self.menus.last_mut(), &mut self.viewer) {
            (Command::Press(_, source, action), Some(menu), _) => {
                menu.press(source, action, context.now)
            }
            (Command::Press(seat, source, action), None, _) => {
                self.play.press(seat, source, action, context)
            }
            (Command::Release(source), Some(menu), _) => menu.release(&source, context),
            (Command::Release(source), None, _) => self.play.release(&source, context.now),
            (Command::ReleaseAll, ..) => self.play.release_all(context.now),
            (Command::Tap(action), ..) => {
                self.route(Command::Press(Seat::Left, Source::Tap, action));
                self.route(Command::Release(Source::Tap));
            }
            (Command::Use(control), ..) => self.use_control(control),

            (Command::Start | Command::Resume, _, Some(viewer)) => {
                viewer.set_playing(true, context.now)
            }
            (Command::Restart, _, Some(viewer)) => viewer.restart(context.now),
            (Command::Proceed, _, Some(_)) => self.route_and_focus(Command::Resume),
            (Command::Start, _, None) => self.play.start(context),
            (Command::Resume, _, None) => self.play.resume(context),
            (Command::Restart, _, None) => self.play.restart(context),
            (Command::Proceed, _, None) => self.play.proceed(context),
            (Command::Pause, ..) => {
                self.play.pause(context);
                self.pause_overlays();
            }
            (Command::TakeHint, ..) => {
                self.play.take_hint(context);
                context.outbox.send(Signal::Focus);
            }
            (Command::Edit(command), ..) => self.play.edit(command, context),

            (Command::ChooseRules(rule_set), ..) => self.choose_rules(rule_set),
            (Command::Choose(contest), ..) => self.choose(contest),
            (Command::Challenge(opponent), ..) => self.challenge(opponent),
            (Command::ShowWaiting(id), ..) => self.show_waiting(id),
            (Command::ShowStart, ..) => {
                self.play.show_start(self.play.contest(), context);
                context.outbox.send(Signal::Focus);
            }
            (Command::WatchDemo, ..) => {
                context.spend_link(GAME);
                self.viewer = None;
                self.play.show_demo(self.play.contest(), context);
                context.outbox.send(Signal::Focus);
            }

            (Command::OpenMenu(tab), ..) => self.open_menu(Menu::open(tab, &self.context)),
            (Command::Share, ..) => {
                // Pausing lets go of the keys, which the replay should show.
                self.route(Command::Pause);
                self.open_menu(Menu::Share(Shared::of(self.scene())));
            }
            (Command::CloseMenu, ..) => self.close_menu(),
            (Command::Menu(command), Some(menu), _) => menu.command(command, context),
            (Command::CancelRebinding, Some(menu), _) => menu.cancel_rebinding(),
            (Command::Menu(_) | Command::CancelRebinding, None, _) => {}
            (Command::Change(change), ..) => self.change_setting(&change),
            (Command::TypeTiming(slider, text), Some(Menu::Controls(controls)), _) => {
                let change = controls.type_timing(slider, &text, context.settings());
                self.change_setting(&change)
            }
            (Command::TypeTiming(..), ..) => {}
            (Command::FocusGame, ..) => context.outbox.send(Signal::Focus),

            (Command::WatchReplay, ..) => self.watch(&self.scene().replay()),
            (Command::WatchStored(id), ..) => {
                let arrival = self.transfers.watch(id, context);
                self.receive(arrival);
            }
            (Command::Viewer(command), _, Some(viewer)) => viewer.command(command, context.now),
            (Command::Viewer(_), _, None) => {}
            (Command::Review, ..) => self.review(),
            (Command::ReturnToReview, ..) => {
                if let Some(review) = self.play.review() {
                    self.open_viewer(Viewer::Review(review.clone()));
                }
                self.context.outbox.send(Signal::Focus);
            }
            (Command::PlayFromHere, _, viewer) => {
                if let Some(viewer) = viewer.take_if(|viewer| viewer.can_be_played()) {
                    context.spend_link(GAME);
                    self.play.take_over(viewer, context);
                }
            }
            (Command::CloseViewer, _, viewer) => {
                *viewer = viewer.take().and_then(Viewer::parent);
                context.outbox.send(Signal::Focus);
            }

            (Command::OpenText(text), ..) => self.open_text(&text, None),
            (Command::PickFile, ..) => context.outbox.send(Signal::PickFile),
            (Command::Export, ..) => self
                .transfers
                .read_all(Reader::Export(Export::default()), context),
            (Command::Navigate(_), None, None)
                if !self.play.session().accepts_start(context.now) => {}
            (Command::Navigate(navigation), ..) => {
                context.outbox.send(Signal::Navigate(navigation))
            }
            (Command::Notify(message), ..) => context.outbox.notify(message),
            (Command::DismissNotice, ..) => context.outbox.notice = None,
        }
        if self.play.session().is_running() {
            self.menus.clear();
        }
        if was_viewing && self.viewer.is_none() {
            self.context.spend_link(&["replay", "fumen"]);
        }
        self.advance_to(self.context.now);
    }

    fn route_and_focus(&mut self, command: Command) {
        self.route(command);
        self.context.outbox.send(Signal::Focus);
    }

    fn use_control(&mut self, control: Control) {
        match (control, &self.viewer) {
            (Control::Play(action), _) => self.route(Command::Tap(action)),
            (Control::Restart, _) => self.route_and_focus(Command::Restart),
            (Control::Pause, Some(_)) => self.route(Command::Viewer(ViewerCommand::TogglePlay)),
            (Control::Pause, None) if self.play.is_paused() => {
                self.route_and_focus(Command::Resume)
            }
            (Control::Pause, None) => self.route(Command::Pause),
            (Control::Hint, None) => self.play.hint(&mut self.context),
            (Control::Undo, None) => self.play.undo(&mut self.context),
            (Control::Redo, None) => self.play.redo(&mut self.context),
            (Control::Hint | Control::Undo | Control::Redo, Some(_)) => {}
        }
    }

    pub(super) fn pause_overlays(&mut self) {
        if let Some(menu) = self.menus.last_mut() {
            menu.release_all(self.context.now);
        }
        if let Some(viewer) = &mut self.viewer {
            viewer.set_playing(false, self.context.now);
        }
    }

    /// The game that is left is the one that its rules come back to, however it was reached.
    fn choose_rules(&mut self, rule_set: RuleSet) {
        let left = self.play.contest();
        if rule_set == left.rule_set() && !self.play.is_demo() {
            return self.route(Command::CloseViewer);
        }
        if self.play.is_under_way() {
            self.context.change_setting(&Change::Contest(left));
        }
        self.choose(self.context.settings().last_contest(rule_set));
    }

    fn show_waiting(&mut self, id: u64) {
        if self.play.show_waiting(id, &mut self.context) {
            self.context.spend_link(GAME);
            self.choose(self.play.contest());
        } else {
            self.context.profile.refresh();
            self.context.outbox.notify(Message::TakenUpElsewhere);
        }
    }

    fn choose(&mut self, contest: Contest) {
        self.leave_for(contest);
        self.play.choose(contest, &mut self.context);
        self.close_menus();
    }

    fn challenge(&mut self, opponent: Opponent) {
        self.leave_for(Contest::Versus);
        self.change_setting(&Change::Opponent(opponent));
        self.play.show_start(Contest::Versus, &mut self.context);
        self.close_menus();
    }

    fn leave_for(&mut self, contest: Contest) {
        let (left, had_begun) = (self.play.contest(), self.play.stage() != Stage::Ready);
        self.change_setting(&Change::Contest(contest));
        self.viewer = None;
        if contest != left {
            // A link's seed is for the first game that is begun, whichever that is.
            let keeps_seed = !had_begun && self.context.profile.saves.waiting_in(contest).is_none();
            self.context
                .spend_link(if keeps_seed { &["rules", "mode"] } else { GAME });
        }
    }

    fn change_setting(&mut self, change: &Change) {
        self.context.change_setting(change);
        self.play.follow_change(change, &mut self.context);
        self.follow_settings();
    }

    fn follow_settings(&mut self) {
        self.play.set_handling(&self.context);
        if let Some(menu) = self.menus.last_mut() {
            menu.follow_settings(&self.context);
        }
    }

    fn open_menu(&mut self, menu: Menu) {
        self.route(Command::Pause);
        if menu.is_home() {
            self.menus.clear();
            // Another tab may have climbed the ladder.
            self.context.profile.load_settings();
            self.follow_settings();
        }
        if self.menus.pop_if(|open| !open.is_home()).is_none() {
            self.context.profile.refresh();
            self.context.outbox.send(Signal::Focus);
        }
        self.menus.push(menu);
    }

    fn close_menus(&mut self) {
        self.menus.truncate(1);
        self.close_menu();
    }

    fn close_menu(&mut self) {
        if self.menus.pop().is_some() {
            self.context.outbox.clear_passing_notice();
        }
        if self.play.is_demo() && self.viewer.is_none() && self.menus.is_empty() {
            self.play.resume(&mut self.context);
        }
        self.context.outbox.send(Signal::Focus);
    }

    fn open_viewer(&mut self, viewer: Viewer) {
        self.play.pause(&mut self.context);
        self.context.outbox.clear_passing_notice();
        self.menus.clear();
        self.viewer = Some(viewer);
    }

    fn watch(&mut self, text: &str) {
        match Replay::read(text) {
            Ok(replay) => {
                self.open_viewer(Viewer::Replay(replay));
                self.route_and_focus(Command::Resume);
            }
            Err(_) if text.is_empty() => self.context.outbox.notify(Message::NoReplay),
            Err(why) => self.context.outbox.refuse(why),
        }
    }

    fn review(&mut self) {
        if let Some(recording) = self.scene().reviewable().cloned() {
            let review = Review::begin(recording, self.viewer.is_some(), &mut self.context);
            self.open_viewer(Viewer::Review(review));
            self.context.outbox.send(Signal::Focus);
        }
    }

    /// Opens what was pasted, dropped or picked, or given in the host's `call`. If it is refused, nothing changes.
    pub fn open_text(&mut self, text: &str, call: Option<Call>) {
        self.context.outbox.clear_passing_notice();
        match Opened::read(text) {
            Ok(Opened::Viewer(viewer)) => {
                self.open_viewer(*viewer);
                self.context.outbox.answer(call, Ok(()));
            }
            Ok(Opened::Backup(backup)) => self.transfers.import(backup, call, &mut self.context),
            Err(why) => {
                return self
                    .context
                    .outbox
                    .answer(call, Err(Notice::of_refusal(why)));
            }
        }
        if call.is_none() {
            self.context.outbox.send(Signal::Focus);
        }
    }

    pub(super) fn receive(&mut self, arrival: Option<Arrival>) {
        match arrival {
            // A player who has closed the menu no longer wants it.
            Some(Arrival::Replay(text)) if !self.menus.iter().all(Menu::is_home) => {
                self.watch(&text)
            }
            Some(Arrival::Settings) => {
                self.play.deal_again_if_ready(&mut self.context);
                self.follow_settings();
            }
            Some(Arrival::Replay(_)) | None => {}
        }
    }

    pub(super) fn follow_attributes(&mut self) {
        self.viewer = None;
        self.play.follow_attributes(&mut self.context);
        if self.play.is_demo() {
            self.menus.clear();
        }
    }

    /// Opens the viewer on the `replay` or `fumen` attribute, or closes it if that has gone.
    pub(super) fn follow_link(&mut self, link: Link) {
        match exchange::open_link(link, &mut self.context) {
            Ok(Some(viewer)) => self.open_viewer(viewer),
            Ok(None) => self.viewer = None,
            Err(why) => self.context.outbox.refuse(why),
        }
    }
}
