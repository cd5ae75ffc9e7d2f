//! What is heard, called out and announced of a game's events, in a replay as in play.

use crate::app::{Audience, Context};
use crate::engine::{Event, EventKind, Game, Lock, Millis, Spin};
use crate::i18n::{Catalogue, Message};
use crate::view::{Cue, Ending, Wake};

const CALLOUT_TIME: Millis = 1400;

/// A few words over the well for a moment, such as the name of a special clear.
#[derive(Clone, Debug, Default)]
pub struct Callout {
    lines: Vec<String>,
    until: Millis,
}

impl Callout {
    pub fn new(lines: Vec<String>, now: Millis) -> Self {
        Self {
            lines,
            until: now + CALLOUT_TIME,
        }
    }

    pub fn lines(&self, now: Millis) -> &[String] {
        if now < self.until { &self.lines } else { &[] }
    }

    pub fn wake(&self, now: Millis) -> Wake {
        (now < self.until).then_some(self.until)
    }
}

pub fn present(
    event: Event,
    game: &Game,
    audience: Audience,
    callout: &mut Callout,
    context: &mut Context,
) {
    let (theme, now) = (context.theme(game.rules()), context.now);
    match event.kind {
        EventKind::Lock(lock) => {
            audience.play(Cue::Lock(lock, lock.back_to_back.into()), &theme, context)
        }
        EventKind::Hold => audience.play(Cue::Hold, &theme, context),
        EventKind::Level(level) => audience.play(Cue::Level(level), &theme, context),
        EventKind::Over(_) => audience.play(Cue::End(Ending::ToppedOut), &theme, context),
        EventKind::Clear(_) => {}
    }
    match event.kind {
        EventKind::Lock(lock) if lock.rows() > 0 || lock.spin != Spin::None => {
            let names = names_of(lock, context.words());
            if audience.has_announcements() {
                let vanishing = if game.rules().clears_slowly() {
                    lock.rows()
                } else {
                    0
                };
                let lines = game.lines() + u32::from(vanishing);
                context.outbox.announcement = context.words().fill(
                    Message::Cleared,
                    &[("clear", &names.join(", ")), ("lines", &lines)],
                );
            }
            if theme.flourishes && (names.len() > 1 || lock.rows() >= 4 || lock.spin != Spin::None)
            {
                *callout = Callout::new(names, now);
            }
        }
        EventKind::Level(level) => {
            let mut lines = callout.lines(now).to_vec();
            lines.push(
                context
                    .words()
                    .fill(Message::LevelReached, &[("level", &level)]),
            );
            *callout = Callout::new(lines, now);
        }
        _ => {}
    }
}

/// The clear's name, then each bonus that it earned.
fn names_of(lock: Lock, words: &Catalogue) -> Vec<String> {
    let size = match lock.rows() {
        0 => "",
        1 => words.get(Message::Single),
        2 => words.get(Message::Double),
        3 => words.get(Message::Triple),
        _ => words.get(Message::Quad),
    };
    let mut names = vec![match lock.spin {
        Spin::None => size.into(),
        Spin::Mini => words.fill(Message::MiniSpin, &[("size", &size)]),
        Spin::Full => words.fill(Message::Spin, &[("size", &size)]),
    }];
    if lock.back_to_back {
        names.push(words.get(Message::BackToBack).into());
    }
    if lock.combo > 0 {
        names.push(words.fill(Message::Combo, &[("count", &lock.combo)]));
    }
    if lock.perfect {
        names.push(words.get(Message::PerfectClear).into());
    }
    names
}
