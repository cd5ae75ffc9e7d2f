//! What is printed on each key, as far as the browser has revealed it.

const NAMES: [(&str, &str); 12] = [
    ("ArrowLeft", "←"),
    ("ArrowRight", "→"),
    ("ArrowUp", "↑"),
    ("ArrowDown", "↓"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Escape", "Esc"),
    ("ShiftLeft", "Shift"),
    ("ShiftRight", "R Shift"),
    ("ControlLeft", "Ctrl"),
    ("ControlRight", "R Ctrl"),
];

#[derive(Clone, Debug, Default)]
pub struct Labels(Vec<(String, String)>);

impl Labels {
    /// Notes that the key at `code` types `key`. Anything longer than a character, such as an IME's "Process", says nothing.
    pub fn learn(&mut self, code: &str, key: &str) {
        if key.chars().nth(1).is_none() && !key.trim().is_empty() && !code.starts_with("Numpad") {
            match self.0.iter_mut().find(|known| known.0 == code) {
                Some(known) => known.1 = key.into(),
                None => self.0.push((code.into(), key.into())),
            }
        }
    }

    pub fn of<'a>(&'a self, code: &'a str) -> &'a str {
        let learnt = self
            .0
            .iter()
            .find(|known| known.0 == code)
            .map(|known| known.1.as_str());
        learnt
            .or(NAMES.iter().find(|name| name.0 == code).map(|name| name.1))
            .or(code.strip_prefix("Key"))
            .or(code.strip_prefix("Digit"))
            .unwrap_or(code)
    }
}
