//! What lies over the wells: a mask while the game is stopped, and the countdown or callouts while it runs.

use super::mask::{self, Prompt};
use super::widgets::{placed, text};
use super::{Node, Ui, names, node, result};
use crate::app::Scene;
use crate::app::activity::{Callout, Play, Practice, Solo, Stage, Viewer};
use crate::engine::Millis;
use crate::i18n::Message;
use crate::input::Control;
use crate::play::{Fault, Seat};
use crate::view::{Layout, Rect};

/// In CSS pixels. Over a narrower well, the result, or any other screen, spreads across the cards too.
const RESULT_WIDTH: i32 = 270;
const SCREEN_WIDTH: i32 = 180;

pub fn overlay(ui: &Ui, scene: Scene, layouts: &[Layout], bounds: Rect) -> Vec<Node> {
    let (play, now, well) = (scene.play, scene.context.now, layouts[0].well);
    let mask = |least_width| {
        let spreads = layouts.len() > 1 || well.width < ui.room.device_pixels(least_width);
        placed("div.mask", if spreads { bounds } else { well })
            .set("part", "mask")
            .flag("data-spread", spreads)
    };
    let is_sweeping = play.session().is_sweeping(now);
    match (
        scene.viewer,
        play.stage(),
        play.practice().and_then(Practice::fault),
    ) {
        (Some(_), ..) | (None, Stage::Playing | Stage::Countdown, None) => {
            let take_over = (scene.viewer.is_none() && play.is_demo()).then(|| {
                placed("div.mask demo", well)
                    .child(mask::prompt(ui, Prompt::TakeOver))
                    .child(node("div.actions").children(mask::waiting_button(ui, scene)))
            });
            let wells = Seat::BOTH
                .into_iter()
                .zip(layouts)
                .filter(|(_, layout)| layout.has_cards());
            let words = wells.map(|(seat, layout)| {
                node("div").children(over_well(ui, scene, seat, layout.well))
            });
            take_over
                .into_iter()
                .chain(words)
                .chain(tags(ui, scene, &layouts[0]))
                .collect()
        }
        (None, Stage::Playing | Stage::Countdown, Some(fault)) => {
            vec![drill_advice(ui, fault, well)]
        }
        (None, Stage::Ready, _) => {
            let screen = mask::start(ui, scene);
            vec![
                mask(SCREEN_WIDTH)
                    .flag("data-thin", is_sweeping)
                    .children(screen),
            ]
        }
        (None, Stage::Paused, _) => vec![mask(SCREEN_WIDTH).children(mask::pause(ui, scene))],
        (None, Stage::Over, _) if is_sweeping => Vec::new(),
        (None, Stage::Over, _) => vec![mask(RESULT_WIDTH).children(result::result(ui, scene))],
    }
}

/// That a running game is aided, and the offer to take back its restart. They keep clear of the pieces.
fn tags(ui: &Ui, scene: Scene, layout: &Layout) -> Option<Node> {
    let is_aided = scene.play.solo().is_some_and(Solo::is_aided);
    let (tag, place) = match mask::take_back_button(ui, scene) {
        Some(offer) => (offer, layout.stats),
        None if !is_aided => return None,
        None => {
            let place = if layout.stacked {
                layout.well
            } else {
                layout.stats
            };
            (text(ui, "b.aided", Message::AidedMark), place)
        }
    };
    scene
        .viewer
        .is_none()
        .then(|| placed("div.tags", place).child(tag))
}

fn over_well(ui: &Ui, scene: Scene, seat: Seat, well: Rect) -> Option<Node> {
    let (session, now) = (scene.play.session_at(seat), scene.context.now);
    match scene.viewer {
        Some(Viewer::Replay(replay)) if seat == Seat::Left => callout(&replay.callout, well, now),
        Some(_) => None,
        None if session.stage() == Stage::Countdown => {
            let waits = seat == Seat::Left
                && matches!(scene.play, Play::Versus(versus) if versus.awaits_bot());
            let count = placed("div.count", well).text(&session.clock().count().to_string());
            Some(count.children(waits.then(|| text(ui, "small", Message::BotLoading))))
        }
        None => callout(&session.callout, well, now),
    }
}

fn callout(callout: &Callout, well: Rect, now: Millis) -> Option<Node> {
    let lines = callout.lines(now);
    (!lines.is_empty()).then(|| {
        placed("div.callout", well).children(lines.iter().map(|line| node("div").text(line)))
    })
}

fn drill_advice(ui: &Ui, fault: &Fault, well: Rect) -> Node {
    let strokes = fault.shortest.iter().map(|stroke| {
        let name = ui
            .words
            .get(names::of_control(Control::Play(stroke.action)));
        if stroke.held {
            node("div").text(&ui.words.fill(Message::KeepHeld, &[("control", &name)]))
        } else {
            node("div").text(name)
        }
    });
    placed("div.callout advice", well)
        .set("role", "status")
        .child(text(ui, "div", Message::ShortestKeys))
        .children(strokes)
        .child(text(ui, "div", Message::HardDrop))
}
