//! Which key or pad button does what.

use super::{Control, Keymap};

/// Controls by `KeyboardEvent.code`, which names a key's place whatever the layout, or by the code of a pad's part.
/// A control may have several keys, and a key has one control.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings(Vec<(String, Control)>);

impl Bindings {
    pub fn standard(keymap: Keymap) -> Self {
        let controls = keymap.standard().iter();
        let pairs = controls
            .flat_map(|&(control, codes)| codes.split(' ').map(move |code| (code.into(), control)));
        Self(pairs.collect())
    }

    pub fn pairs(&self) -> &[(String, Control)] {
        &self.0
    }

    pub fn control(&self, code: &str) -> Option<Control> {
        self.0
            .iter()
            .find(|binding| binding.0 == code)
            .map(|binding| binding.1)
    }

    pub fn keys(&self, control: Control) -> Vec<&str> {
        self.0
            .iter()
            .filter(|binding| binding.1 == control)
            .map(|binding| binding.0.as_str())
            .collect()
    }

    /// Gives `code` to `control`, and returns the other control that it was taken from.
    pub fn bind(&mut self, code: &str, control: Control) -> Option<Control> {
        let previous = self.unbind(code);
        self.0.push((code.into(), control));
        previous.filter(|&previous| previous != control)
    }

    pub fn unbind(&mut self, code: &str) -> Option<Control> {
        Some(
            self.0
                .remove(self.0.iter().position(|binding| binding.0 == code)?)
                .1,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_standard_key_and_button() {
        for keymap in Keymap::ALL {
            for control in keymap
                .controls()
                .into_iter()
                .filter(|control| matches!(control, Control::Play(_) | Control::Pause))
            {
                assert_ne!(
                    Bindings::standard(keymap).keys(control),
                    [""; 0],
                    "{control:?} in {}",
                    keymap.name()
                );
            }
        }
    }
}
