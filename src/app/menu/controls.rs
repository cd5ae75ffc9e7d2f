//! The Controls page: the keymap on show, and the rebinding of its keys.

use super::preview::Preview;
use crate::app::Context;
use crate::input::{Control, Keymap};

pub struct Controls {
    pub keymap: Keymap,
    pub rebinding: Option<Rebinding>,
    pub preview: Preview,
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
            self.preview.reset(context);
        }
    }
}
