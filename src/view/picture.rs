//! A picture as a list of flat marks, and the part of it that differs from another.

use super::Rect;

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

    /// A box outside which this looks the same as `old`, or `None` if they are equal.
    pub fn difference(&self, old: &Self) -> Option<Rect> {
        if self.area != old.area {
            return Some(self.area);
        }
        let same = |pair: &(&Mark, &Mark)| pair.0 == pair.1;
        let head = self.marks.iter().zip(&old.marks).take_while(same).count();
        let (new, old) = (&self.marks[head..], &old.marks[head..]);
        let tail = new
            .iter()
            .rev()
            .zip(old.iter().rev())
            .take_while(same)
            .count();
        new[..new.len() - tail]
            .iter()
            .chain(&old[..old.len() - tail])
            .map(|mark| mark.rect)
            .reduce(Rect::union)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squares(lefts: &[i32]) -> Picture {
        let mut picture = Picture::default();
        lefts
            .iter()
            .for_each(|&x| picture.fill(Rect::new(x, 0, 10, 10), Colour::WHITE));
        picture
    }

    #[test]
    fn the_difference_covers_what_left_and_what_came() {
        assert_eq!(
            squares(&[0, 20, 90]).difference(&squares(&[0, 20, 90])),
            None
        );
        assert_eq!(
            squares(&[0, 40, 90]).difference(&squares(&[0, 20, 90])),
            Some(Rect::new(20, 0, 30, 10))
        );
        assert_eq!(
            squares(&[0]).difference(&squares(&[0, 0])),
            Some(Rect::new(0, 0, 10, 10))
        );
    }
}
