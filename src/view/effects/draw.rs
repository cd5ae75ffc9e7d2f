//! The picture of each effect at one moment. They lie over the bricks, so each is thin, small or translucent.

use super::Effect;
use crate::engine::{Brick, Lock, Millis, Piece, Rules, Spin, SplitMix64};
use crate::view::brick::hairline;
use crate::view::feat::{GOLD, ICE, MINT, RAINBOW, RED};
use crate::view::{Colour, Feat, Figure, Intensity, Layout, Picture, Rect, Theme};

pub struct Pen<'a> {
    picture: &'a mut Picture,
    rules: &'a Rules,
    layout: &'a Layout,
    theme: &'a Theme,
    /// Seeded by the effect's start, so that each frame finds the same sparks.
    random: SplitMix64,
    /// The thousandths of the effect that have passed.
    passed: i32,
    /// The same, fast at first and slowing down.
    eased: i32,
    /// The percentage that is left.
    left: i32,
}

impl<'a> Pen<'a> {
    pub fn new(
        picture: &'a mut Picture,
        rules: &'a Rules,
        layout: &'a Layout,
        theme: &'a Theme,
        start: Millis,
        passed: i32,
    ) -> Self {
        let rest = 1000 - passed;
        Self {
            picture,
            rules,
            layout,
            theme,
            random: SplitMix64::new(start),
            passed,
            eased: 1000 - rest * rest / 1000 * rest / 1000,
            left: rest / 10,
        }
    }

    /// `waiting` is the garbage on the meter.
    pub fn draw(&mut self, effect: Effect, waiting: i32) {
        let (Layout { cell, well, .. }, left) = (*self.layout, self.left);
        match effect {
            Effect::Blink | Effect::Fade | Effect::Grey | Effect::Hold => {}
            Effect::Flash(piece) => {
                for (x, y) in self.rules.shape(piece).cells() {
                    let square = self.layout.square(x.into(), y.into());
                    self.picture.fill(square, Colour::WHITE.faded(left / 2));
                }
            }
            Effect::Trail(piece, rows) => self.trail(piece, rows.into()),
            Effect::Light { lock, bright } => self.light(lock, bright),
            Effect::Shatter(lock) => self.shatter(lock),
            Effect::Whirl(piece) => self.whirl(piece),
            Effect::Combo(count) => {
                for step in 1..=count.min(20) {
                    let y = well.bottom() - step as i32 * cell + cell / 2;
                    let colour = Feat::of_combo(step).colour.faded(3 * left);
                    self.dot(
                        Figure::Diamond,
                        (well.right() - cell / 4, y),
                        cell / 2,
                        colour,
                    );
                }
            }
            Effect::Level => self.climb(MINT),
            Effect::Gild => self.climb(GOLD),
            Effect::Incoming(rows) => self.notches(waiting - i32::from(rows), rows, Colour::WHITE),
            Effect::Cancel(rows) => self.notches(waiting, rows, ICE),
            Effect::Rise(rows) => {
                let top = self.layout.square(0, i32::from(rows) - 1).y;
                let risen = Rect::new(well.x, top, well.width, well.bottom() - top);
                self.picture.fill(risen, RED.faded(left / 3));
                let edge = Rect {
                    height: 2 * hairline(cell),
                    ..risen
                };
                self.picture.fill(edge, RED.faded(left));
            }
            Effect::Confetti => self.confetti(),
        }
    }

    fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.random.below((most - least).max(0) as u32 + 1) as i32
    }

    fn dot(&mut self, figure: Figure, (x, y): (i32, i32), size: i32, colour: Colour) {
        let rect = Rect::new(x - size / 2, y - size / 2, size, size);
        self.picture.mark(rect, colour, figure);
    }

    fn centre_of(&self, piece: Piece) -> (i32, i32) {
        self.layout.box_of(self.rules.shape(piece)).centre()
    }

    /// The boxes of the rows that `lock` filled.
    fn rows_of(&self, lock: Lock) -> Vec<Rect> {
        let rows = (0..Layout::rows(self.rules)).filter(|y| lock.full_rows >> y & 1 == 1);
        let width = self.layout.well.width;
        rows.map(|y| Rect {
            width,
            ..self.layout.square(0, y)
        })
        .collect()
    }

    /// A spark thrown from `(x, y)`. It slows sideways, falls ever faster and shrinks away.
    fn spark(&mut self, (x, y): (i32, i32), (across, up): (i32, i32), size: i32, colour: Colour) {
        let fall = self.layout.cell * self.passed / 250 * self.passed / 1000;
        let at = (
            x + across * self.eased / 1000,
            y - up * self.eased / 1000 + fall,
        );
        self.dot(
            Figure::Diamond,
            at,
            size * (20 + self.left) / 120,
            colour.faded(3 * self.left),
        );
    }

    fn trail(&mut self, piece: Piece, rows: i32) {
        let (cell, left) = (self.layout.cell, self.left);
        let landed = self.layout.box_of(self.rules.shape(piece));
        let colour = self.theme.colour(Brick::Piece(piece.kind));
        let step = rows.min(10) * cell * left / 800;
        for band in 1..=8 {
            let rect = Rect {
                y: landed.y - band * step,
                height: step,
                ..landed
            };
            self.picture
                .fill(rect, colour.faded((9 - band) * left / 26));
        }
        for _ in 0..6 {
            let x = landed.x + self.between(0, landed.width);
            let y = landed.y - self.between(0, 3 * cell) * self.eased / 1000;
            self.dot(Figure::Diamond, (x, y), cell / 4, Colour::WHITE.faded(left));
        }
    }

    /// With full effects it narrows to a line as it fades.
    fn light(&mut self, lock: Lock, bright: bool) {
        let (cell, left) = (self.layout.cell, self.left);
        let colour = Feat::of_clear(lock).colour.towards(Colour::WHITE, left / 2);
        let (height, opacity) = match (bright, self.theme.effects) {
            (false, _) => (2 * hairline(cell), left),
            (true, Intensity::Full) => (cell * (1000 - self.eased) / 1000 + 2, left * 3 / 4),
            (true, _) => (cell, left / 3),
        };
        for row in self.rows_of(lock) {
            let rect = Rect {
                y: row.y + (cell - height) / 2,
                height,
                ..row
            };
            self.picture.fill(rect, colour.faded(opacity));
        }
    }

    fn shatter(&mut self, lock: Lock) {
        let (cell, feat) = (self.layout.cell, Feat::of_clear(lock));
        let power = (feat.rank + lock.combo).min(12) as i32;
        let (origin, _) = self.centre_of(lock.piece);
        let rows = self.rows_of(lock);
        for row in &rows {
            for index in 0..12 + power / 2 {
                let x = row.x + self.between(0, row.width);
                let across = (x - origin) / 5 + self.between(-cell, cell);
                let up = self.between(cell / 2, cell * (4 + power) / 2);
                let size = self.between(cell / 4, cell * (8 + power) / 24);
                let colour = match index % 3 {
                    0 => Colour::WHITE,
                    1 if lock.combo > 0 => Feat::of_combo(lock.combo).colour,
                    _ => feat.colour,
                };
                self.spark((x, row.y + cell / 2), (across, up), size, colour);
            }
        }
        // A wave for a quad or a spin, and another for each back-to-back.
        if self.theme.flourishes && (rows.len() >= 4 || lock.spin != Spin::None) {
            for wave in 0..=lock.streak.min(3) as i32 {
                let colour = if wave == 0 {
                    feat
                } else {
                    Feat::of_streak(lock.streak)
                }
                .colour;
                let size = 2 * cell + (13 - 3 * wave) * cell * self.eased / 1000;
                let figure = Figure::Ring(1 + cell * self.left / 600);
                self.dot(
                    figure,
                    self.centre_of(lock.piece),
                    size,
                    colour.faded(self.left * 3 / 4),
                );
            }
        }
    }

    /// Two rings of sparks that leave the piece, turning a quarter as they go.
    fn whirl(&mut self, piece: Piece) {
        let (cell, eased, (x, y)) = (self.layout.cell, self.eased, self.centre_of(piece));
        let colour = self.theme.colour(Brick::Piece(piece.kind));
        for (reach, colour) in [(3, colour), (2, Colour::WHITE)] {
            let (mut across, mut down) =
                (cell * (1000 - eased) / 1000, reach * cell * eased / 1000);
            if reach == 2 {
                (across, down) = (across - down * 7 / 10, across + down * 7 / 10);
            }
            for _ in 0..4 {
                (across, down) = (-down, across);
                let size = cell * (30 + self.left) / 170;
                self.dot(
                    Figure::Diamond,
                    (x + across, y + down),
                    size,
                    colour.faded(2 * self.left),
                );
            }
        }
    }

    /// A bright line that runs up the well, with a fading tail.
    fn climb(&mut self, colour: Colour) {
        let Layout { well, cell, .. } = *self.layout;
        let top = well.bottom() - well.height * self.eased / 1000;
        let band = cell / 3;
        for step in 0..8 {
            let opacity = if step == 0 { 80 } else { 32 - 4 * step };
            let y = (top + step * band).min(well.bottom());
            let rect = Rect::new(well.x, y, well.width, band.min(well.bottom() - y));
            self.picture
                .fill(rect, colour.faded(opacity * self.left.min(50) / 50));
        }
    }

    /// Lights `count` of the meter's notches. With full effects their light streaks into the well.
    fn notches(&mut self, first: i32, count: u8, colour: Colour) {
        let reach = i32::from(self.theme.effects == Intensity::Full) * 2 * self.layout.cell;
        for row in first.max(0)..(first + i32::from(count)).min(Layout::rows(self.rules)) {
            let notch = self.layout.notch(row);
            self.picture.fill(notch, colour.faded(self.left));
            let (x, y) = notch.centre();
            let spark = (x + reach * self.eased / 1000, y);
            self.dot(Figure::Diamond, spark, reach * self.left / 300, colour);
        }
    }

    /// Shot up from both corners of the floor, to flutter down.
    fn confetti(&mut self) {
        let (Layout { well, cell, .. }, passed) = (*self.layout, self.passed);
        let rest = (1000 - 3 * passed).max(0);
        let risen = 1000 - rest * rest / 1000 * rest / 1000;
        for index in 0..72 {
            let corner = well.x + index % 2 * well.width;
            let goal = well.x + self.between(0, well.width);
            let up = self.between(well.height / 4, well.height);
            let fall = self.between(3 * cell, 8 * cell) * passed / 1000 * passed / 1000;
            // It turns over as it falls, which swings it and narrows it.
            let turn = ((passed * self.between(4, 9) / 5 + 37 * index) % 200 - 100).abs();
            let x = corner + (goal - corner) * risen / 1000 + cell * turn / 300;
            let y = well.bottom() - up * risen / 1000 + fall;
            let rect = Rect::new(x, y, cell / 4 + 1, 1 + cell * turn / 300);
            let colour = RAINBOW[index as usize / 2 % RAINBOW.len()];
            self.picture.fill(rect, colour.faded(4 * self.left));
        }
    }
}
