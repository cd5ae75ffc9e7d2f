//! The cards around a well: next, hold and the figures.

use super::figures::{self, Counts};
use super::overlay::{self, Tag};
use super::widgets::placed;
use super::{Node, Ui, ladder, names, node, online};
use crate::app::Scene;
use crate::app::activity::{Activity, Online, Play, Solo, Versus, Viewer};
use crate::engine::Game;
use crate::i18n::Message;
use crate::play::{Contest, Opponent, Seat, rows_done};
use crate::settings::Readout;
use crate::view::Layout;

/// In CSS pixels: the least room for a figure, and the extra height of the first.
const FIGURE_WIDTH: i32 = 52;
const FIGURE_HEIGHT: i32 = 26;
const LEAD_HEIGHT: i32 = 10;
/// In CSS pixels: the most height of a figure beside small cells, and of the offer to take back a restart.
const ROW_HEIGHT: i32 = 42;
const OFFER_HEIGHT: i32 = 80;
/// In CSS pixels. A narrower figure has a short label.
const LONG_LABEL_WIDTH: i32 = 76;
/// In CSS pixels. A label whose letters would be narrower gives way to its short form too.
const LETTER_WIDTH: i32 = 7;

pub fn cards(ui: &Ui, scene: Scene, seat: Seat, layout: &Layout) -> Vec<Node> {
    if scene.diagram().is_some() {
        return Vec::new();
    }
    // A match's four figures share the width of a strip.
    let across = layout.stats.width / if layout.stacked { 4 } else { 1 };
    let label_room = match across < ui.room.device_pixels(LONG_LABEL_WIDTH) {
        true => 0,
        false => across / ui.room.device_pixels(LETTER_WIDTH).max(1),
    };
    let figures = match (scene.viewer, scene.play) {
        (Some(viewer), _) => ui
            .later(|| of_viewer(ui, viewer, seat, label_room))
            .unwrap_or_default(),
        (None, Play::Versus(versus)) => ui
            .later(|| of_match(ui, versus, seat, label_room))
            .unwrap_or_default(),
        (None, Play::Online(room)) => ui
            .later(|| of_room(ui, scene, room, seat, label_room))
            .unwrap_or_default(),
        (None, Play::Training(_)) => Vec::new(),
        (None, play) => match play.ghost().filter(|_| seat == Seat::Right) {
            Some(ghost) => vec![leading(
                ui,
                ghost.track.timeline.game(),
                Some(Message::GhostName),
            )],
            None => {
                let (game, stats) = (play.session().game(), play.session().stats());
                let first = vec![leading(ui, game, None)];
                let mut figures = with_readouts(ui, first, Counts::of(game, stats), label_room);
                // A card may have room for two. Only against a ghost does the gap matter more than the clock.
                let place = figures.len().min(2 - usize::from(play.ghost().is_some()));
                if let Some(solo) = play.solo().filter(|solo| solo.has_rival()) {
                    figures.insert(place, gap(ui, solo));
                }
                figures
            }
        },
    };
    let piece_card = |rect, label| {
        placed("div.card", rect)
            .set("part", "card")
            .child(line("div.label", ui.words.get(label)))
    };
    let mut cards = Vec::new();
    if layout.has_cards() {
        cards.push(piece_card(layout.next, Message::Next));
        cards.extend(layout.hold.map(|rect| piece_card(rect, Message::Hold)));
    }
    let has_offer = seat == Seat::Left && overlay::tag(ui, scene) == Some(Tag::Offer);
    cards.push(stats(ui, layout, figures, has_offer));
    cards
}

/// As many of the figures as there is room to read, from the first. Those that an offer would cover wait until it goes.
fn stats(ui: &Ui, layout: &Layout, mut figures: Vec<Node>, has_offer: bool) -> Node {
    let pixels = |length| ui.room.device_pixels(length).max(1);
    let room = if layout.stacked {
        (layout.stats.width / pixels(FIGURE_WIDTH)).max(2)
    } else {
        ((layout.stats.height - pixels(LEAD_HEIGHT)) / pixels(FIGURE_HEIGHT)).max(1)
    };
    figures.truncate(room as usize);
    let count = figures.len() as i32;
    if has_offer {
        ui.later(|| figures.truncate(clear_of_offer(ui, layout, count)));
    }
    let card = node("div.card")
        .set("part", "card")
        .set_if("hidden", figures.is_empty())
        .measure("--figures", count);
    placed("div.stats", layout.stats).child(card.children(figures))
}

/// How many of `count` figures end above the offer. Their heights are those of stage.css.
fn clear_of_offer(ui: &Ui, layout: &Layout, count: i32) -> usize {
    if layout.stacked {
        return 0;
    }
    let (height, unit) = (layout.stats.height, layout.small_cell);
    let tallest = ui.room.device_pixels(ROW_HEIGHT).max(unit * 11 / 5);
    // The first figure takes half a row more.
    let row = (2 * height / (2 * count + 1)).min(tallest).max(1);
    let offer = ui.room.device_pixels(OFFER_HEIGHT).max(2 * unit);
    ((height - offer - row / 2) / row).max(0) as usize
}

