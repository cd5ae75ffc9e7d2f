//! The result of a game, a round or a match.

use super::mask::{self, Prompt};
use super::widgets::{button, figure, placed, text};
use super::{Node, Ui, figures, ladder, node, stage};
use crate::app::activity::{Activity, Play, Session, Solo, Standing, Versus, headline};
use crate::app::{Command, Scene};
use crate::formats::date::{self, Precision};
use crate::i18n::Message;
use crate::input::Device;
use crate::play::{Opponent, RuleSet, Seat};
use crate::storage::Library;
use crate::view::{Ending, Layout, Rect, ResultLayout};

/// Where the result goes and where the wells move to, if one is on show.
pub fn layout(ui: &Ui, scene: Scene, layouts: &[Layout]) -> Option<ResultLayout> {
    if !scene.shows_result() {
        return None;
    }
    let (room, pixels) = (ui.room, |css| ui.room.device_pixels(css));
    let (bounds, [left, right]) = (stage::bounds(layouts), stage::outer_wells(layouts));
    let in_room = |well: Rect| Rect {
        x: well.x + (room.width - bounds.width) / 2,
        y: well.y + (room.height - bounds.height) / 2,
        ..well
    };
    ResultLayout::between(room.height, in_room(left), in_room(right), pixels).or(Some(
        ResultLayout::new((room.width, room.height), left.union(right), pixels),
    ))
}

pub fn result(ui: &Ui, scene: Scene, card: Rect) -> Node {
    let play = scene.play;
    let mut screen = match play {
        Play::Versus(versus) => of_match(ui, versus),
        _ => of_game(
            ui,
            play.session(),
            play.solo(),
            &scene.context.profile.library,
        ),
    };
    let (prompt, actions) = if play.is_finished() {
        let actions = node("div.actions")
            .children(mask::review_button(ui, scene))
            .child(button(ui, Message::Replay, Command::WatchReplay));
        (
            Prompt::PlayAgain,
            mask::with_closing_actions(ui, actions, scene),
        )
    } else {
        (
            Prompt::NextRound,
            node("div.actions").children(mask::opponent_button(ui, play)),
        )
    };
    // Fingers that are still playing land anywhere.
    let is_guarded = !play.session().accepts_start(scene.context.now);
    screen.push(mask::prompt(ui, prompt).flag("data-guarded", is_guarded));
    screen.push(actions.set_if("inert", is_guarded && ui.device == Device::Touch));
    let standing = play
        .solo()
        .and_then(|solo| solo.standing(&scene.context.profile.library));
    let ending = match play {
        Play::Versus(versus) if versus.opponent() != Opponent::Friend => {
            Ending::of_round(versus.round_winner(), Seat::Left)
        }
        Play::Versus(_) => Ending::Won,
        _ if standing.is_some_and(|standing| standing.is_new_best) => Ending::Finished,
        _ => play.session().feedback.ending.unwrap_or(Ending::ToppedOut),
    };
    placed("div.mask outcome", card)
        .set("part", "mask")
        .style("--tone", ending.colour().css())
        .children(screen)
}

fn of_match(ui: &Ui, versus: &Versus) -> Vec<Node> {
    let label = if versus.is_finished() {
        Message::Match
    } else {
        Message::Round
    };
    let face = match versus.opponent() {
        Opponent::Bot(level) => Some(ladder::face(level)),
        Opponent::Friend => None,
    };
    vec![
        node("div.label").text(&ui.words.fill(label, &[("number", &versus.round_number())])),
        node("div.title").text(&versus.verdict(ui.words)),
        node("div.result")
            .text(&versus.tally().to_string())
            .children(face),
    ]
}

/// A demo has no `solo`.
fn of_game(ui: &Ui, session: &Session, solo: Option<&Solo>, library: &Library) -> Vec<Node> {
    let (game, headline) = (session.game(), headline(session.game()));
    let mut screen = vec![
        text(ui, "div.title", headline.title),
        text(ui, "div.label", headline.label),
        node("div.result").text(&headline.figure),
    ];
    screen.extend(solo.map(|solo| comparison(ui, solo, library)));
    if RuleSet::of(game.rules()).has_statistics() {
        let second = match headline.label {
            Message::Time => figure(ui, "div", Message::Score, &game.score().to_string()),
            _ => figure(
                ui,
                "div",
                Message::Time,
                &date::clock(game.time(), Precision::Seconds),
            ),
        };
        screen.push(
            node("div.figures")
                .child(figure(ui, "div", Message::Lines, &game.lines().to_string()))
                .child(second)
                .child(figure(ui, "div", Message::Pace, &figures::pace(game)))
                .child(figure(
                    ui,
                    "div",
                    Message::Faults,
                    &session.faults().to_string(),
                )),
        );
    }
    screen
}

fn comparison(ui: &Ui, solo: &Solo, library: &Library) -> Node {
    let Some(Standing {
        game,
        best,
        is_new_best,
    }) = &solo.standing(library).filter(|_| !solo.is_aided())
    else {
        return text(ui, "p", Message::Aided);
    };
    let line = match best {
        _ if *is_new_best => node("p").child(text(ui, "b.badge", Message::NewBest)),
        Some(best) => node("p").text(
            &ui.words
                .fill(Message::Best, &[("result", &figures::result(best))]),
        ),
        None => node("p"),
    };
    match best {
        Some(best) if game.ranked && best.result() != game.result() => {
            line.text(&format!(" ({})", figures::difference(game, best)))
        }
        _ => line,
    }
}
