//! The on-screen buttons: one half for each thumb.

use crate::engine::Action::{
    self, HardDrop, Hold, Left, Right, Rotate180, RotateCcw, RotateCw, SoftDrop, SonicDrop,
};
use crate::engine::Rules;
use crate::i18n::Message;
use crate::input::Control;
use crate::ui::widgets::{action_button, text};
use crate::ui::{Node, Ui, names, node};

pub fn halves(ui: &Ui, rules: &Rules) -> Vec<Node> {
    let half = |name, is_on_left, actions: &[Action]| {
        let allowed = actions.iter().filter(|&&action| rules.allows(action));
        node(name)
            .flag("data-left", is_on_left)
            .children(allowed.map(|&action| button(ui, action)))
    };
    let swapped = ui.settings.left_handed;
    let others = [Rotate180, RotateCcw, RotateCw, Hold, SonicDrop, HardDrop];
    let turns = if rules.allows(RotateCcw) {
        "div.pad turns"
    } else {
        "div.pad turns pair"
    };
    vec![
        half("div.pad moves", !swapped, &[Left, SoftDrop, Right]),
        half(turns, swapped, &others),
    ]
}

/// Its icon, over a word that is short enough to fit.
pub fn button(ui: &Ui, action: Action) -> Node {
    let word = match action {
        Left => Message::LeftShort,
        Right => Message::RightShort,
        SoftDrop => Message::SoftDropShort,
        HardDrop => Message::Drop,
        RotateCcw => Message::TurnBackShort,
        Rotate180 => Message::HalfTurnShort,
        SonicDrop | RotateCw | Hold => names::of_control(Control::Play(action)),
    };
    action_button(ui, action).child(text(ui, "span", word))
}
