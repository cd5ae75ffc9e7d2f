//! The parts of a pad that can be pressed, and the codes by which they are bound.

/// Buttons of the standard mapping.
pub const CONFIRM: u8 = 0;
pub const BACK: u8 = 1;
pub const SELECT: u8 = 8;
pub const START: u8 = 9;
pub const UP: u8 = 12;
pub const DOWN: u8 = 13;
pub const LEFT: u8 = 14;
pub const RIGHT: u8 = 15;

const BUTTON_NAMES: [&str; 16] = [
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS", "↑", "↓", "←", "→",
];

/// What a pad's numbers stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mapping {
    #[default]
    Standard,
    /// Nobody knows, so each model has bindings of its own. This is a hash of its name.
    Other(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Right,
    Down,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Button(u8),
    /// One end of an axis. Even axes run left and right, and odd ones up and down.
    Axis(u8, Way),
    /// A D-pad that is reported as the eight positions of one axis.
    Hat(u8, Way),
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    fn name(self) -> &'static str {
        ["Up", "Right", "Down", "Left"][self as usize]
    }

    fn arrow(self) -> &'static str {
        ["↑", "→", "↓", "←"][self as usize]
    }

    /// On the standard D-pad.
    pub fn button(self) -> u8 {
        [UP, RIGHT, DOWN, LEFT][self as usize]
    }
}

impl Mapping {
    /// For a pad whose `mapping` is not "standard", by its `id`. Stored bindings depend on the hash.
    pub fn other(id: &str) -> Self {
        let mix = |hash: u16, byte: u8| hash.wrapping_mul(31).wrapping_add(byte.into());
        Self::Other(id.bytes().fold(0, mix))
    }

    fn prefix(self) -> String {
        match self {
            Self::Standard => "Pad".into(),
            Self::Other(model) => format!("Joy{model}."),
        }
    }

    /// Such as `Pad3`, `PadAxis2Left` or `Joy517.Hat9Up`.
    pub fn code(self, part: Part) -> String {
        let prefix = self.prefix();
        match part {
            Part::Button(button) => format!("{prefix}{button}"),
            Part::Axis(axis, way) => format!("{prefix}Axis{axis}{}", way.name()),
            Part::Hat(axis, way) => format!("{prefix}Hat{axis}{}", way.name()),
        }
    }

    pub fn has(self, code: &str) -> bool {
        code.starts_with(&self.prefix())
    }

    /// The stick or D-pad that a part belongs to, by its first axis, and the way that it points.
    pub(super) fn direction(self, part: Part) -> Option<(u8, Way)> {
        match part {
            Part::Button(button) if self == Self::Standard => {
                Some((0, Way::ALL.into_iter().find(|way| way.button() == button)?))
            }
            Part::Button(_) => None,
            Part::Axis(axis, way) => Some((axis & !1, way)),
            Part::Hat(axis, way) => Some((axis, way)),
        }
    }
}

/// What a pad's part is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label<'a> {
    /// What is printed on a standard pad.
    Printed(String),
    Button(&'a str),
    /// With an arrow, as is a hat.
    Axis(&'a str, &'static str),
    Hat(&'static str),
}

impl<'a> Label<'a> {
    /// Nothing, if the code is not a pad's.
    pub fn of(code: &'a str) -> Option<Self> {
        let standard = code.strip_prefix("Pad");
        let part = standard.or_else(|| Some(code.strip_prefix("Joy")?.split_once('.')?.1))?;
        let pointing = |way: Way| Some((part.strip_suffix(way.name())?, way.arrow()));
        let Some((part, arrow)) = Way::ALL.into_iter().find_map(pointing) else {
            let name = standard.and_then(|button| BUTTON_NAMES.get(button.parse::<usize>().ok()?));
            return Some(name.map_or(Self::Button(part), |&name| Self::Printed(name.into())));
        };
        Some(match (part.strip_prefix("Axis"), standard) {
            (Some("0" | "1"), Some(_)) => Self::Printed(format!("LS {arrow}")),
            (Some("2" | "3"), Some(_)) => Self::Printed(format!("RS {arrow}")),
            (Some(axis), _) => Self::Axis(axis, arrow),
            (None, _) => Self::Hat(arrow),
        })
    }
}
