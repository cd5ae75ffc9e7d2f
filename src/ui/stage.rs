//! The wells and their cards, with what lies between a well's ground and its bricks, and what flies between two wells.

use super::footer::lesson;
use super::overlay::Tag;
use super::widgets::{placed, text};
use super::{Node, Ui, cards, node, overlay};
use crate::app::Scene;
use crate::app::activity::{Callout, Play, Stage, Viewer};
use crate::engine::Millis;
use crate::i18n::Message;
use crate::play::Seat;
use crate::view::{Flight, Intensity, Jolt, Layout, Rect, ResultLayout, WellView, closing};

/// The box around every well and card.
pub fn bounds(layouts: &[Layout]) -> Rect {
    layouts
        .iter()
        .map(Layout::bounds)
        .fold(Rect::default(), Rect::union)
}

/// The first and the last, which in solo play are the same.
pub fn outer_wells(layouts: &[Layout]) -> [Rect; 2] {
    [layouts[0].well, layouts[layouts.len() - 1].well]
}

/// A `result` moves the wells out of its way.
pub fn stage(ui: &Ui, scene: Scene, layouts: &[Layout], result: Option<ResultLayout>) -> Node {
    let bounds = bounds(layouts);
    let mut sides = [node("div"), node("div")];
    let mut canvases = Vec::new();
    let mut flights = [node("div"), node("div")];
    for (seat, &layout) in Seat::BOTH.into_iter().zip(layouts) {
        let well = scene.well(seat, layout);
        let jolt = well.effects.jolt();
        let frame = placed("div.frame", layout.well).set("part", "well");
        let lesson = (seat == Seat::Left)
            .then(|| lesson::in_well(ui, scene, &layout))
            .flatten();
        sides[seat] = node("div")
            .set_if("data-lesson", lesson.is_some())
            .child(jolted(behind_bricks(ui, scene, seat, &well, frame), jolt))
            .children(cards::cards(ui, scene, seat, &layout))
            .children(lesson);
        let [bricks, next, hold] = layout.canvases();
        canvases.push(jolted(placed("canvas", bricks), jolt));
        canvases.extend([next, hold].map(|card| placed("canvas.pieces", card)));
        let flight = well
            .effects
            .flight(well.now)
            .zip(layouts.get(seat.other() as usize));
        flights[seat] = node("div")
            .children(flight.and_then(|(flight, target)| ui.later(|| bolt(flight, &well, target))));
    }
    // Every canvas is always there, so that none is ever made anew.
    if layouts.len() == 1 {
        canvases.extend(
            ["canvas", "canvas.pieces", "canvas.pieces"].map(|name| placed(name, Rect::default())),
        );
    }
    let mut stage = placed("div.stage", bounds)
        .measure("--cell", layouts[0].cell)
        .measure("--small", layouts[0].small_cell)
        .set_if("data-aided", overlay::tag(ui, scene) == Some(Tag::Aided))
        .flag("data-stacked", layouts[0].stacked);
    if let Some(movement) = result.and_then(|result| ui.later(|| movement(ui, layouts, result))) {
        stage = stage.set("data-aside", "").style("--move", movement);
    }
    stage
        .children(sides)
        .children(
            canvases
                .into_iter()
                .map(|canvas| canvas.flag("aria-hidden", true)),
        )
        .children(flights)
        .children(overlay::overlay(ui, scene, layouts, bounds))
        .children(ui.later(|| overlay::captions(ui, scene, layouts)))
}

/// The CSS transform that takes the wells to their place beside a result.
fn movement(ui: &Ui, layouts: &[Layout], ResultLayout { wells: to, .. }: ResultLayout) -> String {
    let (bounds, [left, right]) = (bounds(layouts), outer_wells(layouts));
    let from = left.union(right);
    let scale = 1000 * to.width / from.width.max(1);
    let x = to.x - (ui.room.width - bounds.width) / 2 - from.x * scale / 1000;
    let y = to.y - (ui.room.height - bounds.height) / 2 - from.y * scale / 1000;
    format!("translate(calc({x} * var(--px)), calc({y} * var(--px))) scale({scale}e-3)")
}

