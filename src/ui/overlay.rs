//! What lies over the wells: a mask while the game is stopped, and captions while it runs and while its end plays out.

use super::mask::{self, Prompt};
use super::widgets::{placed, text};
use super::{Node, Ui, advice, cards, names, node, pause, result, review};
use crate::app::Scene;
use crate::app::activity::{Example, Play, Practice, Replay, Solo, Stage, Viewer};
use crate::i18n::Message;
use crate::input::Control;
use crate::play::{Fault, Seat};
use crate::view::{Ending, Layout, Rect};

/// In CSS pixels. Over a narrower well, a mask spreads across the cards too.
const SCREEN_WIDTH: i32 = 180;

pub fn overlay(ui: &Ui, scene: Scene, layouts: &[Layout], bounds: Rect) -> Vec<Node> {
    let (play, now, well) = (scene.play, scene.context.now, layouts[0].well);
    let mask = || {
        let spreads = layouts.len() > 1 || well.width < ui.room.device_pixels(SCREEN_WIDTH);
        placed("div.mask", if spreads { bounds } else { well })
            .set("part", "mask")
            .flag("data-spread", spreads)
    };
    let is_sweeping = play.session().is_sweeping(now);
    match (scene.viewer, play.stage()) {
        (Some(Viewer::Replay(replay)), _) => ui
            .later(|| verdict(ui, replay, bounds))
            .flatten()
            .into_iter()
            .collect(),
        (Some(Viewer::Review(shown)), _) => ui
            .later(|| match shown.example.as_deref() {
                Some(Example::Keys(fault)) if shown.feedback().is_none() => {
                    Some(drill_advice(ui, fault, well))
                }
                _ => review::summary(ui, shown, bounds),
            })
            .flatten()
            .into_iter()
            .collect(),
        (Some(_), _) => Vec::new(),
        (None, Stage::Playing | Stage::Countdown) if play.is_demo() => vec![
            placed("div.mask demo", well)
                .child(mask::prompt(ui, Prompt::TakeOver))
                .child(node("div.actions").children(mask::waiting_button(ui, scene))),
        ],
        (None, Stage::Ready) => {
            let screen = mask::start(ui, scene);
            vec![
                mask()
                    .flag(
                        "data-thin",
                        is_sweeping || matches!(play, Play::Exercise(_) | Play::Training(_)),
                    )
                    .children(screen),
            ]
        }
        (None, Stage::Paused) => {
            let screen = ui.later(|| pause::pause(ui, scene));
            vec![mask().children(screen.unwrap_or_else(|| mask::bare_pause(ui, scene).into()))]
        }
        (None, Stage::Over) if !is_sweeping && !play.session().is_ending(now) => {
            let owners = ui.later(|| result::owners(ui, play, layouts));
            owners.unwrap_or_else(|| vec![mask().children(mask::bare_result(ui, play))])
        }
        (None, _) => Vec::new(),
    }
}

/// The words that come and go over a game while it runs and while it ends.
pub fn captions(ui: &Ui, scene: Scene, layouts: &[Layout]) -> Node {
    let (play, now, well) = (scene.play, scene.context.now, layouts[0].well);
    let session = play.session();
    let captions = match (play.stage(), play.practice().and_then(Practice::fault)) {
        _ if scene.viewer.is_some() => Vec::new(),
        (Stage::Playing | Stage::Countdown, None) => placed_tag(ui, scene, &layouts[0])
            .into_iter()
            .chain(advice::advice(ui, scene, well))
            .collect(),
        (Stage::Playing | Stage::Countdown, Some(fault)) => vec![drill_advice(ui, fault, well)],
        (Stage::Over, _)
            if session.is_ending(now)
                && !session.is_sweeping(now)
                && session.verdict().is_none() =>
        {
            let wells = Seat::BOTH.into_iter().zip(layouts);
            wells
                .filter(|(_, layout)| layout.has_cards())
                .filter_map(|(seat, layout)| {
                    Some(banner(ui, play.feedback(seat).ending?, layout.well))
                })
                .collect()
        }
        _ => Vec::new(),
    };
    node("div.captions").child(node("div").children(captions))
}

fn banner(ui: &Ui, ending: Ending, well: Rect) -> Node {
    let title = match ending {
        Ending::Finished => Message::Finished,
        Ending::ToppedOut => Message::GameOver,
        Ending::Won => Message::Victory,
        Ending::Lost => Message::Defeated,
        Ending::Draw => Message::Draw,
    };
    placed("div.banner", well)
        .style("--tone", ending.colour().css())
        .text(ui.words.get(title))
}

/// Who won the round of a replay that has just ended, or the match if that was its last.
fn verdict(ui: &Ui, replay: &Replay, bounds: Rect) -> Option<Node> {
    let winner = match replay.verdict()? {
        Some(seat) => ui.words.fill(
            Message::Wins,
            &[(
                "name",
                &names::of_recorded(ui, replay.player(seat), None, seat),
            )],
        ),
        None => ui.words.get(Message::Draw).into(),
    };
    let ((round, count), tally) = (replay.round()?, replay.tally());
    // A converted match may go on past three wins.
    let label = if tally.is_final() && round + 1 == count {
        Message::Match
    } else {
        Message::Round
    };
    let label = ui.words.fill(label, &[("number", &(round + 1))]);
    Some(
        placed("div.banner", bounds)
            .set("role", "status")
            .child(node("div.label").text(&label))
            .child(node("div").text(&winner))
            .child(node("div").text(&tally.to_string())),
    )
}

/// What lies at the foot of the player's figures, which leave room for it.
#[derive(PartialEq)]
pub enum Tag {
    /// To take back a restart.
    Offer,
    Aided,
}

pub fn tag(ui: &Ui, scene: Scene) -> Option<Tag> {
    ui.later(|| match scene.play {
        play if scene.viewer.is_some() || !play.session().is_running() => None,
        play if play.can_take_back() => Some(Tag::Offer),
        play => play
            .solo()
            .is_some_and(Solo::is_aided)
            .then_some(Tag::Aided),
    })?
}

/// It keeps clear of the pieces.
fn placed_tag(ui: &Ui, scene: Scene, layout: &Layout) -> Option<Node> {
    let (tag, place) = match tag(ui, scene)? {
        Tag::Offer => (mask::take_back_button(ui, scene)?, layout.stats),
        Tag::Aided => {
            let place = if layout.stacked {
                layout.well
            } else {
                layout.stats
            };
            (
                cards::line("b.aided", ui.words.get(Message::AidedMark)),
                place,
            )
        }
    };
    Some(placed("div.tags", place).child(tag))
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
    placed("div.advice", well)
        .set("role", "status")
        .child(text(ui, "div", Message::ShortestKeys))
        .children(strokes)
        .child(text(ui, "div", Message::HardDrop))
}
