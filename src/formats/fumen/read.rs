//! Pasted text into pages.

use super::action::Action;
use super::field::Field;
use super::quiz::Quiz;
use super::{MAX_BYTES, MAX_PAGES, Page, comment, find};
use crate::formats::Unreadable;
use crate::formats::pasted::Spaces;
use std::rc::Rc;

/// Every page of the first fumen in `text`. There is at least one.
pub fn read(text: &str) -> Result<Vec<Page>, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    pages(text, Spaces::PlusWithinLines).or_else(|refusal| match refusal {
        Unreadable::Damaged => pages(text, Spaces::Plus)
            .or_else(|_| pages(text, Spaces::Ignored))
            .or(Err(refusal)),
        // It was sound as far as it went. Dropping digits could make it end on a page that nobody wrote.
        Unreadable::CutOff => pages(text, Spaces::Plus).or(Err(refusal)),
        _ => Err(refusal),
    })
}

fn pages(text: &str, spaces: Spaces) -> Result<Vec<Page>, Unreadable> {
    let (rows, digits) = find::extract(text, spaces)?;
    let data = &mut &*digits;
    let mut pages = Vec::new();
    let mut field = Field::empty();
    let mut quiz = Quiz::default();
    let mut comment = Rc::from("");
    let mut pages_without_changes = 0;
    loop {
        pages_without_changes = match pages_without_changes {
            0 => field.change(data, rows)?,
            count => count - 1,
        };
        let action = Action::take(data, rows)?;
        if action.has(Action::COMMENT) {
            let full_comment = comment::take(data)?;
            let text;
            (quiz, text) = Quiz::split(&full_comment);
            comment = Rc::from(text);
        }
        pages.push(Page {
            board: field.board.clone(),
            piece: action.piece,
            comment: Rc::clone(&comment),
            hold: quiz.hold,
            queue: quiz.upcoming().to_vec(),
        });
        if data.is_empty() && pages_without_changes == 0 {
            return Ok(pages);
        }
        if pages.len() == MAX_PAGES {
            return Err(Unreadable::TooLarge);
        }
        let locks = !action.has(Action::NO_LOCK);
        quiz.turn(action.piece.filter(|_| locks).map(|piece| piece.kind));
        if locks {
            field.lock(&action);
        }
    }
}
