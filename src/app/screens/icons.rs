//! Line icons on a 24 by 24 grid.

use crate::app::Node;

pub const SOUND: &str = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9q2 3 0 6M19 6.5q4 5.5 0 11";
pub const MUTED: &str = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5";
pub const PAUSE: &str = "M8.5 6v12M15.5 6v12";
pub const PLAY: &str = "M8 5.5v13l10-6.5z";

pub fn draw(parent: &mut Node, path: &str) {
    parent
        .add("svg")
        .set("viewBox", "0 0 24 24")
        .flag("aria-hidden", true)
        .add("path")
        .set("d", path);
}
