//! One finger on the well: drag to move, tap to turn, flick down to drop and up to hold.

use super::flick;
use crate::engine::Millis;

/// The longest touch that is a tap.
const TAP_TIME: Millis = 300;
/// A finger that rises or falls a cell in this time is still flicking, however far it veers.
const FLICK_CELL_TIME: Millis = 150;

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
    /// As much of its path as could be part of a flick.
    path: Vec<Point>,
    /// The path is cut into legs of half a cell, which is too long for jitter to turn. The present one began here.
    leg: Point,
    /// How far across the last leg went, and whether it counted as vertical.
    last_leg: Option<(i32, bool)>,
    /// The distance across and down of the legs so far, less the steps taken.
    travel: (i32, i32),
    strayed: bool,
}

impl Finger {
    pub fn new(id: i32, at: Point, cell: i32) -> Self {
        Self {
            id,
            cell: cell.max(2),
            start: at,
            path: vec![at],
            leg: at,
            last_leg: None,
            travel: (0, 0),
            strayed: false,
        }
    }

    pub fn drag(&mut self, to: Point) -> Vec<Gesture> {
        self.strayed |=
            (to.x - self.start.x).abs().max((to.y - self.start.y).abs()) > self.cell / 2;
        self.path.push(to);
        self.path
            .drain(..flick::latest(&self.path, to.time, flick::MEMORY));

        // A leg counts along one axis only, so that a slanting flick does not shift the piece.
        // A thumb moves in an arc, so a stroke keeps its axis until it has clearly turned.
        let (dx, dy) = (to.x - self.leg.x, to.y - self.leg.y);
        let time = (to.time - self.leg.time).max(1);
        let is_flicking = 5 * dy.abs() >= dx.abs()
            && dy.unsigned_abs() as Millis * FLICK_CELL_TIME >= self.cell as Millis * time;
        let (is_vertical, corner) = match self.last_leg {
            None => (dy.abs() >= dx.abs(), 0),
            Some((_, false)) => (4 * dy.abs() > 5 * dx.abs(), 0),
            // The leg that rounded a corner had begun the move sideways, though some of that was its arc.
            Some((across, true)) => (3 * dy.abs() >= dx.abs() || is_flicking, across * 3 / 4),
        };
        let is_complete = dx.abs().max(dy.abs()) >= self.cell / 2;
        let (leg_x, leg_y) = match (is_vertical, is_complete) {
            (true, _) => (0, dy),
            (false, true) => (dx + corner, 0),
            (false, false) => (dx, 0),
        };
        let across = (self.travel.0 + leg_x) / self.cell;
        let down = (self.travel.1 + leg_y).max(0) / self.cell;
        self.travel.0 -= across * self.cell;
        self.travel.1 -= down * self.cell;
        if is_complete {
            let below = if is_vertical {
                self.travel.1 + leg_y
            } else {
                0
            };
            self.travel = (self.travel.0 + leg_x, below);
            (self.leg, self.last_leg) = (to, Some((dx, is_vertical)));
        }

        let sideways = if across < 0 {
            Gesture::Left
        } else {
            Gesture::Right
        };
        let mut steps = vec![sideways; across.unsigned_abs() as usize];
        steps.resize(steps.len() + down as usize, Gesture::Down);
        steps
    }

