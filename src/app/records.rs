//! Finished games in the store, one key each. The top tens are worked out from them.

use super::saves::Saves;
use crate::formats::Summary;
use crate::play::Contest;
use crate::text::{digits, join};

const TABLE_LENGTH: usize = 10;

/// Every stored game, newest first.
#[derive(Clone, Debug, Default)]
pub struct Records(Vec<Summary>);

fn key(game: &Summary) -> String {
    join(&["game:", &digits(game.id)])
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
        Self(games)
    }

    /// A contest's top ten, best first.
    pub fn table(&self, contest: Contest) -> Vec<Summary> {
        let mut table = Vec::new();
        for &game in self
            .0
            .iter()
            .filter(|game| game.ranked && game.contest == contest)
        {
            insert_sorted(&mut table, game, Summary::beats);
        }
        table.truncate(TABLE_LENGTH);
        table
    }

    /// Stores a game, and lets go of those that hold no record.
    pub fn add(saves: &mut Saves, game: Summary) -> Self {
        saves.set(&key(&game), &game.write());
        let records = Self::load(saves);
        for old in records
            .0
            .iter()
            .filter(|old| !records.table(old.contest).contains(old))
        {
            saves.remove(&key(old));
        }
        Self::load(saves)
    }
}
