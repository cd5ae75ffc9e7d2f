//! What the controls on the page ask for.

use super::exchange::ExchangeCommand;
use super::panel::Panel;
use super::practice::EditCommand;
use super::viewer::ViewerCommand;
use super::{App, Signal, Stage};
use crate::engine::{Action, Mode, Rules};
use crate::formats::Setting;
use crate::input::{Bindings, Control, Keymap};
use crate::play::Contest;
use crate::text::whole;
use crate::view::Sound;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Do what the mask offers.
    Proceed,
    Use(Control),
    /// An on-screen button, which is down for as long as a finger is on it.
    Hold(Action),
    ChooseRules(&'static Rules),
    Choose(Contest),
    /// Watch the bot play.
    Demo,
    Open(Panel),
    Close,
    Dismiss,
    Set(Setting, u16),
    /// A slider, whose value comes with the command.
    Slide(Setting),
    /// Wait for a key to bind.
    Capture(Keymap, Control),
    /// Take away one of a control's keys, by its place among them.
    Unbind(Keymap, Control, u8),
    ResetKeys(Keymap),
    Viewer(ViewerCommand),
    Exchange(ExchangeCommand),
    Edit(EditCommand),
}

impl App {
    /// A control was activated or changed. `value` is what it holds, if it is a field.
    pub fn command(&mut self, command: Command, value: &str) {
        self.rebinding = None;
        match command {
            Command::Proceed => self.proceed(),
            Command::Use(control) => self.use_control(control),
            Command::Hold(action) => self.tap(action),
            Command::ChooseRules(rules) if rules == self.session.contest.rules() => {
                self.viewer_command(ViewerCommand::Leave, 0)
            }
            Command::ChooseRules(rules) => self.choose(self.last_contest(rules)),
            Command::Choose(contest) => self.choose(contest),
            Command::Demo => {
                self.show_demo(self.session.contest);
                self.signals.push(Signal::Focus);
            }
            Command::Open(panel) => self.open_panel(panel),
            Command::Close => self.close_panel(),
            Command::Dismiss => self.notice = None,
            Command::Set(setting, value) => {
                self.set(setting, value.into());
                if setting == Setting::Muted {
                    self.signals.push(Signal::Muted(self.muted));
                }
            }
            Command::Slide(setting) => {
                let typed = if value.is_empty() {
                    Some(0)
                } else {
                    whole(value)
                };
                self.set(setting, typed.unwrap_or(self.settings.get(setting).into()));
                if setting == Setting::Effects {
                    self.signals.push(Signal::Play(Sound::Rotate));
                }
            }
            Command::Viewer(command) => {
                self.viewer_command(command, whole(value).unwrap_or_default())
            }
            Command::Exchange(command) => self.exchange(command, value),
            Command::Edit(command) => self.edit(command, value),
            Command::Capture(keymap, control) => self.begin_rebinding(keymap, control),
            Command::Unbind(keymap, control, index) => {
                let code = String::from(
                    *self
                        .settings
                        .bindings(keymap)
                        .keys(control)
                        .get(usize::from(index))
                        .unwrap_or(&""),
                );
                self.change_settings(&mut |settings| {
                    _ = settings.bindings_mut(keymap).unbind(&code)
                });
            }
            Command::ResetKeys(keymap) => self.change_settings(&mut |settings| {
                *settings.bindings_mut(keymap) = Bindings::standard(keymap)
            }),
        }
    }

    /// What the player last chose under `rules`.
    pub(super) fn last_contest(&self, rules: &Rules) -> Contest {
        if rules.has_levels() {
            Contest::ALL[usize::from(self.settings.get(Setting::Mode))]
        } else {
            Contest::of(rules, Mode::Marathon(1))
        }
    }

    /// Choosing the game that is already in play does not end it.
    fn choose(&mut self, contest: Contest) {
        self.change_settings(&mut |settings| {
            settings.set(Setting::Rules, contest.rules().index() as u64);
            if contest.rules().has_levels() {
                settings.set(Setting::Mode, contest as u64);
            }
        });
        let in_play =
            self.session.stage() != Stage::Ready && !self.is_finished() && !self.is_demo();
        if in_play && contest == self.session.contest {
            self.take_viewer();
        } else {
            self.show_start(contest);
        }
        self.close_panel();
    }
}
