//! A few words in the well for a moment, with the greatest feat as their headline.

use crate::engine::{Lock, Millis, Spin};
use crate::i18n::{Catalogue, Message};
use crate::view::{Feat, Wake};

const CALLOUT_TIME: Millis = 1400;

#[derive(Clone, Debug, Default)]
pub struct Callout {
    /// Greatest first.
    lines: Vec<(Feat, String)>,
    until: Millis,
    /// Each new set of words has a higher one than the last.
    pub number: u32,
}

impl Callout {
    /// Words of the same instant go together, and later ones replace them.
    pub fn add(&mut self, feat: Feat, words: String, now: Millis) {
        if self.until != now + CALLOUT_TIME {
            (self.until, self.number) = (now + CALLOUT_TIME, self.number + 1);
            self.lines.clear();
        }
        let place = self.lines.partition_point(|line| line.0.rank >= feat.rank);
        self.lines.insert(place, (feat, words));
    }

    pub fn lines(&self, now: Millis) -> &[(Feat, String)] {
        if now < self.until { &self.lines } else { &[] }
    }

    pub fn wake(&self, now: Millis) -> Wake {
        (now < self.until).then_some(self.until)
    }
}

/// The clear's name, then each bonus that it earned.
pub fn feats_of(lock: Lock, words: &Catalogue) -> Vec<(Feat, String)> {
    let size = match lock.rows() {
        0 => "",
        1 => words.get(Message::Single),
        2 => words.get(Message::Double),
        3 => words.get(Message::Triple),
        _ => words.get(Message::Quad),
    };
    let name = match lock.spin {
        Spin::None => size.into(),
        Spin::Mini => words.fill(Message::MiniSpin, &[("size", &size)]),
        Spin::Full => words.fill(Message::Spin, &[("size", &size)]),
    };
    let mut feats = vec![(Feat::of_clear(lock), name)];
    match lock.streak {
        0 => {}
        1 => feats.push((Feat::of_streak(1), words.get(Message::BackToBack).into())),
        count => feats.push((
            Feat::of_streak(count),
            words.fill(Message::BackToBackCount, &[("count", &count)]),
        )),
    }
    if lock.combo > 0 {
        let name = words.fill(Message::Combo, &[("count", &lock.combo)]);
        feats.push((Feat::of_combo(lock.combo), name));
    }
    if lock.perfect {
        feats.push((Feat::PERFECT, words.get(Message::PerfectClear).into()));
    }
    feats
}
