//! The whole page, put together from its parts.

use super::widgets::{notice, placed};
use super::{Node, Ui, bar, cards, deck, footer, menu, node, overlay};
use crate::app::Scene;
use crate::i18n::Message;
use crate::play::Seat;
use crate::view::{Arrangement, Layout, Rect};

pub fn page(scene: Scene) -> Node {
    let (context, situation) = (scene.context, scene.situation());
    let ui = &Ui {
        words: context.words(),
        settings: context.settings(),
        device: scene.devices.device,
        labels: &scene.devices.labels,
        pad_prompts: scene.devices.pad_prompts(situation, context.settings()),
        room: context.platform.room,
    };
    let arena = node("div.arena")
        .set("tabindex", "0")
        .set("role", "application")
        .label(ui.words.get(Message::GameLabel));
    let screen = node("div.screen")
        .set("part", "screen")
        .flag("data-buttons", footer::shows_buttons(ui, scene))
        .set_if("inert", scene.menu.is_some())
        .child(bar::bar(ui, scene))
        .child(notice(
            ui,
            context.outbox.notice.filter(|_| scene.menu.is_none()),
        ))
        .child(arena.child(stage(ui, scene)))
        .child(deck::deck(ui, scene))
        .children(footer::footer(ui, scene));
    let live = node("div.live")
        .set("aria-live", "polite")
        .flag("aria-atomic", true);
    node("div.game")
        .set("lang", ui.words.language().tag())
        .set("data-rules", scene.game().rules().name())
        .flag(
            "data-match",
            matches!(
                scene.arrangement(),
                Arrangement::Friends | Arrangement::Match
            ),
        )
        .measure("--ratio", ui.room.ratio.max(1))
        .flag("data-running", scene.is_being_played())
        .flag("data-editing", situation.editing)
        .child(screen)
        .child(live.text(&context.outbox.announcement))
        .children(scene.menu.map(|open| menu::menu(ui, open, scene)))
}

/// The wells, their cards, and whatever lies over them.
fn stage(ui: &Ui, scene: Scene) -> Node {
    let layouts = scene.layouts();
    let bounds = layouts
        .iter()
        .map(Layout::bounds)
        .fold(Rect::default(), Rect::union);
    let cards = Seat::BOTH
        .into_iter()
        .zip(&layouts)
        .flat_map(|(seat, layout)| cards::cards(ui, scene, seat, layout, &layouts));
    // There are always two canvases, so that neither is ever made anew.
    let canvas = |layout: Option<&Layout>| {
        placed("canvas", layout.map(Layout::bounds).unwrap_or_default()).flag("aria-hidden", true)
    };
    placed("div.stage", bounds)
        .measure("--cell", layouts[0].cell)
        .measure("--small", layouts[0].small_cell)
        .flag("data-stacked", layouts[0].stacked)
        .child(node("div").children(cards))
        .child(canvas(layouts.first()))
        .child(canvas(layouts.get(1)))
        .children(overlay::overlay(ui, scene, &layouts, bounds))
}
