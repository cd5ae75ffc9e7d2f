//! The Controls page: the keymap on show, the rebinding of its keys, and the typing of timings.

use super::preview::Preview;
use super::timing::{Correction, Typing};
use crate::app::Context;
use crate::input::{Bindings, Control, Keymap};
use crate::settings::{Change, Settings, Slider};

pub struct Controls {
    pub keymap: Keymap,
    pub rebinding: Option<Rebinding>,
    pub preview: Preview,
    /// The keys on show. One that is removed keeps its place, so that no other moves under a double click.
    pub listed: Bindings,
    typing: Option<Typing>,
    /// For the timing that was typed last.
    pub correction: Option<(Slider, Correction)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rebinding {
    /// The next key goes to this control.
    Waiting(Control),
    /// The key just bound to one control was taken from another.
    Conflict {
        code: String,
        to: Control,
        from: Control,
    },
}

impl Controls {
    pub(super) fn new(keymap: Keymap, context: &Context) -> Self {
        Self {
            keymap,
            rebinding: None,
            preview: Preview::new(context),
            listed: context.settings().bindings(keymap).clone(),
            typing: None,
            correction: None,
        }
    }

    pub(super) fn follow_settings(&mut self, context: &Context) {
        self.preview.reset(context);
        self.correction = None;
        let bindings = context.settings().bindings(self.keymap);
        let is_listed = |pair| self.listed.pairs().contains(pair);
        if !bindings.pairs().iter().all(is_listed) {
            self.listed = bindings.clone();
        }
    }

    pub(in crate::app) fn type_timing(
        &mut self,
        slider: Slider,
        text: &str,
        settings: &Settings,
    ) -> Change {
        self.typing.take_if(|typing| typing.slider != slider);
        let typing = self.typing.get_or_insert(Typing::begin(slider, settings));
        typing.update(text)
    }

    pub(super) fn end_typing(&mut self) {
        if let Some(typing) = self.typing.take() {
            self.correction = typing.correction.map(|why| (typing.slider, why));
        }
    }

    /// Gives a key or pad button to the control that is waiting for one. One from the wrong device ends the wait.
    pub(super) fn bind(&mut self, code: String, is_pad: bool, context: &mut Context) {
        let Some(Rebinding::Waiting(to)) = self.rebinding.take() else {
            return;
        };
        let cancels =
            code == "Escape" && to != Control::Pause || code.is_empty() || code.starts_with("Meta");
        if self.keymap.is_pad() == is_pad && !cancels {
            let from = context
                .profile
                .change_settings(|settings| settings.bind(self.keymap, &code, to));
            self.rebinding = from.map(|from| Rebinding::Conflict { code, to, from });
            self.follow_settings(context);
        }
    }
}
