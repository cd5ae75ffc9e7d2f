//! Whether a finger's path ends in a flick. Distances are in cells, and speeds in cells a second.

use super::{Gesture, Point};
use crate::engine::Millis;

/// How much of a path can matter.
pub const MEMORY: Millis = 2 * STROKE;
/// A flick covers [`LENGTH`] within this time. A finger that was travelling before that is dragging.
const STROKE: Millis = 250;
const LENGTH: i32 = 2;
/// Speed is measured over this long, so that jitter evens out.
const WINDOW: Millis = 80;
/// A finger slows and wobbles as it leaves the glass, for up to this long.
const LIFTING: Millis = 100;
/// A finger that reports nothing for this long was resting.
const REST: Millis = 150;

/// A brisk soft drop is about 14.
const DOWN_SPEED: i32 = 19;
const DOWN_SPEED_AFTER_DRAG: i32 = 28;
/// Nothing else goes up, so there is nothing to mistake it for.
const UP_SPEED: i32 = 7;

/// `path` is not empty, and the finger left it at `lift`.
pub fn judge(path: &[Point], lift: Millis, cell: i32) -> Option<Gesture> {
    let since = |age| &path[latest(path, lift, age)..];
    let (stroke, last) = (since(STROKE), path[path.len() - 1]);
    let was_dragging = stroke[0].y - since(MEMORY)[0].y >= cell;
    let down_speed = if was_dragging {
        DOWN_SPEED_AFTER_DRAG
    } else {
        DOWN_SPEED
    };
    let is_flick = |sign: i32, speed: i32| {
        let is_long = |from: &Point| (last.y - from.y) * sign >= LENGTH * cell;
        let is_fast_at = |index: usize| {
            let (from, to) = (window_start(&path[..=index]), path[index]);
            let (along, time) = ((to.y - from.y) * sign, (to.time - from.time).max(1));
            // What follows may be a wobble, but not a move of its own.
            let is_last_move =
                (last.x - to.x).abs() < LENGTH * cell && (to.y - last.y) * sign < cell;
            is_last_move
                && along > (to.x - from.x).abs()
                && along as Millis * 1000 >= (speed * cell) as Millis * time
        };
        let mut ends = (1..path.len()).filter(|&index| path[index].time + LIFTING >= lift);
        stroke.iter().any(is_long) && ends.any(is_fast_at)
    };
    if is_flick(1, down_speed) {
        Some(Gesture::FlickDown)
    } else {
        is_flick(-1, UP_SPEED).then_some(Gesture::FlickUp)
    }
}

/// The index of the latest point that is at least `age` older than `time`, or else of the first.
pub fn latest(path: &[Point], time: Millis, age: Millis) -> usize {
    let older = path.partition_point(|point| point.time + age <= time);
    older.saturating_sub(1)
}

/// Where to measure the speed at the end of `path` from. It has two points or more.
fn window_start(path: &[Point]) -> Point {
    let last = path.len() - 1;
    let index = latest(path, path[last].time, WINDOW);
    let rested = path[index + 1].time > path[index].time + REST;
    // Points that came at one instant, as after a stall, say nothing of the speed between them.
    path[index + usize::from(rested && path[index + 1].time + WINDOW / 4 <= path[last].time)]
}
