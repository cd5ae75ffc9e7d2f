//! Finished games in the store: a key for each result and a key for its replay. The top tens are worked out from them.

use super::saves::{Saves, Trouble};
use crate::formats::Summary;
use crate::play::Contest;
use crate::text::{digits, join};

const TABLE_LENGTH: usize = 10;
/// How many games that hold no record are kept.
const RECENT_GAMES: usize = 30;

#[derive(Clone, Debug, Default)]
pub struct Records {
    /// Every stored game, newest first.
    pub games: Vec<Summary>,
}

fn key(kind: &str, id: u64) -> String {
    join(&[kind, &digits(id)])
}

fn insert_sorted(games: &mut Vec<Summary>, game: Summary, before: fn(&Summary, &Summary) -> bool) {
    games.insert(
        games
            .iter()
            .take_while(|other| before(other, &game))
            .count(),
        game,
    );
}

impl Records {
    pub fn load(saves: &mut Saves) -> Self {
        let mut games = Vec::new();
        for key in saves.keys("game:") {
            match saves.get(&key).as_deref().map(Summary::read) {
                Some(Ok(game)) => insert_sorted(&mut games, game, |a, b| a.date > b.date),
                Some(Err(why)) => saves.keep_aside(&key, why),
                None => {}
            }
        }
        Self { games }
    }

    /// A contest's top ten, best first.
    pub fn table(&self, contest: Contest) -> Vec<Summary> {
        let mut table = Vec::new();
        for &game in self
            .games
            .iter()
            .filter(|game| game.ranked && game.contest == contest)
        {
            insert_sorted(&mut table, game, Summary::beats);
            table.truncate(TABLE_LENGTH);
        }
        table
    }

    /// The games that hold no record, newest first.
    fn spare(&self) -> Vec<Summary> {
        let mut spare = self.games.clone();
        for record in Contest::ALL
            .into_iter()
            .flat_map(|contest| self.table(contest))
        {
            spare.retain(|game| *game != record);
        }
        spare
    }
}

impl Saves {
    pub fn replay(&self, id: u64) -> Option<String> {
        self.get(&key("replay:", id))
    }

    /// Stores a game unless it is there already, and removes nothing.
    pub fn import_game(&mut self, game: &Summary, replay: &str) {
        for (kind, text) in [("game:", game.write().as_str()), ("replay:", replay)] {
            if !text.is_empty() && self.get(&key(kind, game.id)).is_none() {
                self.set(&key(kind, game.id), text);
            }
        }
    }

    /// Stores a game that has just ended. At most one old game goes for it, so an import is never undone at a stroke.
    pub fn add_game(&mut self, game: &Summary, replay: &str) {
        self.set_making_room(&key("replay:", game.id), replay);
        self.set_making_room(&key("game:", game.id), &game.write());
        let spare = Records::load(self).spare();
        if let (Some(oldest), true) = (spare.last(), spare.len() > RECENT_GAMES) {
            self.remove_game(oldest.id);
        }
    }

    fn remove_game(&mut self, id: u64) {
        self.remove(&key("game:", id));
        self.remove(&key("replay:", id));
    }

    /// As [`Saves::set`], except that when the store is full the oldest games that hold no record make way.
    pub fn set_making_room(&mut self, key: &str, value: &str) {
        if self.try_set(key, value) {
            return;
        }
        let mut spare = if self.can_store(key) {
            Records::load(self).spare()
        } else {
            Vec::new()
        };
        while let Some(oldest) = spare.pop() {
            self.remove_game(oldest.id);
            self.trouble = Some(Trouble::Full);
            if self.try_set(key, value) {
                return;
            }
        }
        self.set(key, value);
    }
}
