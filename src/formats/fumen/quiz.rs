//! A comment that starts `#Q=[hold](current)rest` deals pieces, which the following pages use up.
//! After a `;` comes text, or another quiz that begins when this one is spent.

use crate::engine::Kind;

/// The most pieces that a page keeps, so that a long quiz on every page stays small.
const MAX_SHOWN: usize = 1000;

#[derive(Default)]
pub struct Quiz {
    pub hold: Option<Kind>,
    queue: Vec<Kind>,
    /// How many of `queue` are gone.
    used: usize,
    /// The comment named no current piece.
    lacks_current: bool,
    /// The comment after this quiz.
    after: String,
}

impl Quiz {
    /// The quiz that a comment starts with, which may be empty, and the text that follows all of its quizzes.
    pub fn split(comment: &str) -> (Self, &str) {
        let mut quiz = Self::default();
        let mut text = comment;
        while let Some(rest) = quiz.load(text) {
            text = rest;
        }
        quiz = Self::default();
        quiz.after.push_str(comment);
        quiz.move_on();
        (quiz, text)
    }

    /// The current piece and those after it.
    pub fn upcoming(&self) -> &[Kind] {
        let left = self.queue.get(self.used..).unwrap_or_default();
        left.get(..MAX_SHOWN).unwrap_or(left)
    }

    /// Turns the page. A locked piece is used up if it is current, or one hold away.
    pub fn turn(&mut self, locked: Option<Kind>) {
        self.release_hold();
        if let (Some(kind), &[current, ref rest @ ..]) = (locked, self.upcoming()) {
            if kind == current {
                self.used += 1;
            } else if self.hold.or(rest.first().copied()) == locked {
                self.used += if self.hold.is_some() { 1 } else { 2 };
                self.hold = Some(current);
            }
        }
        self.release_hold();
        self.move_on();
    }

    /// With no current piece, the held one takes its place.
    fn release_hold(&mut self) {
        if (std::mem::take(&mut self.lacks_current) || self.upcoming().is_empty())
            && let Some(held) = self.hold.take()
        {
            self.queue.insert(self.used, held);
        }
    }

    /// While this quiz is spent, begins the next.
    fn move_on(&mut self) {
        while self.hold.is_none() && self.upcoming().is_empty() {
            let text = std::mem::take(&mut self.after);
            let Some(rest) = self.load(&text) else { break };
            self.after.push_str(rest);
        }
    }

    /// Takes the pieces of the quiz that `text` starts with, if it does, and gives the rest of it.
    fn load<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let [b'#', b'Q', b'=', rest @ ..] = text.as_bytes() else {
            return None;
        };
        let (hold, rest) = slot(rest, b'[', b']')?;
        let (current, mut rest) = slot(rest, b'(', b')')?;
        (self.hold, self.lacks_current, self.used) = (hold, current.is_none(), 0);
        self.queue.clear();
        if let Some(current) = current {
            self.queue.push(current);
        }
        loop {
            rest = rest.trim_ascii_start();
            let before = self.queue.len();
            let mut word = rest;
            while let [letter, tail @ ..] = word
                && let Some(kind) = kind(*letter)
            {
                self.queue.push(kind);
                word = tail;
            }
            // A word such as "Solve" is text, though it starts with piece letters.
            if word.len() == rest.len() || word.first().is_some_and(u8::is_ascii_alphabetic) {
                self.queue.truncate(before);
                break;
            }
            rest = word;
        }
        if let [b';', tail @ ..] = rest {
            rest = tail.trim_ascii_start();
        }
        text.get(text.len() - rest.len()..)
    }
}

fn kind(letter: u8) -> Option<Kind> {
    Kind::from_letter(letter.to_ascii_uppercase().into())
}

/// One piece or none between brackets, and what follows.
fn slot(text: &[u8], open: u8, close: u8) -> Option<(Option<Kind>, &[u8])> {
    let (&first, rest) = text.trim_ascii_start().split_first()?;
    let rest = rest.trim_ascii_start();
    let piece = kind(*rest.first()?);
    let (&last, rest) = rest
        .get(usize::from(piece.is_some())..)?
        .trim_ascii_start()
        .split_first()?;
    (first == open && last == close).then_some((piece, rest))
}
