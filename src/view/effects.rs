//! Short animations that follow a game's events, on the game's own clock.

use super::brick::hairline;
use super::flash::FlashLimit;
use super::{Colour, Layout, Picture, Rect, Theme, Wake, sooner};
use crate::engine::{Brick, Event, EventKind, Game, Lock, Millis, Piece, Rules, Spin, SplitMix64};

/// When Classic's full rows go off, on, off, on, and vanish.
const BLINK: [Millis; 5] = [100, 200, 300, 400, 500];
const GOLD: Colour = Colour::rgb(0xffc857);
/// A replay can lock any number of pieces at once. Older effects than these are dropped.
const MOST_RUNNING: usize = 16;

#[derive(Clone, Copy, Debug)]
enum Effect {
    /// Classic's full rows blink.
    Blink,
    /// They fade instead.
    Fade,
    /// Light and sparks where these rows were.
    Burst {
        rows: u64,
        bright: bool,
    },
    /// A streak above a piece that fell this far.
    Trail(Piece, u8),
    Ring(Piece),
    Hold,
    Level,
}

impl Effect {
    fn length(self) -> Millis {
        match self {
            Self::Blink | Self::Fade | Self::Level => 500,
            Self::Burst { .. } | Self::Ring(_) => 360,
            Self::Trail(..) | Self::Hold => 160,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Effects {
    running: Vec<(Millis, Effect)>,
    flashes: FlashLimit,
}

impl Effects {
    pub const NONE: Self = Self {
        running: Vec::new(),
        flashes: FlashLimit::UNUSED,
    };

    /// Starts whatever `event` calls for.
    pub fn watch(&mut self, event: Event, rules: &Rules, theme: &Theme) {
        let now = event.time;
        self.running
            .retain(|&(start, effect)| now < start + effect.length());
        self.running
            .drain(..self.running.len().saturating_sub(MOST_RUNNING));
        let animated = theme.flourishes && !theme.reduced_motion;
        let mut start = |effect| self.running.push((now, effect));
        match event.kind {
            EventKind::Lock(lock) => {
                if animated && lock.spin != Spin::None {
                    start(Effect::Ring(lock.piece));
                } else if let (true, Some(rows @ 1..)) = (animated, lock.hard_drop) {
                    start(Effect::Trail(lock.piece, rows));
                }
                self.watch_clear(now, lock, rules, theme);
            }
            EventKind::Hold if animated => start(Effect::Hold),
            EventKind::Level(_) if animated => start(Effect::Level),
            _ => {}
        }
    }

    fn watch_clear(&mut self, now: Millis, lock: Lock, rules: &Rules, theme: &Theme) {
        let effect = match (lock.rows(), rules.clears_slowly(), theme.reduced_motion) {
            (0, ..) | (_, false, true) => return,
            (_, false, false) => Effect::Burst {
                rows: lock.full_rows,
                bright: self.flashes.admit(now, &[0, 1]),
            },
            (_, true, false) if self.flashes.admit(now, &BLINK) => Effect::Blink,
            (_, true, _) => {
                self.flashes.book(now + BLINK[4]);
                Effect::Fade
            }
        };
        self.running.push((now, effect));
    }

    /// Each running effect, with the percentage of it that has passed.
    fn active(&self, now: Millis) -> impl Iterator<Item = (Millis, Effect, i32)> {
        self.running.iter().filter_map(move |&(start, effect)| {
            let passed = now.checked_sub(start)? * 100 / effect.length();
            (passed < 100).then_some((start, effect, passed as i32))
        })
    }

    /// The opacity of full rows that are waiting to vanish, in percent.
    pub fn clearing_opacity(&self, now: Millis) -> i32 {
        let opacity = |(_, effect, passed)| match effect {
            Effect::Blink => Some(if passed / 20 % 2 == 1 { 0 } else { 100 }),
            Effect::Fade => Some(100 - passed),
            _ => None,
        };
        self.active(now).find_map(opacity).unwrap_or(100)
    }

    pub fn wake(&self, now: Millis) -> Wake {
        self.active(now).fold(None, |wake, (start, effect, _)| {
            let blinks = matches!(effect, Effect::Blink);
            sooner(
                wake,
                Some(if blinks {
                    now + 100 - (now - start) % 100
                } else {
                    now
                }),
            )
        })
    }

    pub(super) fn draw(
        &self,
        picture: &mut Picture,
        game: &Game,
        layout: &Layout,
        theme: &Theme,
        now: Millis,
    ) {
        let (rules, cell, well) = (game.rules(), layout.cell, layout.well);
        let colour_of = |piece: Piece| theme.colour(Brick::Piece(piece.kind));
        for (start, effect, passed) in self.active(now) {
            let left = 100 - passed;
            match effect {
                Effect::Blink | Effect::Fade => {}
                Effect::Burst { rows, bright } => {
                    let mut random = SplitMix64::new(start);
                    for y in (0..Layout::rows(rules)).filter(|y| rows >> y & 1 == 1) {
                        draw_burst(
                            picture,
                            Rect {
                                width: well.width,
                                ..layout.square(0, y)
                            },
                            passed,
                            bright,
                            &mut random,
                        );
                    }
                }
                Effect::Trail(piece, rows) => {
                    let shape = rules.shape(piece);
                    let foot =
                        layout.square(shape.left.into(), (shape.bottom + shape.height - 1).into());
                    let step = i32::from(rows).min(8) * cell * left / 600;
                    for band in 1..=6 {
                        let rect = Rect::new(
                            foot.x,
                            foot.y - band * step,
                            i32::from(shape.width) * cell,
                            step,
                        );
                        picture.fill(rect, colour_of(piece).faded((7 - band) * left / 22));
                    }
                }
                Effect::Ring(piece) => {
                    let centre = layout.square((piece.x + 1).into(), (piece.y - 1).into());
                    picture.outline(
                        centre.inset(-cell * (60 + passed) / 100),
                        3 * hairline(cell),
                        colour_of(piece).faded(left),
                    );
                }
                Effect::Hold => picture.outline(
                    layout.hold.unwrap_or_default().inset(cell / 6),
                    2 * hairline(cell),
                    GOLD.faded(left),
                ),
                Effect::Level => {
                    let rising = well.y + (well.height - cell / 4) * left / 100;
                    picture.fill(
                        Rect::new(well.x, rising, well.width, cell / 4),
                        GOLD.faded(left),
                    );
                    picture.outline(well, 2 * hairline(cell), GOLD.faded(left));
                }
            }
        }
    }
}

fn draw_burst(
    picture: &mut Picture,
    row: Rect,
    passed: i32,
    bright: bool,
    random: &mut SplitMix64,
) {
    let (cell, left) = (row.height, 100 - passed);
    if bright {
        let height = cell * left * left / 10_000;
        picture.fill(
            Rect::new(row.x, row.y + (cell - height) / 2, row.width, height),
            Colour::WHITE.faded(left * 7 / 10),
        );
    }
    for _ in 0..10 {
        let mut up_to = |bound: i32| random.below(bound as u32) as i32;
        let size = cell * left / 350 + 1;
        let x = row.x + up_to(row.width - cell / 3) + (up_to(2 * cell) - cell) * passed / 100;
        let y = row.y + up_to(cell) - up_to(3 * cell) * passed * (150 - passed) / 7000;
        picture.fill(
            Rect::new(x.max(row.x).min(row.right() - size), y, size, size),
            GOLD.faded(2 * left),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{CLASSIC, Kind};

    fn clear(effects: &mut Effects, time: Millis, theme: &Theme) -> [i32; 5] {
        let lock = Lock {
            piece: CLASSIC.spawn(Kind::O),
            hard_drop: None,
            full_rows: 1,
            spin: Spin::None,
            back_to_back: false,
            combo: 0,
            perfect: false,
            attack: 0,
            sent: 0,
        };
        effects.watch(
            Event {
                time,
                kind: EventKind::Lock(lock),
            },
            &CLASSIC,
            theme,
        );
        [99, 100, 200, 399, 400].map(|after| effects.clearing_opacity(time + after))
    }

    const BLINKS: [i32; 5] = [100, 0, 100, 0, 100];
    const FADES: [i32; 5] = [81, 80, 60, 21, 20];

    #[test]
    fn a_clear_that_would_flash_too_often_fades() {
        let mut effects = Effects::default();
        let seen = [0, 600, 1200, 2101].map(|time| clear(&mut effects, time, &Theme::CLASSIC));
        assert_eq!(seen, [BLINKS, FADES, BLINKS, BLINKS]);
    }

    #[test]
    fn reduced_motion_always_fades() {
        assert_eq!(
            clear(
                &mut Effects::default(),
                0,
                &Theme::CLASSIC.adjusted(Default::default(), true)
            ),
            FADES
        );
    }

    #[test]
    fn a_blink_wakes_only_when_it_changes() {
        let mut effects = Effects::default();
        clear(&mut effects, 1000, &Theme::CLASSIC);
        assert_eq!(
            [1000, 1150, 1500].map(|now| effects.wake(now)),
            [Some(1100), Some(1200), None]
        );
    }
}
