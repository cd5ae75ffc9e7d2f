//! The viewer's controls.

use super::widgets::{choice, icon_button};
use super::{icons, names};
use crate::app::exchange::ExchangeCommand;
use crate::app::viewer::{MARK_PLACES, Viewer, ViewerCommand};
use crate::app::words::Word;
use crate::app::{App, Command, Node};
use crate::formats::date;
use crate::input::Control;
use crate::text::{digits, join};

impl App {
    pub(super) fn transport(&self, deck: &mut Node, viewer: &Viewer) {
        let (value, most, shown) = match viewer {
            Viewer::Review(review) => return self.coach(deck, review),
            Viewer::Replay { playback, .. } => (
                playback.time(),
                playback.end(),
                [
                    date::clock(playback.time(), 1),
                    date::clock(playback.end(), 1),
                ],
            ),
            Viewer::Fumen { pages, index, .. } => (
                *index as u64,
                pages.len() as u64 - 1,
                [digits(*index as u64 + 1), digits(pages.len() as u64)],
            ),
        };
        let (head, shown) = (deck.add("div.line"), join(&[&shown[0], " / ", &shown[1]]));
        let track = head.add("div.track");
        if let Viewer::Replay { marks, .. } = viewer {
            icons::chart(track, &join(&["0 0 ", &digits(MARK_PLACES), " 5"]), marks);
        }
        let slider = track
            .add("input.range")
            .set("type", "range")
            .set("aria-label", self.say(Word::Timeline))
            .set("aria-valuetext", &shown);
        slider
            .set("max", &digits(most))
            .set(".value", &digits(value))
            .on(Command::Viewer(ViewerCommand::Seek));
        head.add("small").text(&shown);

        if let Viewer::Replay { games, round, .. } = viewer {
            let rounds = deck.add("div.line rounds");
            if !games.is_empty() {
                self.put(rounds, "small", Word::Rounds);
            }
            for index in 0..games.len() / 2 {
                let number = digits(index as u64 + 1);
                choice(
                    rounds,
                    &number,
                    index == *round,
                    Command::Viewer(ViewerCommand::Choose(index as u8)),
                )
                .set("aria-label", &self.fill(Word::Round, &[&number]));
            }
        }

        let buttons = deck.add("div.line");
        let mut button = |icon, word, command| {
            _ = icon_button(buttons, icon, self.say(word), Command::Viewer(command))
        };
        button(icons::BACK, Word::StepBack, ViewerCommand::Step(false));
        match viewer.playback().map(|playback| playback.is_playing()) {
            Some(true) => button(icons::PAUSE, Word::PauseReplay, ViewerCommand::TogglePlay),
            Some(false) => button(icons::PLAY, Word::PlayReplay, ViewerCommand::TogglePlay),
            None => {}
        }
        button(icons::FORWARD, Word::StepForward, ViewerCommand::Step(true));
        if let Some(speed) = viewer.playback().map(|playback| playback.speed_name()) {
            let label = self.fill(Word::Speed, &[speed]);
            buttons
                .add("button.speed")
                .set("aria-label", &label)
                .text(speed)
                .on(Command::Viewer(ViewerCommand::Speed(true)));
        }
        icon_button(
            buttons,
            icons::SHARE,
            self.say(Word::Share),
            Command::Exchange(ExchangeCommand::Share),
        );
        icon_button(
            buttons,
            icons::CLOSE,
            self.say(Word::Close),
            Command::Viewer(ViewerCommand::Leave),
        );

        let foot = deck.add("div.line foot");
        match viewer {
            Viewer::Replay { playback, .. } => {
                let lights = foot.add("div.lights").flag("aria-hidden", true);
                for &action in playback.game().rules().actions() {
                    let light = lights
                        .add("span")
                        .set("title", self.say(names::of_control(Control::Play(action))));
                    icons::draw(
                        light.flag("data-on", playback.is_pressed(action)),
                        icons::of_action(action),
                    );
                }
            }
            Viewer::Fumen { pages, index, .. } => {
                _ = foot
                    .add("p.comment")
                    .set("tabindex", "0")
                    .text(&pages[*index].comment)
            }
            Viewer::Review(_) => {}
        }
        if self.reviewable().is_some() {
            self.button(foot, Word::Review, Command::Viewer(ViewerCommand::Review));
        }
        self.put(foot, "button.primary", Word::PlayFromHere)
            .enabled(viewer.can_take_over())
            .on(Command::Viewer(ViewerCommand::TakeOver));
    }
}
