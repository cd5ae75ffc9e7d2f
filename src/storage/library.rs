//! Finished games in the store: a key for each result and a key for its replay. The top tens are worked out from them.

use super::{Problem, Store};
use crate::formats::Summary;
use crate::play::Contest;
use std::cmp::Ordering;

const TABLE_LENGTH: usize = 10;
/// How many games that hold no record are kept.
const RECENT_GAMES: usize = 30;

#[derive(Clone, Debug, Default)]
pub struct Library {
    /// Every stored game, newest first.
    pub games: Vec<Summary>,
}

fn game_key(id: u64) -> String {
    format!("game:{id}")
}

fn replay_key(id: u64) -> String {
    format!("replay:{id}")
}

fn sorted(mut games: Vec<Summary>, order: fn(&Summary, &Summary) -> Ordering) -> Vec<Summary> {
    games.sort_unstable_by(order);
    games
}

impl Library {
    pub fn load(store: &mut Store) -> Self {
        let mut games = Vec::new();
        for key in store.keys("game:") {
            match store.get(&key).as_deref().map(Summary::read) {
                Some(Ok(game)) => games.push(game),
                Some(Err(why)) => store.keep_aside(&key, why),
                None => {}
            }
        }
        Self {
            games: sorted(games, |a, b| (b.date, b.id).cmp(&(a.date, a.id))),
        }
    }

    /// A contest's top ten, best first.
    pub fn table(&self, contest: Contest) -> Vec<Summary> {
        let ranked = self
            .games
            .iter()
            .filter(|game| game.ranked && game.contest == contest);
        let mut table = sorted(ranked.copied().collect(), Summary::rank);
        table.truncate(TABLE_LENGTH);
        table
    }

    /// The games that hold no record, newest first.
    fn without_records(mut self) -> Vec<Summary> {
        for contest in Contest::ALL {
            let table = self.table(contest);
            self.games.retain(|game| !table.contains(game));
        }
        self.games
    }
}

impl Store {
    pub fn replay(&self, id: u64) -> Option<String> {
        self.get(&replay_key(id))
    }

    /// Stores a game unless it is there already, and removes nothing.
    pub fn import_game(&mut self, game: &Summary, replay: &str) {
        for (key, text) in [
            (game_key(game.id), game.write().as_str()),
            (replay_key(game.id), replay),
        ] {
            if !text.is_empty() && self.get(&key).is_none() {
                self.set(&key, text);
            }
        }
    }

    /// Stores a game that has just ended. At most one old game goes for it, so an import is never undone at a stroke.
    pub fn add_game(&mut self, game: &Summary, replay: &str) {
        self.set_making_room(&replay_key(game.id), replay);
        self.set_making_room(&game_key(game.id), &game.write());
        let others = Library::load(self).without_records();
        if let Some(oldest) = others.last().filter(|_| others.len() > RECENT_GAMES) {
            self.remove_game(oldest.id);
        }
    }

    fn remove_game(&mut self, id: u64) {
        self.remove(&game_key(id));
        self.remove(&replay_key(id));
    }

    /// As [`Store::set`], except that when the store is full the oldest games that hold no record make way.
    pub fn set_making_room(&mut self, key: &str, value: &str) {
        if self.try_set(key, value) {
            return;
        }
        if self.can_store(key) {
            for oldest in Library::load(self).without_records().iter().rev() {
                self.remove_game(oldest.id);
                self.note(Problem::Full);
                if self.try_set(key, value) {
                    return;
                }
            }
        }
        self.set(key, value);
    }
}
