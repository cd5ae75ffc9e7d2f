//! The coach's review: its progress, then its graph and the mistake on show.

use super::transport::{play_button, step_button};
use crate::app::activity::{ReviewState, ViewerCommand};
use crate::app::{Command, Direction};
use crate::i18n::Message;
use crate::jobs::Findings;
use crate::ui::widgets::{button, icon_button, text};
use crate::ui::{Node, Ui, icons, names, node};

pub fn review(ui: &Ui, state: &ReviewState) -> Vec<Node> {
    let (status, foot) = (
        node("p.finding").set("role", "status"),
        node("div.line foot"),
    );
    match *state {
        ReviewState::Waiting { percent, .. } => {
            let progress = node("progress")
                .set("max", "100")
                .set("value", percent.to_string())
                .label(ui.words.get(Message::Review));
            vec![
                status.text(ui.words.get(Message::Reviewing)),
                foot.child(progress)
                    .child(button(ui, Message::Cancel, Command::CloseViewer)),
            ]
        }
        ReviewState::Done {
            ref findings,
            chosen,
        } => {
            let finding = match findings.mistakes.get(chosen) {
                Some(mistake) => {
                    let reason = ui.words.get(names::of_reason(mistake.reason));
                    ui.words.fill(
                        Message::Mistake,
                        &[("number", &mistake.number), ("reason", &reason)],
                    )
                }
                None => ui.words.get(Message::Flawless).into(),
            };
            let count = findings.mistakes.len();
            let step = |direction: Direction| {
                step_button(ui, direction).enabled(direction.step(chosen, count).is_some())
            };
            let foot = foot
                .child(step(Direction::Back))
                .child(step(Direction::Forward))
                .child(play_button(ui, Message::TryAgain, count > 0))
                .child(icon_button(
                    ui,
                    icons::CLOSE,
                    Message::Close,
                    Command::CloseViewer,
                ));
            vec![
                status.text(&finding),
                text(ui, "small.legend", Message::Graph),
                graph(findings, chosen),
                foot,
            ]
        }
    }
}

fn graph(findings: &Findings, chosen: usize) -> Node {
    let points: Vec<_> = findings
        .graph
        .iter()
        .map(|(x, y)| format!("{x} {y}"))
        .collect();
    let marks = findings
        .mistakes
        .iter()
        .enumerate()
        .map(|(index, mistake)| {
            node("i")
                .measure("--x", mistake.point.0.into())
                .measure("--y", mistake.point.1.into())
                .flag("data-on", index == chosen)
                .text(&(index + 1).to_string())
                .on(Command::Viewer(ViewerCommand::ShowMistake(index)))
        });
    node("div.graph")
        .flag("aria-hidden", true)
        .child(icons::chart(200, 40, format!("M{}", points.join("L"))))
        .children(marks)
}
