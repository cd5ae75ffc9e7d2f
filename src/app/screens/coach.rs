//! The coach's review: its progress, then its graph and the mistake on show.

use super::icons;
use super::widgets::icon_button;
use crate::app::review::Review;
use crate::app::viewer::ViewerCommand;
use crate::app::words::Word;
use crate::app::{App, Command, Node};
use crate::text::digits;

/// In the order of the coach's codes.
const REASONS: [Word; 12] = [
    Word::CoversHole,
    Word::BlocksWell,
    Word::MissedDouble,
    Word::MissedSpin,
    Word::MissedQuad,
    Word::MissedClear,
    Word::TooHigh,
    Word::Uneven,
    Word::BuriesGap,
    Word::BreaksChain,
    Word::SpoilsSlot,
    Word::TopsOut,
];

impl App {
    pub(super) fn coach(&self, deck: &mut Node, review: &Review) {
        let (status, leave) = (
            deck.add("p.finding").set("role", "status"),
            Command::Viewer(ViewerCommand::Leave),
        );
        let Some(findings) = &review.findings else {
            status.text(self.say(Word::Reviewing));
            let line = deck.add("div.line foot");
            line.add("progress")
                .set("max", "100")
                .set("value", &digits(review.progress))
                .set("aria-label", self.say(Word::Review));
            self.button(line, Word::Cancel, leave);
            return;
        };
        status.text(&match review
            .mistake()
            .and_then(|mistake| Some((mistake.number, *REASONS.get(mistake.reason)?)))
        {
            Some((number, reason)) => {
                self.fill(Word::Mistake, &[&digits(number), self.say(reason)])
            }
            None => self.say(Word::Flawless).into(),
        });

        self.put(deck, "small.legend", Word::Graph);
        let graph = deck.add("div.graph").flag("aria-hidden", true);
        icons::chart(graph, "0 0 200 40", &findings.graph);
        for (index, mistake) in findings.mistakes.iter().enumerate() {
            graph
                .add("i")
                .number("--x", mistake.point[0])
                .number("--y", mistake.point[1])
                .flag("data-on", index == review.chosen)
                .text(&digits(index as u64 + 1))
                .on(Command::Viewer(ViewerCommand::Choose(index as u8)));
        }

        let (line, count) = (deck.add("div.line foot"), findings.mistakes.len());
        for (icon, word, forward, possible) in [
            (icons::BACK, Word::StepBack, false, review.chosen > 0),
            (
                icons::FORWARD,
                Word::StepForward,
                true,
                review.chosen + 1 < count,
            ),
        ] {
            icon_button(
                line,
                icon,
                self.say(word),
                Command::Viewer(ViewerCommand::Step(forward)),
            )
            .enabled(possible);
        }
        self.put(line, "button.primary", Word::TryAgain)
            .enabled(count > 0)
            .on(Command::Viewer(ViewerCommand::TakeOver));
        icon_button(line, icons::CLOSE, self.say(Word::Close), leave);
    }
}