/// A text's width in Latin letters. Cyrillic and East Asian ones are wider.
fn letters(text: &str) -> i32 {
    let sixths = text
        .chars()
        .map(|letter| [6, 7, 12, 12][letter.len_utf8() - 1]);
    (sixths.sum::<i32>() + 3) / 6
}

/// The style sheet shrinks a text that is too long for its card.
pub fn line(name: &'static str, text: &str) -> Node {
    node(name).measure("--letters", letters(text)).text(text)
}

fn figure(name: &'static str, label: &str, value: &str) -> Node {
    node(name)
        .child(line("div.label", label))
        .child(line("div.value", value))
}

fn rounds_won(name: &str, wins: u8) -> Node {
    figure("div.lead", name, &wins.to_string())
}

fn minor(ui: &Ui, (long, short): (Message, Message), value: &str, label_room: i32) -> Node {
    figure(
        "div",
        ui.words.get(if letters(ui.words.get(long)) > label_room {
            short
        } else {
            long
        }),
        value,
    )
}

/// The rows to go in a race, or else the score. A `name` takes the place of its label.
fn leading(ui: &Ui, game: &Game, name: Option<Message>) -> Node {
    let (label, value) = match rows_done(game).and(game.rows_left()) {
        Some(rows) => (Message::Remaining, rows.into()),
        None => (Message::Score, game.score()),
    };
    figure(
        "div.lead",
        ui.words.get(name.unwrap_or(label)),
        &value.to_string(),
    )
}

/// How far the player is ahead of their best run or their ghost.
fn gap(ui: &Ui, solo: &Solo) -> Node {
    let label = if solo.ghost().is_some() {
        Message::VersusGhost
    } else {
        Message::VersusBest
    };
    let (value, is_ahead) = solo
        .lead()
        .map_or(("–".into(), None), |lead| figures::lead(ui, lead));
    let gap = figure("div.gap", ui.words.get(label), &value);
    match is_ahead {
        Some(is_ahead) => gap.flag("data-ahead", is_ahead),
        None => gap,
    }
}

fn with_readouts(ui: &Ui, mut figures: Vec<Node>, counts: Counts, label_room: i32) -> Vec<Node> {
    let contest = Contest::of(counts.game.rules(), counts.game.mode());
    for &readout in ui.settings.readouts.of(contest) {
        if readout.suits(contest) && (counts.has_faults || readout != Readout::Faults) {
            figures.push(minor(
                ui,
                names::of_readout(readout),
                &counts.value(ui, readout),
                label_room,
            ));
        }
    }
    figures
}

fn incoming(ui: &Ui, game: &Game, label_room: i32) -> Node {
    let names = (Message::Incoming, Message::IncomingShort);
    minor(ui, names, &game.waiting_garbage().to_string(), label_room)
}

fn of_match(ui: &Ui, versus: &Versus, seat: Seat, label_room: i32) -> Vec<Node> {
    let (session, opponent) = (versus.session_at(seat), versus.opponent());
    let mut lead = rounds_won(
        &names::of_player(ui, Some(opponent), seat),
        versus.tally().0[seat],
    );
    if let (Opponent::Bot(level), Seat::Right) = (opponent, seat) {
        lead = lead.child(ladder::face(level));
    }
    let first = vec![lead, incoming(ui, session.game(), label_room)];
    with_readouts(
        ui,
        first,
        Counts::of(session.game(), session.stats()),
        label_room,
    )
}

fn of_room(ui: &Ui, scene: Scene, room: &Online, seat: Seat, label_room: i32) -> Vec<Node> {
    let (session, wins) = (room.session_at(seat), room.member.referee().tally().0[seat]);
    let lead =
        rounds_won(&room.name(seat, ui.words), wins).set_if("data-named", !room.is_own(seat));
    // On a phone the other well is too small for figures.
    let has_delay = seat == Seat::Right || !scene.layouts().iter().all(Layout::has_cards);
    let delay = online::delay(ui, room).filter(|_| has_delay);
    let mut first = vec![lead, incoming(ui, session.game(), label_room)];
    if let Some(delay) = delay {
        first.insert(1, figure("div", ui.words.get(Message::Ping), &delay));
    }
    with_readouts(
        ui,
        first,
        Counts::of(session.game(), session.stats()),
        label_room,
    )
}

fn of_viewer(ui: &Ui, viewer: &Viewer, seat: Seat, label_room: i32) -> Vec<Node> {
    let replay = match viewer {
        Viewer::Replay(replay) => replay,
        Viewer::Review(review) if review.rounds().is_some() => {
            return vec![incoming(ui, review.game(), label_room)];
        }
        Viewer::Review(review) => return vec![leading(ui, review.game(), None)],
        Viewer::Fumen(_) => return Vec::new(),
    };
    let (game, name) = (
        replay.game(seat),
        names::of_recorded(ui, replay.player(seat), None, seat),
    );
    let first = match replay.round() {
        Some(_) => vec![
            rounds_won(&name, replay.tally().0[seat])
                .set_if("data-named", !replay.player(seat).is_empty()),
            incoming(ui, game, label_room),
        ],
        None => vec![leading(ui, game, None)],
    };
    let counts = Counts {
        has_faults: false,
        ..Counts::of(game, replay.stats(seat))
    };
    with_readouts(ui, first, counts, label_room)
}