    pub fn lift(&self, time: Millis) -> Option<Gesture> {
        if self.strayed {
            flick::judge(&self.path, time, self.cell)
        } else {
            (time <= self.start.time + TAP_TIME).then_some(Gesture::Tap)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Gesture::*, *};
    use crate::engine::SplitMix64;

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

    /// A stroke that lasts `time`, at `place(progress)` in cells, as many screens and shaky fingers would report it.
    fn strokes(time: Millis, place: impl Fn(f64) -> (f64, f64)) -> Vec<Vec<Gesture>> {
        let stroke = |seed: u64| {
            let mut random = SplitMix64::new(seed);
            let cell = [16, 24, 30][seed as usize % 3];
            let interval = [4, 8, 16, 33][seed as usize % 4];
            let mut finger = Finger::new(
                0,
                Point {
                    x: 0,
                    y: 0,
                    time: 0,
                },
                cell,
            );
            let (mut seen, mut now) = (Vec::new(), 0);
            while now < time {
                now = time.min(now + interval);
                let (x, y) = place(now as f64 / time as f64);
                let [x, y] = [x, y]
                    .map(|cells| (cells * f64::from(cell)) as i32 + random.below(3) as i32 - 1);
                let time = (now + Millis::from(random.below(4))).min(time);
                seen.extend(finger.drag(Point { x, y, time }));
            }
            seen.extend(finger.lift(time + 4 + Millis::from(random.below(20))));
            seen
        };
        (0..240).map(stroke).collect()
    }

    fn count(seen: &[Gesture], gesture: Gesture) -> usize {
        seen.iter().filter(|&&each| each == gesture).count()
    }

    fn without_soft_drops(mut seen: Vec<Gesture>) -> Vec<Gesture> {
        seen.retain(|&gesture| gesture != Down);
        seen
    }

    #[test]
    fn a_flick_whose_last_move_is_sideways_still_counts() {
        for (sign, flick) in [(1, FlickDown), (-1, FlickUp)] {
            let path = [(0, 40, 30), (0, 80, 60), (0, 120, 90), (1, 120, 106)];
            let seen = trace(&path.map(|(x, y, time)| (x, y * sign, time)));
            assert_eq!(without_soft_drops(seen), [flick]);
        }
    }

    #[test]
    fn a_curved_flick_counts_and_does_not_shift_however_it_gathers_speed() {
        let paces: [fn(f64) -> f64; 4] = [
            |t| t,
            |t| t * t,
            |t| t * (2.0 - t),
            |t| t * t * (3.0 - 2.0 * t),
        ];
        for (sign, flick) in [(1.0, FlickDown), (-1.0, FlickUp)] {
            for (pace, time) in paces.into_iter().flat_map(|pace| [(pace, 70), (pace, 160)]) {
                for bend in [-2.0, 0.0, 2.0] {
                    for seen in strokes(time, |t| (bend * pace(t).powi(3), sign * 4.0 * pace(t))) {
                        assert_eq!(without_soft_drops(seen), [flick], "{time} ms, bend {bend}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_steady_drag_down_soft_drops_each_cell_and_no_more() {
        for (cells, time) in [(14, 1000), (7, 500), (3, 250), (16, 800), (6, 3000)] {
            for seen in strokes(time, |t| ((t * 3.0).sin() * 0.7, t * (cells as f64 + 0.4))) {
                assert_eq!(seen, vec![Down; cells], "{cells} cells in {time} ms");
            }
        }
    }

    #[test]
    fn a_quick_drag_that_stops_before_lifting_does_not_drop() {
        for seen in strokes(350, |t| (0.0, 8.0 * (t * 2.0).min(1.0))) {
            assert_eq!(without_soft_drops(seen), []);
        }
    }

    #[test]
    fn a_drag_down_may_end_in_a_flick() {
        for seen in strokes(900, |t| (0.0, 6.0 * t + 40.0 * (t - 0.9).max(0.0))) {
            assert_eq!(without_soft_drops(seen), [FlickDown]);
        }
    }

    #[test]
    fn a_sagging_drag_sideways_moves_each_cell_and_no_more() {
        for time in [100, 400, 3000] {
            for seen in strokes(time, |t| (-5.4 * t, 1.5 * t * t)) {
                assert_eq!(seen, [Left; 5], "{time} ms");
            }
        }
    }

    #[test]
    fn one_stroke_can_move_and_then_drop_or_lower_and_then_tuck() {
        let (first, then) = (
            |t: f64| (t / 0.7).min(1.0),
            |t: f64| (t - 0.7).max(0.0) / 0.3,
        );
        for seen in strokes(400, |t| (3.5 * first(t), 5.0 * then(t))) {
            assert_eq!(without_soft_drops(seen), [Right, Right, Right, FlickDown]);
        }
        for seen in strokes(600, |t| (1.6 * then(t), 8.0 * first(t))) {
            assert!(count(&seen, Down) >= 7);
            assert_eq!(without_soft_drops(seen), [Right]);
        }
    }
}
