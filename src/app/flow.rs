//! Starting, pausing and playing the game on show.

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
        self.show(Session::new(
            contest,
            Setup {
                mode,
                handling: self.settings.handling(),
                ..Setup::new(contest.rules(), seed)
            },
        ));
    }

    /// Puts a session on show in place of the last.
    pub(super) fn show(&mut self, session: Session) {
        self.leave_game();
        self.session = session;
        (
            self.callout,
            self.standing,
            self.viewer,
            self.editor,
            self.drill,
        ) = (None, None, None, None, None);
        self.fingers.clear();
    }

    pub(super) fn show_start(&mut self, contest: Contest) {
        self.deal(contest);
        self.session.begin_sweep(self.now, self.options());
    }

    /// Does what the mask offers.
    pub(super) fn proceed(&mut self) {
        if self.session.accepts_start(self.now) {
            self.start();
            self.signals.push(Signal::Focus);
        }
    }

    /// Starts a game if none is going, or resumes a paused one.
    pub fn start(&mut self) {
        match self.session.stage() {
            _ if self.viewer.is_some() => self.resume(),
            Stage::Ready => {
                // The date may have changed while the start screen was up.
                if self.session.contest == Contest::Daily {
                    self.deal(Contest::Daily);
                }
                self.begin();
            }
            Stage::Over => self.restart(),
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
        if self.session.is_running() {
            self.session.pause(self.now);
            self.save_game();
            self.fingers.clear();
            self.announcement = self.say(Word::Paused).into();
            self.emit_now("pause");
        }
    }

    /// The element has lost the focus, if it had it.
    pub fn blur(&mut self) {
        if std::mem::take(&mut self.platform.focused) {
            self.pause();
        }
    }

    pub fn set_visible(&mut self, visible: bool) {
        self.platform.visible = visible;
        if !visible {
            self.pause();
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
        self.session.run(self.now);
        self.announcement = self.say(announcement).into();
        self.save_game();
        if self.session.count() > 0 {
            self.signals.push(Signal::Play(Sound::Count));
        }
    }

    pub(super) fn use_control(&mut self, control: Control) {
        match control {
            Control::Play(action) => self.tap(action),
            Control::Undo | Control::Redo => self.undo(control == Control::Redo),
            Control::Pause if self.viewer.is_some() => {
                self.viewer_command(ViewerCommand::TogglePlay, 0)
            }
            Control::Pause if self.session.stage() == Stage::Paused => self.proceed(),
            Control::Pause => self.pause(),
            Control::Restart => {
                self.restart();
                self.signals.push(Signal::Focus);
            }
        }
    }

    /// `source` names the key, finger or button, for [`App::release`].
    pub fn press(&mut self, source: &str, action: Action) {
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
            self.session.press(source, action, self.now);
            if self.session.count() == 0 {
                self.signals
                    .extend(Sound::of_press(action, Look::of(self.rules())).map(Signal::Play));
            }
            self.catch_up();
        }
    }

    pub fn release(&mut self, source: &str) {
        self.session.release(source, self.now);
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
