//! The cards around a well: next, hold and the figures.

use super::widgets::{placed, text};
use super::{Node, Ui, figures, ladder, names, node};
use crate::app::Scene;
use crate::app::activity::{Activity, Play, Review, Viewer, clock_precision};
use crate::engine::{Game, Mode};
use crate::formats::date;
use crate::i18n::Message;
use crate::play::{Opponent, Seat};
use crate::view::Layout;

/// In CSS pixels: the least room for a figure, and the extra height of the first.
const FIGURE_WIDTH: i32 = 52;
const FIGURE_HEIGHT: i32 = 26;
const LEAD_HEIGHT: i32 = 10;
/// In CSS pixels. A narrower figure has a short label.
const LONG_LABEL_WIDTH: i32 = 76;

pub fn cards(ui: &Ui, scene: Scene, seat: Seat, layout: &Layout) -> Vec<Node> {
    // A match's four figures share the width of a strip.
    let across = layout.stats.width / if layout.stacked { 4 } else { 1 };
    let is_narrow = across < ui.room.device_pixels(LONG_LABEL_WIDTH);
    let figures = match (scene.viewer, scene.play) {
        (Some(Viewer::Review(review)), _) if review.mistake().is_some() => {
            return vec![
                placed("div.stats caption", layout.stats).child(caption(ui, review, seat)),
            ];
        }
        (Some(Viewer::Fumen(_)), _) => Vec::new(),
        (Some(Viewer::Replay(replay)), _) if replay.round().is_some() => {
            let lead = rounds_won(&names::of_seat(ui, seat), replay.tally().0[seat]);
            match_figures(ui, lead, replay.game(seat), is_narrow)
        }
        (None, Play::Versus(versus)) => {
            let mut lead = rounds_won(&versus.name(seat, ui.words), versus.tally().0[seat]);
            if let (Opponent::Bot(level), Seat::Right) = (versus.opponent(), seat) {
                lead = lead.child(ladder::face(level));
            }
            match_figures(ui, lead, versus.session_at(seat).game(), is_narrow)
        }
        (None, Play::Practice(practice)) => {
            let faults = practice.session().faults();
            solo_figures(ui, scene.game(), Some(faults), is_narrow)
        }
        _ => solo_figures(ui, scene.game(), None, is_narrow),
    };
    let piece_card = |rect, label| {
        placed("div.card", rect)
            .set("part", "card")
            .child(text(ui, "div.label", label))
    };
    let mut cards = Vec::new();
    if layout.has_cards() {
        cards.push(piece_card(layout.next, Message::Next));
        cards.extend(layout.hold.map(|rect| piece_card(rect, Message::Hold)));
    }
    cards.push(stats(ui, layout, figures));
    cards
}

/// As many of the figures as there is room to read, from the first.
fn stats(ui: &Ui, layout: &Layout, mut figures: Vec<Node>) -> Node {
    let pixels = |length| ui.room.device_pixels(length).max(1);
    let room = if layout.stacked {
        (layout.stats.width / pixels(FIGURE_WIDTH)).max(2)
    } else {
        ((layout.stats.height - pixels(LEAD_HEIGHT)) / pixels(FIGURE_HEIGHT)).max(1)
    };
    figures.truncate(room as usize);
    let card = node("div.card")
        .set("part", "card")
        .set_if("hidden", figures.is_empty())
        .measure("--figures", figures.len() as i32);
    placed("div.stats", layout.stats).child(card.children(figures))
}

/// The style sheet shrinks a text that is too long for its card. A Chinese character counts as two letters.
fn figure(name: &'static str, label: &str, value: &str) -> Node {
    let line = |name, text: &str| {
        let letters = (text.len() + text.chars().count()) / 2;
        node(name).measure("--letters", letters as i32).text(text)
    };
    node(name)
        .child(line("div.label", label))
        .child(line("div.value", value))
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
    figure("div.lead", name, &wins.to_string())
}

fn minor(ui: &Ui, label: Message, value: &str) -> Node {
    figure("div", ui.words.get(label), value)
}

fn pace(ui: &Ui, game: &Game, is_narrow: bool) -> Node {
    let label = if is_narrow {
        Message::PaceShort
    } else {
        Message::Pace
    };
    minor(ui, label, &figures::pace(game))
}

fn match_figures(ui: &Ui, lead: Node, game: &Game, is_narrow: bool) -> Vec<Node> {
    let incoming = if is_narrow {
        Message::IncomingShort
    } else {
        Message::Incoming
    };
    vec![
        lead,
        minor(ui, incoming, &game.waiting_garbage().to_string()),
        minor(ui, Message::Lines, &game.lines().to_string()),
        pace(ui, game, is_narrow),
    ]
}

/// Finesse `faults` take the place of the level.
fn solo_figures(ui: &Ui, game: &Game, faults: Option<u32>, is_narrow: bool) -> Vec<Node> {
    let (label, lead) = match game.rows_left() {
        Some(rows) => (Message::Remaining, rows.to_string()),
        None => (Message::Score, game.score().to_string()),
    };
    let mut figures = vec![
        figure("div.lead", ui.words.get(label), &lead),
        minor(ui, Message::Lines, &game.lines().to_string()),
    ];
    let Some(precision) = clock_precision(game) else {
        return figures;
    };
    let time = if game.mode() == Mode::Ultra {
        Mode::ULTRA_TIME - game.time()
    } else {
        game.time()
    };
    let (label, value) = faults.map_or((Message::Level, game.level().into()), |faults| {
        (Message::Faults, faults)
    });
    figures.push(minor(ui, Message::Time, &date::clock(time, precision)));
    figures.push(minor(ui, label, &value.to_string()));
    figures.push(pace(ui, game, is_narrow));
    figures
}