/// An animation starts again only when its name changes, so jolts take turns between two.
fn jolted(node: Node, jolt: Option<Jolt>) -> Node {
    let Some(Jolt { number, depth }) = jolt else {
        return node;
    };
    node.flag("data-jolt", number.is_multiple_of(2))
        .style("--depth", depth.to_string())
}

fn behind_bricks(ui: &Ui, scene: Scene, seat: Seat, well: &WellView, frame: Node) -> Node {
    let session = scene.play.session_at(seat);
    let (feedback, stage) = match scene.viewer {
        Some(Viewer::Replay(replay)) => (replay.feedback(seat), Stage::Playing),
        Some(Viewer::Review(review)) => match review.feedback() {
            Some(feedback) => (feedback, Stage::Playing),
            None => return frame,
        },
        Some(Viewer::Fumen(_)) => return frame,
        None => (scene.play.feedback(seat), session.stage()),
    };
    let frame = frame.set_if("data-danger", feedback.is_in_danger());
    if !well.layout.has_cards() {
        return frame;
    }
    match stage {
        Stage::Countdown => {
            let waits = seat == Seat::Left
                && matches!(scene.play, Play::Versus(versus) if versus.awaits_bot());
            let count = session.clock().count();
            let name = if count.is_multiple_of(2) {
                "div.count"
            } else {
                "div.count odd"
            };
            let count = node(name).child(node("b").text(&count.to_string()));
            frame.child(count.children(waits.then(|| text(ui, "small", Message::BotLoading))))
        }
        Stage::Playing | Stage::Over => {
            let is_playing = stage == Stage::Playing;
            let left = closing(well.game).filter(|_| is_playing).map(|left| {
                node(if left.is_multiple_of(2) { "b" } else { "b.odd" }).text(&left.to_string())
            });
            let callout =
                ui.later(|| callout(&feedback.callout, well.theme.effects, scene.context.now));
            let callout = callout.flatten().filter(|_| is_playing);
            // Both stay when the game ends. A change to the frame's own children would have the whole screen laid out.
            frame
                .child(node("div.closing").flag("aria-hidden", true).children(left))
                .child(node("div").children(callout))
        }
        Stage::Ready | Stage::Paused => frame,
    }
}

/// Nodes of different names never share an element, so with full effects each callout makes its own entrance.
fn callout(callout: &Callout, effects: Intensity, now: Millis) -> Option<Node> {
    let lines = callout.lines(now);
    let name = if effects != Intensity::Full || callout.number.is_multiple_of(2) {
        "div.callout"
    } else {
        "div.callout odd"
    };
    let lines_shown = lines
        .iter()
        .map(|(feat, words)| node("div").style("--tone", feat.colour.css()).text(words));
    let (headline, _) = lines.first()?;
    Some(
        node(name)
            .style("--tone", headline.colour.css())
            .measure("--rank", headline.rank.min(14) as i32)
            .children(lines_shown),
    )
}

/// An attack flies from the piece that sent it to the foot of the other player's meter.
fn bolt(flight: Flight, well: &WellView, target: &Layout) -> Node {
    let from = well
        .layout
        .box_of(well.game.rules().shape(flight.from))
        .centre();
    let (to, side) = (
        target.notch(0).centre(),
        well.layout.cell * (8 + i32::from(flight.rows.min(10))) / 8,
    );
    let name = if flight.number.is_multiple_of(2) {
        "b.bolt"
    } else {
        "b.bolt odd"
    };
    placed(
        name,
        Rect::new(from.0 - side / 2, from.1 - side / 2, side, side),
    )
    .flag("aria-hidden", true)
    .style("--across", (to.0 - from.0).to_string())
    .style("--down", (to.1 - from.1).to_string())
    .text(&flight.rows.to_string())
}
