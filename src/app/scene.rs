//! The wells on show: where they go, and their pictures.

use super::App;
use super::viewer::Viewer;
use crate::engine::Game;
use crate::view::{Effects, Layout, Picture, Rect, WellView};

/// The box around every layout.
pub fn bounds(layouts: &[Layout]) -> Rect {
    layouts
        .iter()
        .map(Layout::bounds)
        .fold(Rect::default(), Rect::union)
}

impl App {
    /// The game on the right, in a match or its replay.
    pub(super) fn rival_game(&self) -> Option<&Game> {
        match &self.viewer {
            Some(viewer) => Some(viewer.playback()?.rival.as_ref()?.game()),
            None => Some(self.rival.as_ref()?.game()),
        }
    }

    /// One for each well, from the left.
    pub(super) fn layouts(&self) -> Vec<Layout> {
        let (rules, room) = (self.rules(), self.platform.room);
        match self.viewer.as_deref() {
            Some(Viewer::Review(review)) if review.mistake().is_some() => {
                Layout::comparison(rules, room.width, room.height).into()
            }
            _ if self.rival_game().is_some() => {
                Layout::versus(rules, room.width, room.height, self.is_with_friend()).into()
            }
            _ => vec![Layout::fit(rules, room.width, room.height)],
        }
    }

    /// One for each well, so that a change in one does not repaint the other. The second is empty in solo play.
    pub fn pictures(&self) -> [Picture; 2] {
        let (options, still) = (self.options(), Effects::default());
        let mut pictures = <[Picture; 2]>::default();
        for (seat, (layout, picture)) in self.layouts().into_iter().zip(&mut pictures).enumerate() {
            picture.area = layout.bounds();
            let mut view = WellView::new(self.game(), layout, options, &still, 0);
            match self.viewer.as_deref() {
                None => {
                    let session = self
                        .rival
                        .as_deref()
                        .filter(|_| seat == 1)
                        .unwrap_or(&self.session);
                    view = session.view(layout, options, self.now);
                    view.advice = view.advice.or(self.drill.as_ref().map(|fault| fault.piece));
                }
                Some(Viewer::Replay { playback, .. }) => {
                    view = playback
                        .rival
                        .as_deref()
                        .filter(|_| seat == 1)
                        .unwrap_or(playback)
                        .view(layout, options);
                }
                Some(Viewer::Fumen { pages, index, .. }) => {
                    (view.piece, view.shows_cards) =
                        (pages[*index].piece, !pages[*index].queue.is_empty());
                }
                Some(Viewer::Review(review)) => {
                    view.piece = review.mistake().map(|mistake| mistake.pieces[seat]);
                    view.advice = view.piece;
                }
            }
            view.draw(picture);
        }
        pictures
    }
}
