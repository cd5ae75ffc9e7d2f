//! The cards around a well: next, hold and the figures.

use super::widgets::{figure, placed, text};
use super::{Node, Ui, figures, names, node};
use crate::app::Scene;
use crate::app::activity::{Activity, Play, Review, Viewer, clock_precision};
use crate::engine::{Game, Mode};
use crate::formats::date;
use crate::i18n::Message;
use crate::play::Seat;
use crate::view::Layout;

/// The height of a card of two figures, in small cells.
const TWO_FIGURES: i32 = 6;

pub fn cards(ui: &Ui, scene: Scene, seat: Seat, layout: &Layout, all: &[Layout]) -> Vec<Node> {
    let frame = placed("div.frame", layout.well).set("part", "well");
    let card = node("div.card").set("part", "card");
    let is_roomy = all.iter().all(Layout::has_cards);
    let figures = match (scene.viewer, scene.play) {
        (Some(Viewer::Review(review)), _) if review.mistake().is_some() => {
            return vec![
                frame,
                placed("div.stats caption", layout.stats).child(caption(ui, review, seat)),
            ];
        }
        (Some(Viewer::Fumen(_)), _) => card.set("hidden", ""),
        (Some(Viewer::Replay(replay)), _) if replay.round().is_some() => {
            let lead = rounds_won(&names::of_seat(ui, seat), replay.tally().0[seat]);
            match_figures(ui, card.child(lead), replay.game(seat), layout, is_roomy)
        }
        (None, Play::Versus(versus)) => {
            let lead = rounds_won(&versus.name(seat, ui.words), versus.tally().0[seat]);
            match_figures(
                ui,
                card.child(lead),
                versus.session_at(seat).game(),
                layout,
                is_roomy,
            )
        }
        (None, Play::Practice(practice)) => {
            solo_figures(ui, card, scene.game(), Some(practice.session().faults()))
        }
        _ => solo_figures(ui, card, scene.game(), None),
    };
    let piece_card = |rect, label| {
        placed("div.card", rect)
            .set("part", "card")
            .child(text(ui, "div.label", label))
    };
    let mut cards = vec![frame];
    if layout.has_cards() {
        cards.push(piece_card(layout.next, Message::Next));
        cards.extend(layout.hold.map(|rect| piece_card(rect, Message::Hold)));
    }
    cards.push(placed("div.stats", layout.stats).child(figures));
    cards
}

fn caption(ui: &Ui, review: &Review, seat: Seat) -> Node {
    let placements = review.game().piece().zip(review.mistake());
    let coach_holds =
        placements.is_some_and(|(falling, mistake)| falling.kind != mistake.best.kind);
    let caption = match (seat, coach_holds) {
        (Seat::Left, _) => Message::YourPlacement,
        (Seat::Right, false) => Message::CoachPlacement,
        (Seat::Right, true) => Message::CoachPlacementHeld,
    };
    text(ui, "b", caption)
}

fn rounds_won(name: &str, wins: u8) -> Node {
    node("div.lead")
        .child(node("div.label").text(name))
        .child(node("div.value").text(&wins.to_string()))
}

fn match_figures(ui: &Ui, mut card: Node, game: &Game, layout: &Layout, is_roomy: bool) -> Node {
    if layout.stats.height >= TWO_FIGURES * layout.small_cell {
        card = card.child(figure(
            ui,
            "div",
            Message::Incoming,
            &game.waiting_garbage().to_string(),
        ));
    }
    if is_roomy {
        card = card
            .child(figure(ui, "div", Message::Lines, &game.lines().to_string()))
            .child(figure(ui, "div", Message::Pace, &figures::pace(game)));
    }
    card
}

/// Finesse `faults` take the place of the level.
fn solo_figures(ui: &Ui, card: Node, game: &Game, faults: Option<u32>) -> Node {
    let (label, lead) = match game.rows_left() {
        Some(rows) => (Message::Remaining, rows.to_string()),
        None => (Message::Score, game.score().to_string()),
    };
    let card = card
        .child(figure(ui, "div.lead", label, &lead).measure("--digits", lead.len() as i32))
        .child(figure(ui, "div", Message::Lines, &game.lines().to_string()));
    let Some(precision) = clock_precision(game) else {
        return card;
    };
    let time = if game.mode() == Mode::Ultra {
        Mode::ULTRA_TIME - game.time()
    } else {
        game.time()
    };
    let (label, value) = faults.map_or((Message::Level, game.level().into()), |faults| {
        (Message::Faults, faults)
    });
    card.child(figure(
        ui,
        "div",
        Message::Time,
        &date::clock(time, precision),
    ))
    .child(figure(ui, "div", label, &value.to_string()))
    .child(figure(ui, "div", Message::Pace, &figures::pace(game)))
}
