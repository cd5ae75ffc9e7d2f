//! Digits into pages, one at a time.

use super::action::Action;
use super::field::Field;
use super::quiz::Quiz;
use super::{MAX_PAGES, Page, comment};
use crate::formats::Unreadable;
use std::rc::Rc;

pub struct PageReader<'a> {
    pub pages: Vec<Page>,
    /// How many digits decide the last page's field and piece.
    pub decided_by: usize,
    digit_count: usize,
    unread: &'a [u8],
    rows: u32,
    field: Field,
    quiz: Quiz,
    comment: Rc<str>,
    last_action: Option<Action>,
    pages_without_changes: u32,
}

impl<'a> PageReader<'a> {
    pub fn new(digits: &'a [u8], rows: u32) -> Self {
        Self {
            pages: Vec::new(),
            decided_by: 0,
            digit_count: digits.len(),
            unread: digits,
            rows,
            field: Field::empty(),
            quiz: Quiz::default(),
            comment: Rc::from(""),
            last_action: None,
            pages_without_changes: 0,
        }
    }

    /// How many digits have been read.
    pub fn place(&self) -> usize {
        self.digit_count - self.unread.len()
    }

    /// Whether the pages so far promise another.
    pub fn expects_more(&self) -> bool {
        self.pages_without_changes > 0
    }

    pub fn read_page(&mut self) -> Result<(), Unreadable> {
        if self.pages.len() == MAX_PAGES {
            return Err(Unreadable::TooLarge);
        }
        self.turn_page();
        self.pages_without_changes = match self.pages_without_changes {
            0 => self.field.change(&mut self.unread, self.rows)?,
            count => count - 1,
        };
        let field_end = self.place();
        let action = Action::take(&mut self.unread, self.rows)?;
        // The action's first digit is enough to say that there is no piece.
        self.decided_by = action.piece.map_or(field_end + 1, |_| self.place());
        if action.has(Action::COMMENT) {
            let full_comment = comment::take(&mut self.unread)?;
            let text;
            (self.quiz, text) = Quiz::split(&full_comment);
            self.comment = Rc::from(text);
        }
        self.pages.push(Page {
            board: self.field.board.clone(),
            piece: action.piece,
            comment: Rc::clone(&self.comment),
            hold: self.quiz.hold,
            queue: self.quiz.upcoming().to_vec(),
        });
        self.last_action = Some(action);
        Ok(())
    }

    fn turn_page(&mut self) {
        if let Some(action) = self.last_action.take() {
            let locks = !action.has(Action::NO_LOCK);
            self.quiz
                .turn(action.piece.filter(|_| locks).map(|piece| piece.kind));
            if locks {
                self.field.lock(&action);
            }
        }
    }
}
