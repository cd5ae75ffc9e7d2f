//! Bricks as marks. They are drawn layer by layer, so that the canvas seldom changes colour.

use super::theme::Finish;
use super::{Colour, Figure, Picture, Rect, Theme};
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

/// A colour, and how far towards it a brick is drawn, in percent. Unlike opacity, it keeps a brick's layers from
/// showing through each other.
#[derive(Clone, Copy)]
pub struct Tint(pub Colour, pub i32);

impl Tint {
    pub const NONE: Self = Self(Colour::BLACK, 0);
}

/// One pixel of a 30 pixel cell, scaled to `cell`.
pub fn hairline(cell: i32) -> i32 {
    ((cell + 15) / 30).max(1)
}

/// Draws `brick` in each of `squares`, which are all one size.
pub fn draw(picture: &mut Picture, squares: &[Rect], brick: Brick, theme: &Theme, tint: Tint) {
    let Some(&Rect { width: cell, .. }) = squares.first() else {
        return;
    };
    let (base, line) = (theme.colour(brick), hairline(cell));
    let mut layer = |part: Rect, colour: Colour, figure| {
        let colour = colour.towards(tint.0, tint.1);
        for square in squares {
            let (x, y) = (square.x + part.x, square.y + part.y);
            picture.mark(Rect { x, y, ..part }, colour, figure);
        }
    };
    let (lighter, darker) = (
        |by| base.towards(Colour::WHITE, by),
        |by| base.towards(Colour::BLACK, by),
    );
    let top = |rect, height| Rect { height, ..rect };
    let tight = Rect::new(0, 0, cell - line, cell - line);
    match theme.finish {
        Finish::Bevelled => {
            layer(tight, darker(42), Figure::Whole);
            layer(tight, lighter(48), Figure::Corner);
            layer(tight.inset((cell / 7).max(1)), base, Figure::Whole);
        }
        Finish::Flat => {
            let face = Rect::new(0, 0, cell, cell).inset(line);
            layer(face, base, Figure::Whole);
            layer(top(face, (cell + 5) / 10), lighter(20), Figure::Whole);
        }
        Finish::Soft => {
            let face = top(tight, tight.height - 3 * line);
            let gloss = face.inset((cell / 9).max(1));
            layer(tight, darker(30), Figure::Whole);
            layer(face, base, Figure::Whole);
            layer(top(gloss, cell / 3), lighter(24), Figure::Whole);
            layer(
                Rect {
                    width: cell / 4,
                    ..top(gloss, 2 * line)
                },
                lighter(72),
                Figure::Whole,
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
                Figure::Whole,
            );
        }
    }
}
