//! The finished games. All of them are in the database or the journal, and only those on show are in memory: each
//! contest's top ten, and one page of the rest.

use super::database::{self, Database, Failure, Range, Reply, Request, RequestId, Row};
use super::{Store, journal};
use crate::formats::Summary;
use crate::play::Contest;

const TABLE_LENGTH: usize = 10;
const PAGE_LENGTH: usize = 50;

/// Which page to turn to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Newest,
    Newer,
    Older,
}

enum Task {
    /// These are leaving the journal.
    Move(Vec<journal::Entry>),
    /// The tables, and the page that follows these.
    List(Vec<Summary>),
    Delete,
}

#[derive(Default)]
pub struct Library {
    pub database: Database,
    /// The tables, the page and the journal, newest first.
    known: Vec<Summary>,
    /// The last game of each page before the one on show.
    earlier_pages: Vec<Summary>,
    tasks: Vec<(RequestId, Task)>,
    is_loaded: bool,
    /// The database has answered, so it may hold games.
    has_database: bool,
    /// Why the database last failed, unless it has worked since.
    failure: Option<Failure>,
}

/// Puts `game` in its place in a list that is in the order of `key`, unless it is there already.
fn insert(games: &mut Vec<Summary>, game: Summary, key: fn(&Summary) -> [u64; 3]) {
    let place = games.partition_point(|other| key(other) < key(&game));
    if games.get(place) != Some(&game) {
        games.insert(place, game);
    }
}

impl Library {
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn has_database(&self) -> bool {
        self.has_database
    }

    pub(super) fn failure(&self) -> Option<Failure> {
        self.failure
    }

    /// A contest's top ten, best first.
    pub fn table(&self, contest: Contest) -> Vec<Summary> {
        let mut table = Vec::new();
        for &game in &self.known {
            if game.ranked && game.contest == contest {
                insert(&mut table, game, Summary::rank);
                table.truncate(TABLE_LENGTH);
            }
        }
        table
    }

    fn page_and_older(&self) -> &[Summary] {
        let start = self.earlier_pages.last().map_or(0, |last| {
            self.known
                .partition_point(|game| game.recency() <= last.recency())
        });
        &self.known[start..]
    }

    /// Newest first.
    pub fn page(&self) -> &[Summary] {
        let games = self.page_and_older();
        &games[..games.len().min(PAGE_LENGTH)]
    }

    /// From 1.
    pub fn page_number(&self) -> usize {
        self.earlier_pages.len() + 1
    }

    pub fn has_older(&self) -> bool {
        self.page_and_older().len() > PAGE_LENGTH
    }

    fn ask(&mut self, request: Request, task: Task) {
        self.tasks.push((self.database.send(request), task));
    }

    fn learn(&mut self, games: impl IntoIterator<Item = Summary>) {
        for game in games {
            insert(&mut self.known, game, Summary::recency);
        }
    }

    fn list(&mut self, earlier_pages: Vec<Summary>) {
        let mut ranges = vec![Range::recent(earlier_pages.last(), PAGE_LENGTH + 1)];
        ranges.extend(Contest::ALL.map(|contest| Range::best(contest, TABLE_LENGTH)));
        self.ask(Request::List(ranges), Task::List(earlier_pages));
    }

    pub fn turn(&mut self, turn: Turn) {
        let mut earlier_pages = self.earlier_pages.clone();
        match turn {
            Turn::Newest => earlier_pages.clear(),
            Turn::Newer => _ = earlier_pages.pop(),
            Turn::Older => earlier_pages.extend(self.page().last().filter(|_| self.has_older())),
        }
        self.list(earlier_pages);
    }

    /// Moves the journal to the database, and picks up what other tabs have stored.
    pub fn refresh(&mut self, store: &mut Store) {
        let entries = journal::read(store);
        self.learn(entries.iter().map(|entry| entry.game));
        if !entries.is_empty() {
            let row = |entry: &journal::Entry| {
                let replay = journal::replay(store, entry.game.id).unwrap_or_default();
                Row::new(&entry.game, entry.document.clone(), replay)
            };
            let rows = entries.iter().map(row).collect();
            self.ask(Request::Add(rows), Task::Move(entries));
        }
        self.turn(Turn::Newest);
    }

    /// Gives it as it was stored. A game that has been filed once, in whichever tab, does not rank again.
    pub fn add(&mut self, store: &mut Store, mut game: Summary, replay: &str) -> Summary {
        while journal::has(store, game.id) {
            game = game.unranked_copy();
        }
        journal::add(store, &game, replay);
        self.refresh(store);
        game
    }

    pub fn delete(&mut self, store: &mut Store, id: u64) {
        for entry in journal::read(store) {
            if entry.game.id == id {
                journal::remove(store, &entry);
            }
        }
        self.ask(Request::Delete(id.to_string()), Task::Delete);
        self.list(self.earlier_pages.clone());
    }

    pub fn take_reply(&mut self, store: &mut Store, id: RequestId, reply: &Reply) {
        self.has_database |= reply.is_ok();
        match (database::take_task(&mut self.tasks, id), reply) {
            (Some(Task::Move(entries)), Ok(found)) => {
                self.failure = None;
                self.finish_move(store, &entries, found);
            }
            (Some(Task::List(earlier_pages)), reply) => self.take_list(store, earlier_pages, reply),
            (Some(Task::Move(_) | Task::Delete), Err(failure)) => self.failure = Some(*failure),
            (Some(Task::Delete), Ok(_)) | (None, _) => {}
        }
    }

    fn finish_move(&mut self, store: &mut Store, entries: &[journal::Entry], found: &[String]) {
        for (entry, found) in entries.iter().zip(found) {
            let is_another_game = !found.is_empty() && Summary::read(found) != Ok(entry.game);
            let still_here = journal::has(store, entry.game.id);
            let replay = journal::replay(store, entry.game.id).unwrap_or_default();
            journal::remove(store, entry);
            if is_another_game && still_here {
                self.add(store, entry.game.unranked_copy(), &replay);
            }
        }
    }

    fn take_list(&mut self, store: &mut Store, earlier_pages: Vec<Summary>, reply: &Reply) {
        let entries = journal::read(store);
        match reply {
            Err(failure) => self.failure = Some(*failure),
            Ok(_) if entries.is_empty() => self.failure = None,
            Ok(_) => {}
        }
        if reply.is_ok() || !self.has_database {
            (self.known, self.earlier_pages) = (Vec::new(), earlier_pages);
        }
        self.is_loaded = true;
        let documents = reply.as_deref().unwrap_or_default();
        self.learn(documents.iter().filter_map(|text| Summary::read(text).ok()));
        self.learn(entries.iter().map(|entry| entry.game));
        // The last game on the last page has been deleted.
        if reply.is_ok() && self.page().is_empty() && self.page_number() > 1 {
            self.turn(Turn::Newer);
        }
    }
}
