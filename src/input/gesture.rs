//! One finger on the well: drag to move, tap to turn, flick down to drop and up to hold.

use crate::engine::Millis;

/// The longest touch that is a tap, and the time in which a flick must cover [`FLICK_CELLS`].
const QUICK: Millis = 300;
const FLICK_CELLS: i32 = 2;

/// Where a finger is, in device pixels from the canvas's corner, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
    pub time: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Left,
    Right,
    Down,
    Tap,
    FlickDown,
    FlickUp,
}

#[derive(Clone, Debug)]
pub struct Finger {
    pub id: i32,
    /// The distance that counts as one cell.
    cell: i32,
    start: Point,
    last: Point,
    /// Where the last whole step ended.
    anchor: Point,
    /// Where the present vertical stroke began.
    stroke: Point,
    strayed: bool,
}

impl Finger {
    pub fn new(id: i32, at: Point, cell: i32) -> Self {
        Self {
            id,
            cell: cell.max(2),
            start: at,
            last: at,
            anchor: at,
            stroke: at,
            strayed: false,
        }
    }

    pub fn drag(&mut self, to: Point) -> Vec<Gesture> {
        let (dx, dy) = ((to.x - self.last.x).abs(), (to.y - self.last.y).abs());
        self.strayed |=
            (to.x - self.start.x).abs().max((to.y - self.start.y).abs()) > self.cell / 2;
        // Each movement counts along one axis only, so that a slanting flick does not shift the piece.
        if dx > dy {
            (self.anchor.y, self.stroke) = (to.y, to);
        } else {
            self.anchor.x += to.x - self.last.x;
            if to.time > self.last.time + QUICK {
                self.stroke = Point {
                    time: to.time,
                    ..self.last
                };
            }
        }
        self.last = to;
        let (across, down) = (
            (to.x - self.anchor.x) / self.cell,
            (to.y - self.anchor.y).max(0) / self.cell,
        );
        self.anchor.x += across * self.cell;
        self.anchor.y += down * self.cell;
        let sideways = if across < 0 {
            Gesture::Left
        } else {
            Gesture::Right
        };
        (0..across.abs() + down)
            .map(|step| {
                if step < across.abs() {
                    sideways
                } else {
                    Gesture::Down
                }
            })
            .collect()
    }

    pub fn lift(&self, time: Millis) -> Option<Gesture> {
        if !self.strayed {
            return (time <= self.start.time + QUICK).then_some(Gesture::Tap);
        }
        // A long stroke may take longer, as long as it keeps up twice that pace.
        let cells = (self.last.y - self.stroke.y) / self.cell;
        let allowed =
            QUICK.max(QUICK * cells.unsigned_abs() as Millis / (2 * FLICK_CELLS) as Millis);
        let flicked = cells.abs() >= FLICK_CELLS
            && time <= self.stroke.time + allowed
            && time <= self.last.time + QUICK / 2;
        flicked.then_some(if cells > 0 {
            Gesture::FlickDown
        } else {
            Gesture::FlickUp
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Gesture::*, *};

    /// Follows `(x, y, time)` from the origin with 20 pixel cells, and lifts at the last time.
    fn trace(path: &[(i32, i32, Millis)]) -> Vec<Gesture> {
        let mut finger = Finger::new(
            0,
            Point {
                x: 0,
                y: 0,
                time: 0,
            },
            20,
        );
        let mut seen: Vec<_> = path
            .iter()
            .flat_map(|&(x, y, time)| finger.drag(Point { x, y, time }))
            .collect();
        seen.extend(finger.lift(path.last().unwrap().2));
        seen
    }

    #[test]
    fn a_drag_moves_cell_by_cell_and_back() {
        assert_eq!(
            trace(&[(45, 3, 50), (-5, 6, 100)]),
            [Right, Right, Left, Left]
        );
    }

    #[test]
    fn only_a_short_still_touch_is_a_tap() {
        assert_eq!(
            [
                trace(&[(3, 2, 80)]),
                trace(&[(3, 2, 600)]),
                trace(&[(15, 0, 80)])
            ],
            [vec![Tap], vec![], vec![]]
        );
    }

    #[test]
    fn a_slanting_flick_drops_without_shifting() {
        assert_eq!(
            trace(&[(12, 25, 30), (26, 50, 60)]),
            [Down, Down, FlickDown]
        );
        assert_eq!(trace(&[(5, -60, 90)]), [FlickUp]);
    }

    #[test]
    fn a_slow_pull_only_soft_drops() {
        assert_eq!(
            trace(&[(0, 20, 200), (0, 40, 400), (0, 60, 600)]),
            [Down, Down, Down]
        );
    }

    #[test]
    fn a_flick_may_follow_a_drag_and_a_think() {
        assert_eq!(
            trace(&[(20, 0, 100), (20, 10, 2000), (20, 45, 2040)]),
            [Right, Down, Down, FlickDown]
        );
    }
}
