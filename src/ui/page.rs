//! The whole page, put together from its parts.

use super::widgets::notice;
use super::{Handler, Node, Ui, bar, deck, footer, menu, node, result, scenery, stage};
use crate::app::Scene;
use crate::app::activity::Viewer;
use crate::i18n::Message;
use crate::view::Arrangement;

pub fn page(scene: Scene) -> Node {
    let (context, situation) = (scene.context, scene.situation());
    let ui = &Ui::of(scene);
    let is_diagram = scene.diagram().is_some();
    let arena = match scene.diagram() {
        Some(viewer) => {
            let piece = match viewer {
                Viewer::Fumen(fumen) => fumen.page().piece,
                _ => None,
            };
            let description = ui.later(|| deck::description(ui, scene.game(), piece));
            node("div.arena")
                .set("role", "img")
                .label(&description.unwrap_or_default())
        }
        None => node("div.arena")
            .set("tabindex", "0")
            .set("role", "application")
            .label(ui.words.get(Message::GameLabel)),
    };
    let layouts = scene.layouts();
    let result_layout = scene
        .shows_result()
        .then(|| ui.later(|| result::layout(ui, scene.play, &layouts)))
        .flatten();
    let arena = arena
        .child(stage::stage(ui, scene, &layouts, result_layout))
        .children(
            result_layout.and_then(|layout| ui.later(|| result::result(ui, scene, layout.card))),
        );
    let screen = node("div.screen")
        .set("part", "screen")
        .flag("data-buttons", footer::shows_buttons(ui, scene))
        .set_if(
            "data-deck",
            !is_diagram
                && (scene.viewer.is_some()
                    || scene.play.practice().is_some()
                    || scene.play.training().is_some()),
        )
        .set_if("data-result", result_layout.is_some())
        .set_if("data-home", scene.has_home)
        .set_if("inert", scene.menu.is_some())
        .child(if is_diagram {
            node("div.bar").set("hidden", "")
        } else {
            bar::bar(ui, scene)
        })
        .child(notice(
            ui,
            context
                .outbox
                .notice
                .filter(|notice| scene.menu.is_none() && (!is_diagram || notice.is_passing())),
        ))
        .child(arena)
        .child(node("div.deck").children(ui.later(|| deck::deck(ui, scene)).unwrap_or_default()))
        .children(if is_diagram {
            Vec::new()
        } else {
            footer::footer(ui, scene)
        });
    let live = node("div.live")
        .set("aria-live", "polite")
        .flag("aria-atomic", true);
    let page = scenery::dressed(node("div.game"), scene)
        .set("data-view", if is_diagram { "diagram" } else { "game" })
        .set("lang", ui.words.language().tag())
        .set("data-rules", scene.game().rules().name())
        .flag(
            "data-match",
            matches!(
                scene.arrangement(),
                Arrangement::Friends | Arrangement::Match
            ),
        )
        .set_if(
            "data-ghost",
            scene.viewer.is_none() && scene.play.ghost().is_some(),
        )
        .measure("--ratio", ui.room.ratio.max(1))
        .flag("data-running", scene.is_live())
        .flag("data-editing", situation.editing)
        .child(screen)
        .child(live.text(&context.outbox.announcement))
        .children(
            scene
                .menu
                .and_then(|open| ui.later(|| menu::menu(ui, open, scene))),
        );
    if context.attributes.permits.are_all_given() {
        return page;
    }
    page.retain(&|handler| {
        let command = match handler {
            // A field gives its command for any text that suits it.
            Handler::Input(field) => ui.later(|| field.command("0")).flatten(),
            button => button.command(),
        };
        command.is_none_or(|command| scene.allows(&command))
    })
}
