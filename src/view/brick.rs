//! Bricks as marks. They are drawn layer by layer, so that the canvas seldom changes colour.

use super::theme::Finish;
use super::{Colour, Mark, Picture, Rect, Theme};
use crate::engine::Brick;

/// Each kind's pattern as `[x, y, width, height]` in tenths of a cell:
/// a bar, a block, a cross, two rising dots, four dots, a post and a corner.
const PATTERNS: [&[[u8; 4]]; 7] = [
    &[[2, 4, 6, 2]],
    &[[3, 3, 4, 4]],
    &[[2, 4, 6, 2], [4, 2, 2, 2], [4, 6, 2, 2]],
    &[[2, 5, 3, 3], [5, 2, 3, 3]],
    &[[2, 2, 2, 2], [6, 2, 2, 2], [2, 6, 2, 2], [6, 6, 2, 2]],
    &[[4, 2, 2, 6]],
    &[[2, 2, 2, 6], [4, 6, 4, 2]],
];

/// One pixel of a 30 pixel cell, scaled to `cell`.
pub fn hairline(cell: i32) -> i32 {
    ((cell + 15) / 30).max(1)
}

/// Draws `brick` in each of `squares`, which are all one size, at `opacity` percent.
pub fn draw(picture: &mut Picture, squares: &[Rect], brick: Brick, theme: &Theme, opacity: i32) {
    let Some(&Rect { width: cell, .. }) = squares.first() else {
        return;
    };
    let (base, line) = (theme.colour(brick), hairline(cell));
    let mut layer = |part: Rect, colour: Colour, triangle: bool| {
        // Fading towards the well keeps the layers opaque, so that they do not show through each other.
        let colour = colour.towards(theme.well, 100 - opacity);
        for square in squares {
            picture.marks.push(Mark {
                rect: Rect {
                    x: square.x + part.x,
                    y: square.y + part.y,
                    ..part
                },
                colour,
                triangle,
            });
        }
    };
    let (lighter, darker) = (
        |by| base.towards(Colour::WHITE, by),
        |by| base.towards(Colour::BLACK, by),
    );
    let whole = Rect::new(0, 0, cell, cell);
    let tight = Rect::new(0, 0, cell - line, cell - line);
    match theme.finish {
        Finish::Bevelled => {
            layer(tight, darker(42), false);
            layer(tight, lighter(48), true);
            layer(tight.inset((cell / 7).max(1)), base, false);
        }
        Finish::Flat => {
            layer(whole.inset(line), base, false);
            layer(
                Rect {
                    height: (cell + 5) / 10,
                    ..whole.inset(line)
                },
                lighter(20),
                false,
            );
        }
        Finish::Soft => {
            layer(tight, darker(24), false);
            layer(
                Rect {
                    height: tight.height - 3 * line,
                    ..tight
                },
                base,
                false,
            );
            layer(
                Rect {
                    height: 2 * line,
                    ..tight
                },
                lighter(35),
                false,
            );
        }
    }
    if let (Brick::Piece(kind), true) = (brick, theme.patterns) {
        let [red, green, ..] = base.0.to_be_bytes();
        let ink = if u32::from(red) + 2 * u32::from(green) < 250 {
            lighter(85)
        } else {
            darker(72)
        };
        for part in PATTERNS[kind as usize] {
            let [x, y, width, height] = part.map(i32::from);
            let scale = |tenths| tenths * tight.width / 10;
            layer(
                Rect::new(
                    scale(x),
                    scale(y),
                    scale(x + width) - scale(x),
                    scale(y + height) - scale(y),
                ),
                ink,
                false,
            );
        }
    }
}
