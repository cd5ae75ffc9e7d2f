//! What the Share page offers.

use crate::app::Scene;
use crate::app::activity::Viewer;
use crate::formats::fumen;

/// Browsers and chat programs cut longer links short.
const LONGEST_LINK: usize = 30_000;

/// A text that cannot be made is empty.
#[derive(Clone, Debug)]
pub struct Shared {
    pub replay: String,
    pub link: String,
    pub fumen: String,
}

impl Shared {
    pub fn of(scene: Scene) -> Self {
        let replay = scene.replay();
        let link = match replay.len() {
            1..LONGEST_LINK => format!("{}#replay={replay}", scene.context.attributes.share_url),
            _ => String::new(),
        };
        Self {
            replay,
            link,
            fumen: match scene.viewer {
                Some(Viewer::Fumen(viewer)) => fumen::write_page(viewer.page()),
                _ => fumen::write(scene.game()).unwrap_or_default(),
            },
        }
    }
}
