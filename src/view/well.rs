//! One player's well, previews and hold as a picture.

use super::brick::{self, hairline};
use super::{Colour, Effects, Layout, Picture, Rect, Theme};
use crate::engine::{Brick, Game, Kind, Millis, Phase, Piece};

const METER: Colour = Colour::rgb(0xff4d5e);
static NO_EFFECTS: Effects = Effects::NONE;

/// A game and how to show it.
pub struct WellView<'a> {
    pub game: &'a Game,
    pub layout: Layout,
    pub theme: Theme,
    pub effects: &'a Effects,
    /// The game's clock, which here runs on after game over.
    pub now: Millis,
    pub piece: Option<Piece>,
    /// Where the player is being advised to put a piece.
    pub advice: Option<Piece>,
    /// The previews, soonest first.
    pub next: &'a [Kind],
    pub shows_stack: bool,
    /// The rows that the sweep covers.
    pub swept: i32,
}

impl<'a> WellView<'a> {
    /// The game with no effect running.
    pub fn new(game: &'a Game, layout: Layout, theme: Theme) -> Self {
        Self {
            game,
            layout,
            theme,
            effects: &NO_EFFECTS,
            now: 0,
            piece: game.piece(),
            advice: None,
            next: game.next(),
            shows_stack: true,
            swept: 0,
        }
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture {
            area: self.layout.bounds(),
            marks: Vec::new(),
        };
        self.draw(&mut picture);
        picture
    }

    /// What changes most often comes last, which keeps [`Picture::difference`] small.
    fn draw(&self, picture: &mut Picture) {
        self.draw_ground(picture);
        if self.layout.has_cards() {
            self.draw_cards(picture);
        }
        self.draw_stack(picture);
        self.draw_meter(picture);
        if let Some(piece) = self.piece {
            if self.theme.ghost && self.game.board().fits(self.game.rules().shape(piece)) {
                let ghost = piece.moved(
                    0,
                    -self.game.board().room_below(self.game.rules().shape(piece)),
                );
                let colour = self.theme.colour(Brick::Piece(piece.kind));
                self.draw_outline(picture, ghost, colour.faded(60), colour.faded(14));
            }
            self.draw_bricks(picture, &self.squares(piece), Brick::Piece(piece.kind), 100);
        }
        if let Some(advice) = self.advice {
            self.draw_outline(picture, advice, Colour::WHITE, Colour::WHITE.faded(22));
        }
        self.effects
            .draw(picture, self.game, &self.layout, &self.theme, self.now);
    }

    /// The garbage that is waiting, a notch for each row, up the well's left side.
    fn draw_meter(&self, picture: &mut Picture) {
        let (line, width) = (
            hairline(self.layout.cell),
            (self.layout.small_cell / 3).clamp(1, self.layout.cell),
        );
        for y in 0..Layout::rows(self.game.rules()).min(self.game.waiting_garbage() as i32) {
            let square = self.layout.square(0, y);
            picture.fill(
                Rect::new(
                    square.x - width,
                    square.y + line,
                    width,
                    square.height - line,
                ),
                METER,
            );
        }
    }

    /// Marks where a piece would be, without hiding what is there.
    fn draw_outline(&self, picture: &mut Picture, piece: Piece, edge: Colour, inside: Colour) {
        let line = hairline(self.layout.cell);
        for square in self.squares(piece) {
            let tight = Rect {
                width: square.width - line,
                height: square.height - line,
                ..square
            };
            picture.fill(tight, inside);
            picture.outline(tight, 2 * line, edge);
        }
    }

    fn squares(&self, piece: Piece) -> Vec<Rect> {
        let squares = self
            .game
            .rules()
            .shape(piece)
            .cells()
            .map(|(x, y)| self.layout.square(x.into(), y.into()));
        squares
            .into_iter()
            .filter(|square| square.y >= self.layout.well.y)
            .collect()
    }

    fn draw_bricks(&self, picture: &mut Picture, squares: &[Rect], brick: Brick, opacity: i32) {
        brick::draw(picture, squares, brick, &self.theme, opacity);
    }

