//! The tools under the wells: a viewer's controls, or Practice's.

mod practice;
mod review;
mod transport;

use super::{Node, Ui, node};
use crate::app::Scene;
use crate::app::activity::Viewer;

pub fn deck(ui: &Ui, scene: Scene) -> Node {
    let can_be_played = scene.viewer.is_some_and(Viewer::can_be_played);
    node("div.deck").children(match (scene.viewer, scene.play.practice()) {
        (Some(Viewer::Replay(replay)), _) => {
            transport::replay(ui, replay, scene.reviewable().is_some(), can_be_played)
        }
        (Some(Viewer::Fumen(fumen)), _) => transport::fumen(ui, fumen, can_be_played),
        (Some(Viewer::Review(review)), _) => review::review(ui, review.state()),
        (None, Some(practice)) => {
            practice::tools(ui, practice, &scene.context.theme(scene.game().rules()))
        }
        (None, None) => Vec::new(),
    })
}
