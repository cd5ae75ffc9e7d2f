//! Places within a layout that the canvases and the effects need.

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
        let Rect { x, width, .. } = self.meter;
        Rect::new(x, square.y + line, width, square.height - line)
    }

    /// The well with its meter, the previews and the hold. Each has a canvas of its own, because a browser copies the
    /// whole of one that changes.
    pub fn canvases(&self) -> [Rect; 3] {
        let well = if self.meter.width > 0 {
            self.well.union(self.meter)
        } else {
            self.well
        };
        [well, self.next, self.hold.unwrap_or_default()]
    }
}
