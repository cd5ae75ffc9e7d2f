//! The screens, as functions from the state that they show to a tree of nodes.
//!
//! Each part keeps its place in the tree, so that elements and the focus survive updates.

mod bar;
mod cards;
mod deck;
mod field;
mod figures;
mod footer;
mod home;
mod icons;
mod ladder;
mod mask;
mod menu;
mod names;
mod node;
mod overlay;
mod page;
mod result;
mod scenery;
mod stage;
mod widgets;

pub use field::Field;
pub use node::{Child, Element, Handler, Node, Property};
pub use page::page;

use crate::app::Room;
use crate::i18n::Catalogue;
use crate::input::{Device, Labels};
use crate::settings::Settings;
use node::node;

/// What any screen may need, whatever it shows.
struct Ui<'a> {
    words: &'a Catalogue,
    settings: &'a Settings,
    /// Prompts speak of it.
    device: Device,
    labels: &'a Labels,
    /// The codes of what confirms and what starts, on the pad in use.
    pad_prompts: [&'a str; 2],
    room: Room,
}
