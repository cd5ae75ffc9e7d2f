//! Pasted text into pages: which spaces were once `+`, and where the fumen ends.

use super::pages::PageReader;
use super::words::{Ending, Spaces, Word, Words};
use super::{MAX_BYTES, Page, prefix};
use crate::formats::{Unreadable, pasted};

/// This many digits that look like a fumen's, after a page, are more of it and not a word.
const LONGER_THAN_A_WORD: usize = 16;

/// What came of reading the spaces in one way.
enum Reading {
    /// Pages, and after them nothing or plain words.
    Whole(Vec<Page>),
    Failed(Failure),
}

struct Failure {
    why: Unreadable,
    /// It failed in a word that looks like part of a fumen.
    is_within_fumen: bool,
    /// The pages before that word, if it could also be a name such as "YouTube".
    pages: Option<Vec<Page>>,
}

/// Every page of the first fumen in `text`. There is at least one.
pub fn read(text: &str) -> Result<Vec<Page>, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = pasted::clean(text, prefix::starts);
    let (rows, text) = prefix::find(&text)?;
    let reading =
        |spaces, words_may_follow| read_words(&Words::new(text, spaces), rows, words_may_follow);
    let first = match reading(Spaces::PlusWithinLines, true) {
        Reading::Whole(pages) => return Ok(pages),
        Reading::Failed(failure) => failure,
    };
    let others: &[_] = match first.why {
        Unreadable::TooLarge => &[],
        Unreadable::Damaged => &[
            (Spaces::Plus, true),
            (Spaces::Ignored, first.is_within_fumen),
        ],
        // It was sound as far as it went. Dropping digits could make it end on a page that nobody wrote.
        _ => &[(Spaces::Plus, true)],
    };
    let mut fallback = first.pages;
    for &(spaces, words_may_follow) in others {
        match reading(spaces, words_may_follow) {
            Reading::Whole(pages) => return Ok(pages),
            Reading::Failed(failure) => fallback = fallback.or(failure.pages),
        }
    }
    fallback.ok_or(match first.why {
        Unreadable::Damaged if !first.is_within_fumen => Unreadable::CutOff,
        why => why,
    })
}

fn read_words(words: &Words, rows: u32, words_may_follow: bool) -> Reading {
    let mut reader = PageReader::new(&words.digits, rows);
    // The last place where the fumen can end, and the pages before it.
    let mut stop: Option<(usize, usize)> = None;
    let why = loop {
        if let Err(why) = reader.read_page() {
            break why;
        }
        let place = reader.place();
        let word = words.reaching(place).filter(|word| word.end == place);
        let Some(word) = word.filter(|_| !reader.expects_more()) else {
            continue;
        };
        let is_last = place == words.digits.len();
        if is_last && words.ending == Ending::Illegal {
            break Unreadable::IllegalCharacter;
        }
        // A word after a cut could complete a page by chance, so none may decide a field or a piece.
        if words_may_follow && word.sure_end >= reader.decided_by {
            stop = Some((place, reader.pages.len()));
        }
        if is_last && words.ending == Ending::Clear {
            // Pages that are made wholly of plain words are chance too.
            if let Some((_, count)) = stop.filter(|stop| stop.0 == word.sure_end) {
                reader.pages.truncate(count);
            }
            return Reading::Whole(reader.pages);
        }
    };
    let reached = match why {
        Unreadable::CutOff => words.digits.len(),
        Unreadable::TooLarge => reader.place() + 1,
        _ => reader.place(),
    };
    let word = words.reaching(reached);
    let sure_end = word.map_or(0, |word| word.sure_end);
    let mut pages = None;
    if let Some((place, count)) = stop {
        let is_junk = why == Unreadable::Damaged && reader.pages.len() == count;
        reader.pages.truncate(count);
        match sure_end.saturating_sub(place) {
            0 => return Reading::Whole(reader.pages),
            1..LONGER_THAN_A_WORD if is_junk => pages = Some(reader.pages),
            _ => {}
        }
    }
    let is_within_fumen = word.is_none_or(Word::is_sure);
    let met_stray = words.ends_within_word && is_within_fumen && sure_end == words.digits.len();
    Reading::Failed(Failure {
        why: match why {
            Unreadable::CutOff if met_stray => Unreadable::IllegalCharacter,
            why => why,
        },
        is_within_fumen,
        pages,
    })
}
