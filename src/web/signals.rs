//! Doing what the app asks of the browser.

use super::canvas::Canvas;
use super::js::{self, OrLog};
use super::report::{self, Report};
use super::shell::Shell;
use super::storage;
use crate::app::{SCREENS, Signal};
use crate::ui;
use web_sys::{CustomEvent, CustomEventInit};

impl Shell {
    pub fn obey(&self, signal: Signal) {
        match signal {
            Signal::Play(sound) => self.audio.borrow_mut().play(sound),
            Signal::Vibrate(vibration) => self.vibrate(vibration),
            Signal::RewindMusic => self.audio.borrow().rewind_music(),
            Signal::Event(event) => {
                let (name, detail) = report::host_event(event);
                self.fire(name, &detail);
            }
            Signal::Page {
                number,
                count,
                comment,
            } => self.fire("page", &report::page(number, count, &comment)),
            Signal::BadAttribute { name, message } => {
                self.fire("error", &report::bad_attribute(&name, &message))
            }
            Signal::Muted(muted) => {
                _ = self
                    .host
                    .toggle_attribute_with_force("muted", muted)
                    .or_log()
            }
            Signal::Screens(count) => {
                _ = self
                    .host
                    .set_attribute(SCREENS, &count.to_string())
                    .or_log()
            }
            Signal::Focus => self.focus(),
            Signal::Navigate(navigation) => _ = self.later(|| self.navigate(navigation)),
            Signal::Copy(text) => self.services.copy(&text),
            Signal::Download { name, text } => self.services.download(&name, &text),
            Signal::DrawPicture => _ = self.later(|| self.draw_picture()),
            Signal::SavePicture(name) => self.services.save_picture(&name),
            Signal::Share(text) => self.services.share(&text),
            Signal::PickFile => self.services.pick_file(),
            Signal::StartJob(id, request) => self.services.start_job(id.0, &request),
            Signal::CancelJob(id) => self.services.cancel_job(id.0),
            Signal::Send(id, text) => self.services.send(id.0, &text),
            Signal::Room(code) => _ = self.host.set_attribute("room", &code).or_log(),
            Signal::FetchLater => self.services.fetch_later(),
            Signal::FetchLanguage(language) => self.services.fetch_language(language.tag()),
            Signal::Database(id, request) => storage::send(&self.services, id, &request),
            Signal::Lock(game) => self.services.hold_lock(game.map(|id| id.to_string())),
            Signal::CheckLocks(games) => self
                .services
                .check_locks(games.iter().map(u64::to_string).collect()),
            Signal::RemoveAttribute(name) => _ = self.host.remove_attribute(name).or_log(),
            Signal::Games(call, games) => {
                let games = games
                    .iter()
                    .map(|(game, replay)| report::stored(game, replay));
                self.later(|| self.services.collect(call.0, &games.collect()));
            }
            Signal::Answer(call, result) => {
                let reason = result.err().map(|why| self.app.borrow().in_english(why));
                self.services.answer(call.0, reason);
            }
        }
    }

    fn draw_picture(&self) {
        let poster = ui::poster(self.app.borrow().scene());
        if let Some(poster) = poster {
            let mut board = Canvas::new(js::create("canvas"));
            board.paint(poster.board);
            self.services
                .draw_picture(&board.element, poster.scenery.name(), poster.words);
        }
    }

    fn fire(&self, name: &str, detail: &Report) {
        let init = CustomEventInit::new();
        init.set_bubbles(true);
        init.set_composed(true);
        init.set_detail(detail);
        let event = CustomEvent::new_with_event_init_dict(&format!("brickfall-{name}"), &init);
        event
            .and_then(|event| self.host.dispatch_event(&event))
            .or_log();
    }
}
