//! Saving the game in progress, at a cost that does not grow with it: only its last few inputs are ever rewritten.

use super::Store;
use crate::engine::Millis;
use crate::formats::{Unfinished, Unreadable, replay};
use crate::play::{Contest, Recorded, Recording};

const PART_LENGTH: usize = 512;
const HEADS: &str = "unfinished:";

/// Where one game is being saved.
#[derive(Clone, Debug, Default)]
pub struct Autosave {
    id: u64,
    /// The parts that are stored and still true.
    parts: usize,
    /// The head as this tab last saw it.
    head: Option<String>,
}

/// A game as far as it has got.
pub struct Progress<'a> {
    pub contest: Contest,
    /// One for a solo game, and two for each round of a match.
    pub recordings: Vec<&'a Recording>,
    pub unaided: bool,
}

/// An unfinished game, read back.
pub struct SavedGame {
    pub contest: Contest,
    pub recorded: Recorded,
    pub seed: u64,
    pub unaided: bool,
    pub date: Millis,
    pub autosave: Autosave,
}

impl Autosave {
    fn head_key(&self) -> String {
        format!("{HEADS}{}", self.id)
    }

    fn part_key(&self, part: usize) -> String {
        format!("part:{}:{part}", self.id)
    }

    /// Two tabs can resume one game. The first to save keeps its keys.
    fn owns_keys(&self, store: &Store) -> bool {
        self.head.is_some() && self.head == store.get(&self.head_key())
    }

    /// The recording has been cut to this many inputs.
    pub fn rewind(&mut self, inputs: usize) {
        self.parts = self.parts.min(inputs / PART_LENGTH);
    }

    /// `new_id` is used if the game has no keys of its own yet. A match is written whole.
    pub fn save(&mut self, store: &mut Store, progress: &Progress, date: Millis, new_id: u64) {
        if !self.owns_keys(store) {
            *self = Self {
                id: new_id,
                ..Self::default()
            };
        }
        let tail = match &*progress.recordings {
            [recording] => self.save_parts(store, recording),
            recordings => replay::write(recordings).unwrap_or_default(),
        };
        let head = Unfinished {
            contest: progress.contest,
            date,
            unaided: progress.unaided,
            parts: self.parts as u64,
            tail,
        };
        let head = head.write();
        store.set_making_room(&self.head_key(), &head);
        self.head = Some(head);
    }

    /// Stores the parts that have filled, and gives the inputs after them.
    fn save_parts(&mut self, store: &mut Store, recording: &Recording) -> String {
        let write = |entries| replay::write_part(&recording.setup, entries, recording.end);
        let parts = recording.entries[self.parts * PART_LENGTH..].chunks_exact(PART_LENGTH);
        let tail = parts.remainder();
        for part in parts {
            store.set_making_room(&self.part_key(self.parts), &write(part));
            self.parts += 1;
        }
        write(tail)
    }

    pub fn discard(&mut self, store: &mut Store) {
        if self.owns_keys(store) {
            store.remove(&self.head_key());
            for key in store.keys(&format!("part:{}:", self.id)) {
                store.remove(&key);
            }
        }
        *self = Self::default();
    }
}

impl SavedGame {
    /// Every unfinished game that can be read. The rest are kept aside.
    pub fn load_all(store: &mut Store) -> Vec<Self> {
        let keys = store.keys(HEADS);
        let load = |key: &String| {
            Self::load(store, key)
                .map_err(|why| store.keep_aside(key, why))
                .ok()
        };
        keys.iter().filter_map(load).collect()
    }

    fn load(store: &Store, key: &str) -> Result<Self, Unreadable> {
        let id = key.strip_prefix(HEADS).and_then(|id| id.parse().ok());
        let mut autosave = Autosave {
            id: id.unwrap_or_default(),
            parts: 0,
            head: store.get(key),
        };
        let head = Unfinished::read(autosave.head.as_deref().unwrap_or_default())?;
        let mut games = replay::read(&head.tail)?;
        let mut entries = Vec::new();
        while (autosave.parts as u64) < head.parts {
            let part = store
                .get(&autosave.part_key(autosave.parts))
                .unwrap_or_default();
            entries.append(&mut replay::read(&part)?[0].entries);
            autosave.parts += 1;
        }
        let parts_are_whole = entries.len() == autosave.parts * PART_LENGTH;
        let (count, first) = (games.len(), &mut games[0]);
        entries.append(&mut first.entries);
        let is_in_order = entries.is_sorted_by_key(|entry| entry.time)
            && entries.last().is_none_or(|last| last.time <= first.end);
        first.entries = entries;
        let (rules, seed) = (first.setup.rules, first.setup.seed);
        let recorded = Recorded::new(games);
        let lost_games = count > 1 && matches!(recorded, Recorded::Solo(_));
        if lost_games || !parts_are_whole || !is_in_order || rules != head.contest.rules() {
            return Err(Unreadable::Damaged);
        }
        Ok(Self {
            contest: head.contest,
            recorded,
            seed,
            unaided: head.unaided,
            date: head.date,
            autosave,
        })
    }
}
