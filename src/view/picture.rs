//! A picture as a list of flat marks, and the parts of it that differ from another.

use super::Rect;

const BANDS: i32 = 10;

/// `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const WHITE: Self = Self::rgb(0xffffff);
    pub const BLACK: Self = Self::rgb(0);

    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    pub fn css(self) -> String {
        format!("#{:08x}", self.0)
    }

    /// The same colour with its opacity scaled to `percent`.
    pub fn faded(self, percent: i32) -> Self {
        Self(self.0 & !0xff | ((self.0 & 0xff) * percent.clamp(0, 100) as u32 / 100))
    }

    /// The colour `percent` of the way to `other`.
    pub fn towards(self, other: Self, percent: i32) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let mix = |i: usize| {
            (i32::from(from[i]) + (i32::from(to[i]) - i32::from(from[i])) * percent / 100) as u8
        };
        Self(u32::from_be_bytes([mix(0), mix(1), mix(2), from[3]]))
    }
}

/// What a mark fills of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Whole,
    /// The upper left half.
    Corner,
    Diamond,
    /// A circle's edge, of this thickness.
    Ring(i32),
}

/// A patch of one colour, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub rect: Rect,
    pub colour: Colour,
    pub figure: Figure,
}

/// Marks in painting order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// The part of the stage that it covers.
    pub area: Rect,
    pub marks: Vec<Mark>,
}

impl Picture {
    /// The most that a scene has: a well, previews and a hold for each of two seats.
    pub const COUNT: usize = 6;

    pub fn mark(&mut self, rect: Rect, colour: Colour, figure: Figure) {
        self.marks.push(Mark {
            rect,
            colour,
            figure,
        });
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.mark(rect, colour, Figure::Whole);
    }

    /// A frame just inside `rect`.
    pub fn outline(&mut self, rect: Rect, thickness: i32, colour: Colour) {
        let Rect {
            x,
            y,
            width,
            height,
        } = rect;
        let side = height - 2 * thickness;
        self.fill(Rect::new(x, y, width, thickness), colour);
        self.fill(
            Rect::new(x, y + height - thickness, width, thickness),
            colour,
        );
        self.fill(Rect::new(x, y + thickness, thickness, side), colour);
        self.fill(
            Rect::new(x + width - thickness, y + thickness, thickness, side),
            colour,
        );
    }

    pub fn marks_in(&self, part: Rect) -> impl Iterator<Item = &Mark> {
        self.marks
            .iter()
            .filter(move |mark| mark.rect.overlaps(part))
    }

    /// Boxes that do not overlap, outside which this looks the same as `old`.
    ///
    /// Each band of the picture is compared alone, so that a piece and its ghost leave the rows between them untouched.
    pub fn differences(&self, old: &Self) -> Vec<Rect> {
        if self.area != old.area {
            return vec![self.area];
        }
        let changed = unshared(&self.marks, &old.marks);
        let mut boxes: Vec<Rect> = Vec::new();
        let height = self.area.height / BANDS + 1;
        for index in 0..BANDS {
            let y = self.area.y + index * height;
            let band = Rect {
                y,
                height,
                ..self.area
            };
            let [new, old] = changed.map(|marks| within(marks, band));
            let [new, old] = unshared(&new, &old);
            let rects = new.iter().chain(old).map(|mark| mark.rect);
            let Some(rect) = rects.reduce(Rect::union) else {
                continue;
            };
            let rect = Rect { y, height, ..rect };
            match boxes.last_mut() {
                Some(above) if above.bottom() == y => *above = above.union(rect),
                _ => boxes.push(rect),
            }
        }
        boxes
    }
}

fn within(marks: &[Mark], band: Rect) -> Vec<Mark> {
    let inside = marks.iter().filter(|mark| mark.rect.overlaps(band));
    inside.copied().collect()
}

/// What is left of each list without the marks that both begin with, and those that both end with.
fn unshared<'a>(mut new: &'a [Mark], mut old: &'a [Mark]) -> [&'a [Mark]; 2] {
    while let ([first, rest @ ..], [other, others @ ..]) = (new, old)
        && first == other
    {
        (new, old) = (rest, others);
    }
    while let ([rest @ .., last], [others @ .., other]) = (new, old)
        && last == other
    {
        (new, old) = (rest, others);
    }
    [new, old]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::SplitMix64;

    /// Its bands are ten pixels high.
    const AREA: Rect = Rect {
        x: 0,
        y: 0,
        width: 100,
        height: 10 * BANDS - 1,
    };

    fn squares(corners: &[(i32, i32)]) -> Picture {
        let mut picture = Picture {
            area: AREA,
            marks: Vec::new(),
        };
        for &(x, y) in corners {
            picture.fill(Rect::new(x, y, 10, 10), Colour::WHITE);
        }
        picture
    }

    #[test]
    fn the_differences_cover_what_left_and_what_came() {
        let old = squares(&[(0, 0), (20, 0), (90, 0)]);
        assert_eq!(old.differences(&old), []);
        assert_eq!(
            squares(&[(0, 0), (40, 0), (90, 0)]).differences(&old),
            [Rect::new(20, 0, 30, 10)]
        );
    }

    #[test]
    fn the_rows_between_a_piece_and_its_ghost_are_left_alone() {
        let at = |x| squares(&[(x, 0), (x, 10), (50, 40), (x, 80)]);
        assert_eq!(
            at(10).differences(&at(0)),
            [Rect::new(0, 0, 20, 20), Rect::new(0, 80, 20, 10)]
        );
    }

    #[test]
    fn every_pixel_that_changes_is_in_exactly_one_box() {
        let mut random = SplitMix64::new(1);
        let mut below = |limit: i32| random.below(limit as u32) as i32;
        let mut old = squares(&[]);
        for _ in 0..200 {
            let mut new = old.clone();
            for _ in 0..=below(3) {
                let rect = Rect::new(below(110) - 10, below(110) - 10, below(30), below(30));
                new.fill(rect, Colour(below(3) as u32));
                let count = new.marks.len();
                new.marks.swap(below(count as i32) as usize, count - 1);
                new.marks.truncate(12);
            }
            let boxes = new.differences(&old);
            for index in 0..AREA.width * AREA.height {
                let pixel = Rect::new(index % AREA.width, index / AREA.width, 1, 1);
                let covers = boxes.iter().filter(|rect| rect.overlaps(pixel)).count();
                let has_changed = within(&new.marks, pixel) != within(&old.marks, pixel);
                assert!(
                    (usize::from(has_changed)..=1).contains(&covers),
                    "{pixel:?}"
                );
            }
            old = new;
        }
    }
}