    fn draw_ground(&self, picture: &mut Picture) {
        let Layout { well, cell, .. } = self.layout;
        let line = hairline(cell);
        picture.fill(well, self.theme.well);
        let top = well.bottom() - i32::from(self.game.rules().visible_rows()) * cell;
        if top > well.y {
            picture.fill(
                Rect {
                    height: top - well.y,
                    ..well
                },
                Colour::BLACK.faded(35),
            );
            picture.fill(
                Rect::new(well.x, top - line, well.width, line),
                Colour::WHITE.faded(22),
            );
        }
        if let Some(grid) = self.theme.grid {
            for column in 1..well.width / cell {
                picture.fill(
                    Rect::new(
                        well.x + column * cell - line,
                        top,
                        line,
                        well.bottom() - top,
                    ),
                    grid,
                );
            }
            for row in 1..(well.bottom() - top) / cell {
                picture.fill(
                    Rect::new(well.x, top + row * cell - line, well.width, line),
                    grid,
                );
            }
        }
    }

    fn draw_stack(&self, picture: &mut Picture) {
        let board = self.game.board();
        let clearing = if self.game.phase() == Phase::Clearing {
            board.full_rows()
        } else {
            0
        };
        // By whether the row is clearing, then by `Brick::code`.
        let mut groups: [[Vec<Rect>; 9]; 2] = Default::default();
        for y in 0..Layout::rows(self.game.rules()) {
            for x in 0..i32::from(board.width()) {
                let locked = board.get(x as i8, y as i8).filter(|_| self.shows_stack);
                if let brick @ Some(_) = if y < self.swept {
                    Some(Brick::Garbage)
                } else {
                    locked
                } {
                    groups[(clearing >> y & 1) as usize][usize::from(Brick::code(brick))]
                        .push(self.layout.square(x, y));
                }
            }
        }
        for (group, opacity) in groups
            .iter()
            .zip([100, self.effects.clearing_opacity(self.now)])
        {
            for (code, squares) in group.iter().enumerate() {
                if let (Some(brick), 1..) = (Brick::from_code(code as u8), opacity) {
                    self.draw_bricks(picture, squares, brick, opacity);
                }
            }
        }
    }

    fn draw_cards(&self, picture: &mut Picture) {
        let Layout {
            next,
            hold,
            heading,
            small_cell: cell,
            ..
        } = self.layout;
        let slot = |card: Rect, index, rows| {
            Rect::new(
                card.x,
                card.y + heading + index * rows * cell,
                card.width,
                rows * cell,
            )
        };
        if let (1, &[kind]) = (self.game.rules().previews(), self.next) {
            let area = if heading == 0 { next } else { slot(next, 0, 4) };
            self.draw_next_box(
                picture,
                kind,
                area.x + (area.width - 4 * cell) / 2,
                area.y + (area.height - 4 * cell) / 2,
            );
        } else {
            for (index, &kind) in self.next.iter().enumerate() {
                self.draw_centred(picture, kind, slot(next, index as i32, 3), 100);
            }
        }
        if let (Some(card), Some(kind)) = (hold, self.game.hold()) {
            self.draw_centred(
                picture,
                kind,
                slot(card, 0, 3),
                if self.game.can_hold() { 100 } else { 40 },
            );
        }
    }

    /// A lone preview sits on the squares of a four by four box.
    fn draw_next_box(&self, picture: &mut Picture, kind: Kind, left: i32, top: i32) {
        let (cell, rules) = (self.layout.small_cell, self.game.rules());
        let side = cell - hairline(cell);
        for index in 0..16 {
            picture.fill(
                Rect::new(left + index % 4 * cell, top + index / 4 * cell, side, side),
                Colour::WHITE.faded(5),
            );
        }
        let shape = rules.shape(rules.spawn(kind));
        let (width, height) = (i32::from(shape.width), i32::from(shape.height));
        let area = Rect::new(
            left + (4 - width) / 2 * cell,
            top + (4 - height) / 2 * cell,
            width * cell,
            height * cell,
        );
        self.draw_centred(picture, kind, area, 100);
    }

    fn draw_centred(&self, picture: &mut Picture, kind: Kind, area: Rect, opacity: i32) {
        let (cell, rules) = (self.layout.small_cell, self.game.rules());
        let shape = rules.shape(rules.spawn(kind));
        let left = area.x + (area.width - i32::from(shape.width) * cell) / 2;
        let bottom = area.bottom() - (area.height - i32::from(shape.height) * cell) / 2;
        let square = |(x, y): (i8, i8)| {
            Rect::new(
                left + i32::from(x - shape.left) * cell,
                bottom - i32::from(y - shape.bottom + 1) * cell,
                cell,
                cell,
            )
        };
        self.draw_bricks(
            picture,
            &shape.cells().map(square),
            Brick::Piece(kind),
            opacity,
        );
    }
}
