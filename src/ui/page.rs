//! The whole page, put together from its parts.

use super::widgets::notice;
use super::{Node, Ui, bar, deck, footer, menu, node, result, scenery, stage};
use crate::app::Scene;
use crate::i18n::Message;
use crate::view::Arrangement;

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
    let layouts = scene.layouts();
    let result_layout = result::layout(ui, scene, &layouts);
    let arena = arena
        .child(stage::stage(ui, scene, &layouts, result_layout))
        .children(result_layout.map(|layout| result::result(ui, scene, layout.card)));
    let screen = node("div.screen")
        .set("part", "screen")
        .flag("data-buttons", footer::shows_buttons(ui, scene))
        .set_if(
            "data-deck",
            scene.viewer.is_some() || scene.play.practice().is_some(),
        )
        .set_if("data-result", result_layout.is_some())
        .set_if("data-home", scene.has_home)
        .set_if("inert", scene.menu.is_some())
        .child(bar::bar(ui, scene))
        .child(notice(
            ui,
            context.outbox.notice.filter(|_| scene.menu.is_none()),
        ))
        .child(arena)
        .child(deck::deck(ui, scene))
        .children(footer::footer(ui, scene));
    let live = node("div.live")
        .set("aria-live", "polite")
        .flag("aria-atomic", true);
    scenery::dressed(node("div.game"), scene)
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
