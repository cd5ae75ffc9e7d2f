//! Layouts of two wells: a match's, and a placement beside the coach's.

use super::{Layout, Rect};
use crate::engine::Rules;

/// In percent of a lone well's cell. Below it, equal wells are too small to play in.
const LEAST_EQUAL_CELL: i32 = 70;

/// The wells on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Single,
    /// Two players at one screen, whose wells are always the same size.
    Friends,
    /// The player's well, and another that shrinks in a narrow room.
    Match,
    /// Two bare wells.
    Comparison,
}

impl Arrangement {
    /// One layout for each well, from the left.
    pub fn layouts(self, rules: &Rules, width: i32, height: i32) -> Vec<Layout> {
        match self {
            Self::Single => vec![Layout::fit(rules, width, height)],
            Self::Friends => Layout::versus(rules, width, height, true).into(),
            Self::Match => Layout::versus(rules, width, height, false).into(),
            Self::Comparison => Layout::comparison(rules, width, height).into(),
        }
    }
}

impl Layout {
    /// Two players' layouts. Unless they must be `equal`, a narrow room shows the second well small.
    fn versus(rules: &Rules, width: i32, height: i32, equal: bool) -> [Self; 2] {
        let gap = width / 30;
        let (half, mut lone) = (
            Self::fit(rules, (width - gap) / 2, height),
            Self::fit(rules, width, height),
        );
        if equal || half.cell * 100 >= lone.cell * LEAST_EQUAL_CELL {
            return [half, half.shifted(half.bounds().width + gap)];
        }
        // The second player takes the foot of the first's column of figures. One cell's width is left for the meter.
        let (column, columns) = (lone.stats, i32::from(rules.width()));
        let (card, rows) = (lone.small_cell * 7 / 2, Self::rows(rules));
        let cell = (column.width / (columns + 1))
            .min((column.height - 2 * card) / (rows + 1))
            .max(1);
        let (wide, tall) = (columns * cell, rows * cell);
        let well = Rect::new(
            (column.width - wide + cell) / 2,
            column.bottom() - tall,
            wide,
            tall,
        );
        let stats = Rect {
            y: well.y - card - cell,
            height: card,
            ..column
        };
        lone.stats.height = stats.y - column.y;
        [
            lone,
            Self {
                cell,
                small_cell: lone.small_cell,
                well,
                stats,
                ..Self::default()
            },
        ]
    }

    /// Two bare wells, each under a caption.
    fn comparison(rules: &Rules, width: i32, height: i32) -> [Self; 2] {
        let (columns, rows) = (i32::from(rules.width()), Self::rows(rules));
        let cell = (width / (2 * columns + 1)).min(height / (rows + 2)).max(1);
        let well = Rect::new(0, 2 * cell, columns * cell, rows * cell);
        let stats = Rect::new(0, 0, well.width, 2 * cell);
        let left = Self {
            cell,
            small_cell: cell,
            well,
            stats,
            ..Self::default()
        };
        [left, left.shifted(well.width + cell)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::MODERN;

    fn boxes(pair: [Layout; 2]) -> Vec<Rect> {
        let all = pair.into_iter().flat_map(|side| {
            [side.well, side.next, side.stats]
                .into_iter()
                .chain(side.hold)
        });
        all.filter(|rect| rect.width > 0).collect()
    }

    #[test]
    fn two_wells_and_their_cards_fit_apart() {
        for (width, height) in [
            (304, 280),
            (344, 440),
            (1032, 1600),
            (1264, 600),
            (3800, 2000),
            (330, 250),
        ] {
            let matches = [true, false].map(|equal| Layout::versus(&MODERN, width, height, equal));
            for pair in Rules::ALL
                .map(|rules| Layout::comparison(rules, width, height))
                .into_iter()
                .chain(matches)
            {
                let boxes = boxes(pair);
                for (index, rect) in boxes.iter().enumerate() {
                    assert!(
                        rect.x >= 0
                            && rect.height > 0
                            && rect.right() <= width
                            && rect.bottom() <= height,
                        "{pair:?}"
                    );
                    assert!(
                        boxes[..index].iter().all(|other| !other.overlaps(*rect)),
                        "{pair:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn on_a_phone_the_player_keeps_a_full_sized_well() {
        let [player, bot] = Layout::versus(&MODERN, 344, 440, false);
        assert_eq!(player.well, Layout::fit(&MODERN, 344, 440).well);
        assert!(bot.cell >= 5 && !bot.has_cards());
    }
}
