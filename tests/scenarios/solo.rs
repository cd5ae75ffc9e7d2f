//! One person's game, from its start screen to its result.

use crate::games::column;
use crate::harness::{Bot, Tab};
use brickfall::engine::EventKind;
use brickfall::internals::{App, HostEventKind};

#[test]
fn the_page_opens_on_classic_and_space_starts_it() {
    let mut tab = Tab::open("");
    assert_eq!(
        tab.read("mask"),
        "Brickfall | Press [Space] to start | More ways to play"
    );
    assert_eq!(
        (tab.phase(), tab.game().rules().name()),
        ("ready", "classic")
    );
    tab.keys("_");
    assert_eq!(
        (tab.phase(), tab.read("mask"), tab.read("live")),
        ("playing", String::new(), "Game started".into())
    );
    assert_eq!(tab.events()[0].kind, HostEventKind::Start(0));
    assert!(tab.app.scene().mix().music_plays);
}

#[test]
fn a_paused_game_ignores_every_game_key_and_never_wakes() {
    let mut tab = Tab::open("rules=modern");
    tab.keys("_");
    tab.wait(1500);
    tab.keys("P");
    let paused = tab.game().clone();
    tab.keys("< > ^ v X Z A C");
    assert_eq!(tab.app.wake(), None);
    tab.wait(60_000);
    assert_eq!(*tab.game(), paused);
    assert_eq!(
        tab.read("mask"),
        "Paused | Press [P] to resume | Restart | Hint | Share | Home"
    );
    tab.keys("P");
    tab.wait(500);
    assert_eq!(tab.game().time(), 2000);
}

#[test]
fn losing_the_player_pauses_and_leaves_no_key_stuck() {
    let causes: [fn(&mut Tab); 4] = [
        |tab| tab.act(App::blur),
        |tab| tab.act(App::interrupt),
        |tab| {
            tab.act(|app| {
                [false, true]
                    .into_iter()
                    .for_each(|visible| app.set_visible(visible))
            })
        },
        |tab| tab.key_down("Escape"),
    ];
    for cause in causes {
        let mut tab = Tab::open("rules=arcade seed=1");
        tab.keys("_");
        tab.key_down("<");
        cause(&mut tab);
        assert_eq!(tab.phase(), "paused");
        let before = column(tab.game());
        tab.keys("P");
        tab.wait(600);
        assert_eq!((tab.phase(), column(tab.game())), ("playing", before));
    }
}

#[test]
fn a_long_stall_is_a_pause_with_no_catching_up() {
    let mut tab = Tab::open("rules=arcade");
    tab.keys("_");
    tab.stall(30_000);
    assert_eq!(tab.phase(), "paused");
    assert!(tab.game().time() <= 1000);
}

#[test]
fn a_race_counts_down_and_a_held_key_charges_meanwhile() {
    let mut tab = Tab::open("mode=sprint seed=1");
    tab.keys("_");
    tab.key_down("<");
    for count in ["3", "2", "1"] {
        assert_eq!(
            (tab.phase(), tab.read("count"), tab.game().time()),
            ("countdown", count.into(), 0)
        );
        tab.wait(600);
    }
    tab.wait(100);
    assert_eq!((tab.phase(), column(tab.game())), ("playing", 0));
}

#[test]
fn an_interrupted_countdown_begins_again() {
    let mut tab = Tab::open("mode=ultra");
    tab.keys("_");
    tab.wait(1300);
    tab.keys("P P");
    assert_eq!(tab.read("count"), "3");
}

#[test]
fn a_result_is_ranked_and_survives_a_hammered_drop_key() {
    let mut tab = Tab::open("rules=modern seed=3");
    tab.keys("_");
    while tab.phase() != "over" {
        tab.keys("_");
    }
    tab.keys("_ _ _");
    tab.wait(1100);
    let best = tab.game().score();
    tab.sees(
        "mask",
        &format!("Game over | Final score | {best} | New best!"),
    );
    assert_eq!(
        tab.read("live"),
        format!("Game over. Final score {best}. New best!")
    );
    let last = tab.events().pop().unwrap();
    assert!(
        matches!(last.kind, HostEventKind::Game(event) if matches!(event.kind, EventKind::Over(_)))
    );

    tab.wait(800);
    tab.keys("_");
    tab.wait_until(|tab| tab.phase() == "over");
    tab.wait(1100);
    tab.sees("mask", &format!("Final score | 0 | Best {best} (−{best})"));
}

#[test]
fn classic_sweeps_the_board_before_its_result() {
    let mut tab = Tab::open("");
    tab.keys("_");
    tab.wait_until(|tab| tab.phase() == "over");
    tab.keys("_");
    assert_eq!((tab.phase(), tab.read("mask")), ("over", String::new()));
    tab.wait(1080);
    tab.sees("mask", "Game over");
}

#[test]
fn the_daily_is_dealt_by_the_date_on_which_it_starts() {
    let mut tab = Tab::open("mode=daily");
    tab.wait(86_400_000);
    tab.keys("_");
    assert_eq!(
        tab.game().next(),
        Tab::open("mode=sprint seed=20270315").game().next()
    );
}

fn shows_advice(tab: &Tab) -> bool {
    let is_white = |colour: String| colour == "#ffffffff";
    tab.app.scene().pictures()[0]
        .marks
        .iter()
        .any(|mark| is_white(mark.colour.css()))
}

#[test]
fn a_hint_lasts_as_long_as_its_piece_and_costs_the_record() {
    let mut tab = Tab::open("rules=arcade seed=2");
    tab.keys("_ H");
    tab.click("Show the hint");
    assert!(shows_advice(&tab));
    tab.keys("_");
    assert!(!shows_advice(&tab));
    tab.top_out();
    tab.sees("mask", "Aided games set no record.");
    tab.click("Menu > Records");
    tab.sees("records", "No records yet");
}

#[test]
fn a_hint_is_cancelled_when_its_piece_goes() {
    let mut tab = Tab::open("rules=arcade seed=2");
    tab.set_bot(Bot::Busy);
    tab.keys("_ H");
    tab.click("Show the hint");
    assert_eq!(tab.jobs.len(), 1);
    tab.keys("_");
    assert_eq!(tab.jobs.len(), 0);
    tab.top_out();
    assert!(!tab.read("mask").contains("Aided"));
}

#[test]
fn a_bot_that_fails_pauses_the_game_and_can_be_tried_again() {
    let mut tab = Tab::open("rules=arcade");
    tab.set_bot(Bot::Broken);
    tab.keys("_ H");
    tab.click("Show the hint");
    assert_eq!(
        (tab.phase(), tab.read("notice")),
        ("paused", "The bot could not be loaded. Try again.".into())
    );
    tab.set_bot(Bot::Instant);
    tab.click("Dismiss > Hint");
    assert!(shows_advice(&tab) && tab.phase() == "playing" && tab.read("notice").is_empty());
}
