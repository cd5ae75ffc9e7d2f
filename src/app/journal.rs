//! Saving the game in progress, at a cost that does not grow with it: only its last few inputs are ever rewritten.

use super::saves::Saves;
use crate::engine::Millis;
use crate::formats::{Unfinished, Unreadable, replay};
use crate::play::{Contest, Recording, versus};
use crate::text::{digits, join, whole};

const PART_LENGTH: usize = 512;
const HEADS: &str = "unfinished:";

/// Where one game is being saved.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    id: u64,
    /// The parts that are stored and still true.
    parts: usize,
    /// The head as this tab last saw it.
    head: Option<String>,
}

impl Journal {
    fn head_key(&self) -> String {
        join(&[HEADS, &digits(self.id)])
    }

    fn part_key(&self, part: usize) -> String {
        join(&["part:", &digits(self.id), ":", &digits(part as u64)])
    }

    /// Two tabs can resume one game. The first to save keeps its keys.
    fn is_mine(&self, saves: &Saves) -> bool {
        self.head.is_some() && self.head == saves.get(&self.head_key())
    }

    /// The recording has been cut to this many inputs.
    pub fn rewind(&mut self, inputs: usize) {
        self.parts = self.parts.min(inputs / PART_LENGTH);
    }

    /// `fresh_id` is used if the game has no keys of its own yet. A match is written whole.
    pub fn save(
        &mut self,
        saves: &mut Saves,
        recordings: &[&Recording],
        (contest, unaided): (Contest, bool),
        date: Millis,
        fresh_id: u64,
    ) {
        if !self.is_mine(saves) {
            *self = Self {
                id: fresh_id,
                ..Self::default()
            };
        }
        let tail = match recordings {
            [recording] => self.save_parts(saves, recording),
            _ => replay::write(recordings).unwrap_or_default(),
        };
        let head = Unfinished {
            contest,
            date,
            unaided,
            parts: self.parts as u64,
            tail,
        }
        .write();
        saves.set_making_room(&self.head_key(), &head);
        self.head = Some(head);
    }

    /// Stores the parts that have filled, and gives the inputs after them.
    fn save_parts(
        &mut self,
        saves: &mut Saves,
        Recording {
            setup,
            entries,
            end,
        }: &Recording,
    ) -> String {
        while let Some(part) = entries.get(self.parts * PART_LENGTH..(self.parts + 1) * PART_LENGTH)
        {
            saves.set_making_room(
                &self.part_key(self.parts),
                &replay::write_part(setup, part, *end),
            );
            self.parts += 1;
        }
        replay::write_part(setup, &entries[self.parts * PART_LENGTH..], *end)
    }

    pub fn discard(&mut self, saves: &mut Saves) {
        if self.is_mine(saves) {
            saves.remove(&self.head_key());
            for key in saves.keys(&join(&["part:", &digits(self.id), ":"])) {
                saves.remove(&key);
            }
        }
        *self = Self::default();
    }

    /// The latest unfinished game for which `wanted` is true, given its contest and seed.
    pub fn latest(
        saves: &mut Saves,
        wanted: &dyn Fn(Contest, u64) -> bool,
    ) -> Option<(Self, Unfinished, Vec<Recording>)> {
        let mut latest: Option<(Self, Unfinished, Vec<Recording>)> = None;
        for key in saves.keys(HEADS) {
            let mut journal = Self {
                id: key.strip_prefix(HEADS).and_then(whole).unwrap_or_default(),
                parts: 0,
                head: saves.get(&key),
            };
            match journal.read(saves) {
                Ok((head, games)) => {
                    if wanted(head.contest, games[0].setup.seed)
                        && latest
                            .as_ref()
                            .is_none_or(|latest| latest.1.date < head.date)
                    {
                        latest = Some((journal, head, games));
                    }
                }
                Err(why) => saves.keep_aside(&key, why),
            }
        }
        latest
    }

    fn read(&mut self, saves: &Saves) -> Result<(Unfinished, Vec<Recording>), Unreadable> {
        let head = Unfinished::read(self.head.as_deref().unwrap_or_default())?;
        let mut games = replay::read(&head.tail)?;
        let whole_games = games.len() == 1 || versus::is_match(&games);
        let recording = &mut games[0];
        let mut entries = Vec::new();
        while (self.parts as u64) < head.parts {
            entries.append(
                &mut replay::read(&saves.get(&self.part_key(self.parts)).unwrap_or_default())?[0]
                    .entries,
            );
            self.parts += 1;
        }
        let whole_parts = entries.len() == self.parts * PART_LENGTH;
        entries.append(&mut recording.entries);
        let in_order = entries.is_sorted_by_key(|entry| entry.time)
            && entries.last().is_none_or(|last| last.time <= recording.end);
        recording.entries = entries;
        (whole_games && whole_parts && in_order && head.contest.rules() == recording.setup.rules)
            .then_some((head, games))
            .ok_or(Unreadable::Damaged)
    }
}
