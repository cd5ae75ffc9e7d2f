//! The keys that are down, which tells a repeat from a press. Chrome before 139 can call a repeat a press.

#[derive(Clone, Debug, Default)]
pub struct KeysDown(Vec<String>);

impl KeysDown {
    /// Notes a keydown, and returns whether the key was down already.
    pub fn press(&mut self, code: &str) -> bool {
        let was_down = self.0.iter().any(|down| down == code);
        // A phone's keyboard has no codes, and on macOS Caps Lock has no keyup.
        if !was_down && !matches!(code, "" | "CapsLock") {
            self.0.push(code.into());
        }
        was_down
    }

    pub fn release(&mut self, code: &str) {
        // Windows sends one keyup for both Shift keys.
        let is_shift = |code: &str| code.starts_with("Shift");
        self.0
            .retain(|down| down != code && !(is_shift(down) && is_shift(code)));
    }

    /// For when their keyups will go unseen.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
