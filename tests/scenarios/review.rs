//! The coach's review.

use crate::games::{FUMEN, blundered, playing};
use crate::harness::{Bot, Tab};
use brickfall::engine::Mode;
use brickfall::jobs::Reply;

fn reviewing(bot: Bot) -> Tab {
    let mut tab = Tab::open("");
    tab.set_bot(bot);
    tab.paste(&blundered());
    tab.click("Review");
    tab
}

#[test]
fn it_shows_the_worst_mistake_beside_the_coachs_placement() {
    let tab = reviewing(Bot::Instant);
    assert_eq!(tab.read("finding"), "Piece 2 covers a hole.");
    tab.sees("stage", "Yours | The coach's");
    assert_eq!(tab.game().pieces(), 1);
}

#[test]
fn try_again_plays_from_the_mistake_and_leads_back() {
    let mut tab = reviewing(Bot::Instant);
    let finding = tab.read("finding");
    tab.click("Try again");
    assert_eq!((tab.phase(), tab.game().pieces()), ("playing", 1));
    for _ in 0..2 {
        tab.click("Pause > Back to the review");
        assert_eq!(tab.read("finding"), finding);
        tab.click("Close > Close");
        tab.keys("P");
    }
    tab.keys("R P");
    assert!(!tab.can_use("Back to the review"));
}

#[test]
fn it_shows_its_progress_and_cancel_returns_to_the_replay() {
    let mut tab = reviewing(Bot::Busy);
    let id = tab.jobs[0].0;
    tab.act(|app| app.reply(id, Reply::Progress(40)));
    assert_eq!(tab.read("deck"), "The coach is looking… | Cancel");
    tab.click("Cancel");
    assert!(tab.jobs.is_empty() && tab.can_use("Timeline"));
}

#[test]
fn however_it_is_left_its_job_is_cancelled_and_a_late_answer_is_ignored() {
    let ways: [fn(&mut Tab); 5] = [
        |tab| tab.keys("Escape"),
        |tab| tab.click("Arcade"),
        |tab| tab.paste(FUMEN),
        |tab| tab.set_attribute("seed", Some("1")),
        |tab| tab.click("Home > Watch the bot play"),
    ];
    for way in ways {
        let mut tab = reviewing(Bot::Busy);
        let id = tab.jobs[0].0;
        way(&mut tab);
        assert!(tab.jobs.iter().all(|job| job.0 != id));
        tab.act(|app| app.reply(id, Reply::Failed));
        assert_eq!(tab.read("notice"), "");
    }
}

#[test]
fn a_coach_that_fails_says_so_and_returns_to_the_replay() {
    let tab = reviewing(Bot::Broken);
    tab.sees("notice", "The bot could not be loaded");
    assert!(tab.can_use("Review"));
}

#[test]
fn practice_is_reviewed_from_its_pause_screen_once_a_piece_is_down() {
    let mut tab = playing(Mode::Practice, "I", &["GGG....GGG"]);
    tab.keys("P");
    assert!(!tab.can_use("Review"));
    tab.keys("P _ P");
    tab.click("Review");
    tab.sees("finding", "The coach found no real mistake");
    assert!(!tab.can_use("Try again"));
    tab.keys("Escape");
    tab.sees("mask", "Paused");
}
