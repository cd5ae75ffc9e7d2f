//! Places within a layout that the effects need.

use super::brick::hairline;
use super::{Layout, Rect};
use crate::engine::Shape;

impl Rect {
    pub fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

impl Layout {
    /// The box around a piece's cells.
    pub fn box_of(&self, shape: Shape) -> Rect {
        Rect {
            width: i32::from(shape.width) * self.cell,
            height: i32::from(shape.height) * self.cell,
            ..self.square(shape.left.into(), (shape.bottom + shape.height - 1).into())
        }
    }

    /// The garbage meter's mark for a row.
    pub fn notch(&self, row: i32) -> Rect {
        let (square, line) = (self.square(0, row), hairline(self.cell));
        let width = (self.small_cell / 3).clamp(1, self.cell);
        Rect::new(
            square.x - width,
            square.y + line,
            width,
            square.height - line,
        )
    }
}
