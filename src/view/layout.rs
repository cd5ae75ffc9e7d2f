//! Where the well and its cards go, in device pixels. Cells are square, whole and as large as the room allows.

use crate::engine::{Action, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn inset(self, by: i32) -> Self {
        Self::new(
            self.x + by,
            self.y + by,
            self.width - 2 * by,
            self.height - 2 * by,
        )
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(
            x,
            y,
            self.right().max(other.right()) - x,
            self.bottom().max(other.bottom()) - y,
        )
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }
}

/// The places of one player's well and cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The side of a cell in the well.
    pub cell: i32,
    /// The side of a cell in the cards, which also scales their text.
    pub small_cell: i32,
    /// The room that a card leaves for its heading.
    pub heading: i32,
    pub well: Rect,
    pub next: Rect,
    pub hold: Option<Rect>,
    pub stats: Rect,
    /// The cards lie in a strip above the well, not beside it.
    pub stacked: bool,
}

/// In tenths of a cell: the narrowest column of cards with its gap, and the strip of cards above a stacked well.
const SIDE: i32 = 35;
const STRIP: i32 = 32;

impl Layout {
    /// The largest layout that fits `width` by `height`, with its top left corner at the origin.
    pub fn fit(rules: &Rules, width: i32, height: i32) -> Self {
        let (columns, rows) = (i32::from(rules.width()), Self::rows(rules));
        let has_hold = rules.allows(Action::Hold);
        let sides = 1 + i32::from(has_hold);
        let cell = (height / rows)
            .min(width * 10 / (columns * 10 + sides * SIDE))
            .max(1);
        let stacked_cell = (width / columns).min(height * 10 / (rows * 10 + STRIP));
        if !has_hold && stacked_cell > cell {
            return Self::stacked(stacked_cell, columns, rows);
        }

        let small_cell = cell
            .min((width - columns * cell) * 10 / (sides * 54))
            .max(1);
        let (card, gap, heading) = (5 * small_cell, small_cell * 4 / 10, small_cell * 3 / 2);
        let well = Rect::new((sides - 1) * (card + gap), 0, columns * cell, rows * cell);
        let previews = rules.previews() as i32;
        let next_height = if previews == 1 {
            small_cell * 9 / 2
        } else {
            3 * small_cell * previews
        };
        let next = Rect::new(well.right() + gap, 0, card, heading + next_height);
        let hold = has_hold.then(|| Rect::new(0, 0, card, heading + 3 * small_cell));
        let above = hold.unwrap_or(next);
        let stats = Rect::new(
            above.x,
            above.bottom() + gap,
            card,
            well.height - above.bottom() - gap,
        );
        Self {
            cell,
            small_cell,
            heading,
            well,
            next,
            hold,
            stats,
            stacked: false,
        }
    }

    fn stacked(cell: i32, columns: i32, rows: i32) -> Self {
        let (strip, gap) = (cell * STRIP / 10, cell * 3 / 10);
        let (height, well) = (
            strip - gap,
            Rect::new(0, strip, columns * cell, rows * cell),
        );
        let next = Rect::new(well.width - height, 0, height, height);
        let stats = Rect::new(0, 0, next.x - gap, height);
        Self {
            cell,
            small_cell: (height / 5).max(1),
            heading: 0,
            well,
            next,
            hold: None,
            stats,
            stacked: true,
        }
    }

    /// The same layout, `by` pixels to the right.
    pub(super) fn shifted(mut self, by: i32) -> Self {
        for rect in [&mut self.well, &mut self.next, &mut self.stats]
            .into_iter()
            .chain(&mut self.hold)
        {
            rect.x += by;
        }
        self
    }

    /// Whether it has the cards for the previews and the hold.
    pub fn has_cards(&self) -> bool {
        self.next.width > 0
    }

    /// The rows drawn: the visible ones, and a glimpse of one more where there are hidden ones.
    pub fn rows(rules: &Rules) -> i32 {
        rules.height().min(rules.visible_rows() + 1).into()
    }

    /// The box around everything.
    pub fn bounds(&self) -> Rect {
        self.well.union(self.next).union(self.stats)
    }

    /// The board cell at a point, if the point is in the well.
    pub fn cell_at(&self, x: i32, y: i32) -> Option<(i32, i32)> {
        self.well.overlaps(Rect::new(x, y, 1, 1)).then(|| {
            (
                (x - self.well.x) / self.cell,
                (self.well.bottom() - 1 - y) / self.cell,
            )
        })
    }

    /// The square of a board cell.
    pub fn square(&self, x: i32, y: i32) -> Rect {
        Rect::new(
            self.well.x + x * self.cell,
            self.well.bottom() - (y + 1) * self.cell,
            self.cell,
            self.cell,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_fits_apart_and_the_well_is_largest() {
        for rules in Rules::ALL {
            for (width, height) in [
                (304, 300),
                (304, 380),
                (1032, 1600),
                (1264, 600),
                (3800, 2000),
                (330, 250),
            ] {
                let layout = Layout::fit(rules, width, height);
                let bounds = layout.bounds();
                assert!(
                    bounds.right() <= width && bounds.bottom() <= height,
                    "{layout:?}"
                );
                assert_eq!(layout.well.width, layout.cell * i32::from(rules.width()));
                for card in [layout.next, layout.stats].into_iter().chain(layout.hold) {
                    assert!(
                        !card.overlaps(layout.well)
                            && card.width * card.height < layout.well.width * layout.well.height
                    );
                }
            }
        }
    }
}
