//! Starting, pausing and playing the game on show.

use super::session::{Session, Stage};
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

    pub(super) fn deal(&mut self, contest: Contest) {
        let seed = match contest {
            Contest::Daily => date::number((self.platform.date)()),
            _ => self.attributes.seed.unwrap_or_else(|| self.fresh_id()),
        };
        let mode = contest.mode(if contest == Contest::Marathon {
            self.settings.get(Setting::Level) as u8
        } else {
            1
        });
        self.show(Session::new(
            contest,
            &Setup {
                mode,
                handling: self.settings.handling(),
                ..Setup::new(contest.rules(), seed)
            },
        ));
    }

    /// Puts a session on show in place of the last.
    pub(super) fn show(&mut self, session: Session) {
        self.session = session;
        (self.callout, self.standing) = (None, None);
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
            Stage::Ready => {
                // The date may have changed while the start screen was up.
                if self.session.contest == Contest::Daily {
                    self.deal(Contest::Daily);
                }
                self.run(Word::Started);
                self.signals.push(Signal::RewindMusic);
                self.emit_now("start");
            }
            Stage::Over => self.restart(),
            _ => self.resume(),
        }
    }

    pub fn restart(&mut self) {
        self.deal(self.session.contest);
        self.start();
    }

    pub fn pause(&mut self) {
        if let Some(trial) = &mut self.trial {
            trial.release_all(self.now);
        }
        if self.session.is_running() {
            self.session.pause(self.now);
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
        if self.session.stage() == Stage::Paused {
            self.run(Word::Resumed);
        }
    }

    fn run(&mut self, announcement: Word) {
        self.hide_panel();
        self.session.run(self.now);
        self.announcement = self.say(announcement).into();
        if self.session.count() > 0 {
            self.signals.push(Signal::Play(Sound::Count));
        }
    }

    pub(super) fn use_control(&mut self, control: Control) {
        match control {
            Control::Play(action) => self.tap(action),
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
