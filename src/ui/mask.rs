//! The start and pause screens, and the prompt and buttons that they share with the result.

use super::widgets::{button, keycap, text, wordmark};
use super::{Node, Ui, home, icons, ladder, names, node};
use crate::app::activity::{Play, Solo};
use crate::app::devices::SPARE_UNDO_KEY;
use crate::app::menu::Tab;
use crate::app::{Command, Scene};
use crate::i18n::Message;
use crate::input::{Control, Device};
use crate::play::Seat;

/// What [`Command::Proceed`] will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prompt<'a> {
    Start,
    /// With the code of the pause key, if one is bound.
    Resume(Option<&'a str>),
    PlayAgain,
    NextRound,
    TakeOver,
}

/// The line that says how to go on, for the device in use. The whole mask is its button.
pub fn prompt(ui: &Ui, prompt: Prompt) -> Node {
    let (press, tap, key) = match prompt {
        Prompt::Start => (Message::PressToStart, Message::TapToStart, Some("Space")),
        Prompt::Resume(key) => (Message::PressToResume, Message::TapToResume, key),
        Prompt::PlayAgain => (Message::PressToRetry, Message::TapToRetry, Some("Space")),
        Prompt::NextRound => (Message::PressForRound, Message::TapForRound, Some("Space")),
        Prompt::TakeOver => (
            Message::PressToTakeOver,
            Message::TapToTakeOver,
            Some("Space"),
        ),
    };
    let button = node("button.prompt").on(Command::Proceed);
    let key = match (ui.device, key) {
        (Device::Touch, _) | (_, None) => return button.child(text(ui, "span.badge", tap)),
        (Device::Pad, _) if prompt == Prompt::TakeOver => ui.pad_prompts[0],
        (Device::Pad, _) => ui.pad_prompts[1],
        (Device::Keyboard, Some(key)) => key,
    };
    let (before, after) = ui.words.around_blank(press);
    button
        .text(before)
        .child(keycap(ui, "kbd", key))
        .text(after)
}

pub fn start(ui: &Ui, scene: Scene) -> Vec<Node> {
    let (play, contest) = (scene.play, scene.play.contest());
    let mut screen = if contest.rule_set().has_modes() {
        let (name, goal) = names::of_contest(ui, contest);
        vec![node("div.title").text(&name), node("p").text(&goal)]
    } else {
        vec![node("div.title").child(wordmark(ui))]
    };
    if let Play::Versus(versus) = play {
        screen.extend(ladder::ladder(ui, versus.opponent()));
    }
    screen.push(prompt(ui, Prompt::Start));
    if contest.keeps_records() {
        // The line is there even when empty, so that nothing moves when the database answers.
        let best = home::best(ui, scene, contest);
        screen.push(node("p.best").text(&best.unwrap_or_default()));
    }
    let more = node("button.more")
        .on(Command::OpenMenu(Tab::Home))
        .child(icons::icon(icons::HOME))
        .text(ui.words.get(Message::MoreWays));
    screen.push(
        node("div.actions")
            .children(waiting_button(ui, scene))
            .child(more),
    );
    screen
}

pub fn pause(ui: &Ui, scene: Scene) -> Vec<Node> {
    let (play, title) = (scene.play, text(ui, "div.title", Message::Paused));
    if play.is_demo() {
        return vec![title, prompt(ui, Prompt::TakeOver)];
    }
    let resume = prompt(
        ui,
        Prompt::Resume(first_key(ui, scene, Device::Keyboard, Control::Pause)),
    );
    if play.solo().is_some_and(Solo::is_asking_about_hint) {
        let key = first_key(ui, scene, ui.device, Control::Hint);
        let agree = with_key(ui, key, Message::TakeHint)
            .set("data-agrees", "")
            .on(Command::TakeHint);
        return vec![
            text(ui, "div.title", Message::Hint),
            text(ui, "p", Message::HintCostsRecord),
            node("div.actions").child(agree),
            resume,
        ];
    }
    let actions = node("div.actions")
        .children(take_back_button(ui, scene))
        .child(button(ui, Message::Restart, Command::Use(Control::Restart)))
        .children(
            play.offers_hint()
                .then(|| button(ui, Message::Hint, Command::Use(Control::Hint))),
        )
        // Practice has no end to wait for.
        .children(play.practice().and_then(|_| review_button(ui, scene)));
    let mut screen = vec![title, resume, with_closing_actions(ui, actions, scene)];
    if play.solo().is_some_and(Solo::is_aided) {
        screen.insert(1, text(ui, "p", Message::Aided));
    }
    screen
}

fn first_key<'a>(ui: &Ui<'a>, scene: Scene, device: Device, control: Control) -> Option<&'a str> {
    let keymap = scene.situation().keymap(device, Seat::Left);
    let keys = ui.settings.bindings(keymap).keys(control);
    keys.first().copied().filter(|_| device != Device::Touch)
}

/// A button that shows the key which does the same.
fn with_key(ui: &Ui, key: Option<&str>, label: Message) -> Node {
    let label = ui.words.get(label);
    node("button.plain")
        .label(label)
        .children(key.map(|key| keycap(ui, "kbd", key)))
        .text(label)
}

pub fn take_back_button(ui: &Ui, scene: Scene) -> Option<Node> {
    let is_spare = |key: &&str| {
        let keymaps = Seat::BOTH.map(|seat| scene.situation().keymap(Device::Keyboard, seat));
        ui.device == Device::Keyboard
            && keymaps
                .iter()
                .all(|&keymap| ui.settings.bindings(keymap).control(key).is_none())
    };
    scene.play.can_take_back().then(|| {
        let key = first_key(ui, scene, ui.device, Control::Undo);
        let key = key.or(Some(SPARE_UNDO_KEY).filter(is_spare));
        with_key(ui, key, Message::TakeBack).on(Command::Use(Control::Undo))
    })
}

/// Leads to the game that is waiting in the same contest as the one on show.
pub fn waiting_button(ui: &Ui, scene: Scene) -> Option<Node> {
    let waiting = scene
        .context
        .profile
        .saves
        .waiting_in(scene.play.contest())?;
    Some(button(
        ui,
        Message::BackToWaiting,
        Command::ShowWaiting(waiting.id),
    ))
}

pub fn opponent_button(ui: &Ui, play: &Play) -> Option<Node> {
    matches!(play, Play::Versus(_)).then(|| button(ui, Message::ChangeOpponent, Command::ShowStart))
}

pub fn review_button(ui: &Ui, scene: Scene) -> Option<Node> {
    let is_offered = scene.reviewable().is_some() && scene.play.review().is_none();
    is_offered.then(|| button(ui, Message::Review, Command::Review))
}

/// Adds the buttons that end both the pause screen's row and the result's.
pub fn with_closing_actions(ui: &Ui, actions: Node, scene: Scene) -> Node {
    let play = scene.play;
    actions
        .children(ladder::next_rung_button(ui, scene))
        .children(waiting_button(ui, scene))
        .children(opponent_button(ui, play))
        .children(
            play.review()
                .map(|_| button(ui, Message::BackToReview, Command::ReturnToReview)),
        )
        .child(button(ui, Message::Share, Command::Share))
        .child(button(ui, Message::Home, Command::OpenMenu(Tab::Home)))
}
