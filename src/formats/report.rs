//! A game's state and events as the JSON that the public API hands out. The browser parses it for free.

use crate::engine::{Event, EventKind, Game, Kind, Outcome};
use crate::text::{digits, join, push};

/// A JSON object being written. Its keys and strings are the program's own, and need no escaping.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Json(String);

impl Json {
    fn raw(&mut self, key: &str, value: &str) -> &mut Self {
        let comma = if self.0.is_empty() { "\"" } else { ",\"" };
        push(&mut self.0, &[comma, key, "\":", value]);
        self
    }

    pub fn number(&mut self, key: &str, value: u64) -> &mut Self {
        self.raw(key, &digits(value))
    }

    pub fn flag(&mut self, key: &str, value: bool) -> &mut Self {
        self.raw(key, if value { "true" } else { "false" })
    }

    pub fn text(&mut self, key: &str, value: &str) -> &mut Self {
        self.raw(key, &quoted(value))
    }

    fn text_or_null(&mut self, key: &str, value: Option<&str>) -> &mut Self {
        match value {
            Some(value) => self.text(key, value),
            None => self.raw(key, "null"),
        }
    }

    pub fn finish(&self) -> String {
        join(&["{", &self.0, "}"])
    }
}

fn quoted(text: &str) -> String {
    join(&["\"", text, "\""])
}

/// A JSON array of values that are already JSON.
pub fn list(items: impl Iterator<Item = String>) -> String {
    let mut list = String::new();
    for item in items {
        let comma = if list.is_empty() { "" } else { "," };
        push(&mut list, &[comma, &item]);
    }
    join(&["[", &list, "]"])
}

fn letters(kinds: &[Kind]) -> String {
    kinds.iter().map(|kind| kind.letter()).collect()
}

/// The running totals, which the element adds to every event.
pub fn totals(json: &mut Json, game: &Game) {
    json.number("score", game.score())
        .number("lines", game.lines().into())
        .number("level", game.level().into());
}

/// What `state()` returns. The element has phases of its own, and shows no piece before a game.
pub fn state(game: &Game, phase: &str, shows_piece: bool) -> String {
    let piece = game.piece().filter(|_| shows_piece).map(|piece| {
        let cells = game.rules().shape(piece).cells();
        let cells = list(
            cells
                .iter()
                .map(|&(x, y)| join(&["[", &digits(x as u64), ",", &digits(y as u64), "]"])),
        );
        Json::default()
            .text("kind", &letters(&[piece.kind]))
            .raw("cells", &cells)
            .finish()
    });
    let mut json = Json::default();
    json.text("phase", phase)
        .text_or_null("result", game.outcome().map(Outcome::name))
        .number("time", game.time());
    totals(&mut json, game);
    json.raw(
        "board",
        &list(game.board().rows().iter().map(|row| quoted(row))),
    )
    .raw("piece", piece.as_deref().unwrap_or("null"))
    .text("next", &letters(game.next()))
    .text_or_null("hold", game.hold().map(|kind| letters(&[kind])).as_deref())
    .finish()
}

/// An event as `advance` returns it.
pub fn event(event: Event) -> Json {
    let mut json = Json::default();
    json.number("time", event.time);
    match event.kind {
        EventKind::Lock(lock) => json
            .text("type", "lock")
            .text("kind", &letters(&[lock.piece.kind]))
            .number("rows", lock.rows().into())
            .text("spin", lock.spin.name())
            .number("attack", lock.attack.into())
            .number("combo", lock.combo.into())
            .flag("backToBack", lock.back_to_back)
            .flag("perfect", lock.perfect),
        EventKind::Clear(rows) => json.text("type", "clear").number("rows", rows.into()),
        EventKind::Hold => json.text("type", "hold"),
        EventKind::Level(level) => json.text("type", "level").number("level", level.into()),
        EventKind::Over(outcome) => json.text("type", "over").text("result", outcome.name()),
    };
    json
}
