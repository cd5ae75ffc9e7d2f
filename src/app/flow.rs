//! Starting, pausing and playing the game on show.

use super::pilot::Pilot;
use super::session::{Session, Stage};
use super::viewer::ViewerCommand;
use super::words::Word;
use super::{App, Signal};
use crate::engine::{Action, MAX_WHOLE, Setup};
use crate::formats::{Setting, date};
use crate::input::Control;
use crate::play::Contest;
use crate::view::{Look, Sound};

impl App {
    pub(super) fn fresh_id(&mut self) -> u64 {
        self.random.next_u64() & MAX_WHOLE
    }

    fn next_seed(&mut self) -> u64 {
        self.attributes.seed.unwrap_or_else(|| self.fresh_id())
    }

    pub(super) fn deal(&mut self, contest: Contest) {
        let seed = match contest {
            Contest::Daily => date::number((self.platform.date)()),
            _ => self.next_seed(),
        };
        let mode = contest.mode(if contest == Contest::Marathon {
            self.settings.get(Setting::Level) as u8
        } else {
            1
        });
        let setup = Setup {
            mode,
            handling: self.settings.handling(),
            ..Setup::new(contest.rules(), seed)
        };
        self.show(Session::new(contest, setup.clone()));
        if contest == Contest::Versus {
            self.seat_rival(Session::new(contest, setup));
        }
    }

    /// Puts a session on show in place of the last.
    pub(super) fn show(&mut self, session: Session) {
        self.leave_game();
        self.session = session;
        (self.rival, self.rounds, self.callouts, self.standing) = Default::default();
        (self.viewer, self.shelved, self.editor, self.drill) = Default::default();
        self.ask(String::new());
        self.fingers.clear();
    }

    pub(super) fn show_start(&mut self, contest: Contest) {
        self.deal(contest);
        self.session.begin_sweep(self.now, self.options());
    }

    /// Does what the mask offers.
    pub(super) fn proceed(&mut self) {
        if self.session.accepts_start(self.now) {
            self.take_controls();
            self.start();
            self.signals.push(Signal::Focus);
        }
    }

    /// Starts a game if the player has none going, or resumes a paused one.
    pub fn start(&mut self) {
        match self.session.stage() {
            _ if self.viewer.is_some() => self.resume(),
            _ if self.is_demo() => self.restart(),
            Stage::Ready => {
                // The date may have changed while the start screen was up.
                if self.session.contest == Contest::Daily {
                    self.deal(Contest::Daily);
                }
                self.begin();
            }
            Stage::Over if self.is_finished() => self.restart(),
            Stage::Over => self.next_round(),
            _ => self.resume(),
        }
    }

    pub(super) fn begin(&mut self) {
        self.run(Word::Started);
        self.signals.push(Signal::RewindMusic);
        self.emit_now("start");
    }

    pub fn restart(&mut self) {
        if self.viewer.is_some() {
            self.viewer_command(ViewerCommand::Seek, 0);
        } else if self.session.contest == Contest::Practice {
            // A position that came from a fumen is there to be tried again.
            let setup = Setup {
                seed: self.next_seed(),
                handling: self.settings.handling(),
                ..self.session.recorder.recording().setup.clone()
            };
            self.show(Session::new(Contest::Practice, setup));
        } else {
            self.deal(self.session.contest);
        }
        self.start();
    }

    pub fn pause(&mut self) {
        if let Some(trial) = &mut self.trial {
            trial.release_all(self.now);
        }
        self.set_watching(false);
        self.dozing = false;
        if self.session.is_running() {
            let now = self.now;
            self.each_session(&mut |session| session.pause(now));
            self.save_game();
            self.fingers.clear();
            self.announcement = self.say(Word::Paused).into();
            self.emit_now("pause");
        }
    }

    /// The element has lost the focus, if it had it.
    pub fn blur(&mut self) {
        if std::mem::take(&mut self.platform.focused) {
            self.interrupt();
        }
    }

    /// The player's attention has gone elsewhere. A demo needs none.
    pub fn interrupt(&mut self) {
        if !self.is_demo() || self.viewer.is_some() {
            self.pause();
        }
    }

    /// Everything stops out of sight, and a demo alone goes on by itself afterwards.
    pub fn set_visible(&mut self, visible: bool) {
        self.platform.visible = visible;
        if !visible {
            let dozing = self.dozing || self.is_demo() && self.session.stage() != Stage::Paused;
            self.pause();
            self.dozing = dozing;
        } else if std::mem::take(&mut self.dozing) && self.viewer.is_none() {
            self.resume();
        }
    }

    pub fn resume(&mut self) {
        if self.viewer.is_some() {
            self.set_watching(true);
        } else if self.session.stage() == Stage::Paused {
            self.run(Word::Resumed);
        }
    }

    fn set_watching(&mut self, playing: bool) {
        let now = self.now;
        if let Some(playback) = self.playback_mut() {
            playback.set_playing(playing, now);
        }
    }

    fn run(&mut self, announcement: Word) {
        self.hide_panel();
        let now = self.now;
        self.each_session(&mut |session| session.run(now));
        // Its question may have been cancelled meanwhile.
        self.piloted().pilot.as_mut().map(Pilot::forget);
        self.announcement = self.say(announcement).into();
        self.save_game();
        if self.session.count() > 0 {
            self.signals.push(Signal::Play(Sound::Count));
        }
    }

    pub(super) fn use_control(&mut self, control: Control) {
        match control {
            Control::Play(action) => self.tap(action),
            Control::Hint => self.hint(),
            Control::Undo | Control::Redo => self.undo(control == Control::Redo),
            Control::Pause if self.viewer.is_some() => {
                self.viewer_command(ViewerCommand::TogglePlay, 0)
            }
            Control::Pause if self.session.stage() == Stage::Paused => {
                self.resume();
                self.signals.push(Signal::Focus);
            }
            Control::Pause => self.pause(),
            Control::Restart => {
                self.restart();
                self.signals.push(Signal::Focus);
            }
        }
    }

    /// `source` names the key, finger or button, for [`App::release`].
    pub fn press(&mut self, source: &str, action: Action) {
        self.press_for(0, source, action);
    }

    /// As [`App::press`], for the player on the left (0) or the friend on the right (1).
    pub(super) fn press_for(&mut self, seat: usize, source: &str, action: Action) {
        if let Some(trial) = &mut self.trial {
            let action = if action == Action::SonicDrop {
                Action::SoftDrop
            } else {
                action
            };
            if action.repeats() {
                trial.press(source, action, self.now);
            }
        } else if self.session.is_running() && self.rules().allows(action) {
            self.take_controls();
            let session = self
                .rival
                .as_deref_mut()
                .filter(|_| seat == 1)
                .unwrap_or(&mut self.session);
            session.press(source, action, self.now);
            if self.session.count() == 0 {
                self.signals
                    .extend(Sound::of_press(action, Look::of(self.rules())).map(Signal::Play));
            }
            self.catch_up();
        }
    }

    pub fn release(&mut self, source: &str) {
        let now = self.now;
        self.each_session(&mut |session| session.release(source, now));
        if let Some(trial) = &mut self.trial {
            trial.release(source, self.now);
            if trial.game().piece() == trial.game().ghost() {
                self.reset_trial();
            }
        }
    }

    pub(super) fn tap(&mut self, action: Action) {
        self.press("tap", action);
        self.release("tap");
    }
}
