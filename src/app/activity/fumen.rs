//! A fumen being paged through.

use super::ViewerCommand;
use crate::app::Direction;
use crate::engine::Game;
use crate::formats::Unreadable;
use crate::formats::fumen::{self, Page};
use crate::view::{Layout, Theme, WellView};

pub struct Fumen {
    /// At least one.
    pages: Vec<Page>,
    index: usize,
    /// The position of the page on show.
    game: Game,
}

impl Fumen {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let pages = fumen::read(text)?;
        Ok(Self {
            game: Game::from_checked(&pages[0].setup(0)),
            pages,
            index: 0,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.index]
    }

    /// From 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn command(&mut self, command: ViewerCommand) {
        let index = match command {
            ViewerCommand::Step(direction) => direction.step(self.index, self.pages.len()),
            ViewerCommand::TogglePlay => Direction::Forward.step(self.index, self.pages.len()),
            ViewerCommand::ShowPage(index) => Some(index.min(self.pages.len() - 1)),
            _ => None,
        };
        if let Some(index) = index {
            self.index = index;
            self.game = Game::from_checked(&self.page().setup(0));
        }
    }

    pub(super) fn well(&self, layout: Layout, theme: Theme) -> WellView<'_> {
        WellView {
            piece: self.page().piece,
            shows_cards: !self.page().queue.is_empty(),
            ..WellView::new(&self.game, layout, theme)
        }
    }
}
