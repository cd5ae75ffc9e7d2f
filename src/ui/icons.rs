//! Line icons on a 24 by 24 grid.

use super::{Node, node};
use crate::engine::Action;

pub const SOUND: &str = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9q2 3 0 6M19 6.5q4 5.5 0 11";
pub const MUTED: &str = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5";
pub const PAUSE: &str = "M8.5 6v12M15.5 6v12";
pub const PLAY: &str = "M8 5.5v13l10-6.5z";
pub const MENU: &str = "M5 7h14M5 12h14M5 17h14";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const BACK: &str = "M7 6v12M18 6v12l-8-6z";
pub const FORWARD: &str = "M17 6v12M6 6v12l8-6z";
pub const SHARE: &str = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
pub const UNDO: &str = "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-2";
pub const REDO: &str = "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h2";
pub const HINT: &str = "M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20h4";
pub const DELETE: &str = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";
pub const HOME: &str = "M4 11l8-7 8 7v9h-5v-6H9v6H4z";
pub const FRIEND: &str = "M12 4a4 4 0 1 0 .01 0M5 20a7 5 0 0 1 14 0";
pub const TICK: &str = "M6 12l4 5 8-9";
pub const SUBTRACT: &str = "M6 12h12";
pub const ADD: &str = "M12 6v12M6 12h12";

pub fn of_action(action: Action) -> &'static str {
    match action {
        Action::Left => "M15 5l-7 7 7 7",
        Action::Right => "M9 5l7 7-7 7",
        Action::SoftDrop => "M5 9l7 7 7-7",
        Action::SonicDrop | Action::HardDrop => "M12 3v12M6 10l6 6 6-6M5 20h14",
        Action::RotateCw => "M19 9a7.5 7.5 0 1 0 .3 5M20 4v5h-5",
        Action::RotateCcw => "M5 9a7.5 7.5 0 1 1-.3 5M4 4v5h5",
        Action::Rotate180 => "M4.5 10a8 8 0 0 1 14.5-1M20 4v5h-5M19.5 14A8 8 0 0 1 5 15M4 20v-5h5",
        Action::Hold => "M8 4 4 8l4 4M4 8h14M16 12l4 4-4 4M20 16H6",
    }
}

pub fn icon(path: &'static str) -> Node {
    svg("0 0 24 24".into(), node("path").set("d", path))
}

/// A path that stretches to fill its element.
pub fn chart(width: usize, height: usize, path: String) -> Node {
    svg(format!("0 0 {width} {height}"), node("path").set("d", path))
        .set("preserveAspectRatio", "none")
}

fn svg(view_box: String, path: Node) -> Node {
    node("svg")
        .set("viewBox", view_box)
        .flag("aria-hidden", true)
        .child(path)
}
