//! The figures in play, on a result and on its page of details, and sharing them.

use crate::games::{finished, play_out, playing, stored_games, under_way};
use crate::harness::Tab;
use brickfall::engine::Mode;
use brickfall::internals::{Command, Signal, poster};

#[test]
fn each_mode_shows_the_figures_that_matter_to_it() {
    for (attributes, figures) in [
        ("rules=arcade", "Score | 0 | Lines | 0"),
        (
            "mode=sprint",
            "To go | 40 | Time | 0:00.0 | Pieces/s | 0.00 | Keys/piece | 0.00 | Faults | 0",
        ),
        (
            "mode=dig",
            "To go | 10 | Time | 0:00.0 | Pieces | 0 | Pieces/s | 0.00",
        ),
    ] {
        assert_eq!(Tab::open(attributes).read("stats"), figures);
    }
}

#[test]
fn the_players_choice_is_kept_for_that_kind_of_game_alone() {
    let mut tab = Tab::open("mode=sprint");
    tab.click("Menu > Faults > Time > Attack/piece > Back-to-back > Close");
    let chosen =
        "To go | 40 | Pieces/s | 0.00 | Attack/piece | 0.00 | Keys/piece | 0.00 | Back-to-back | 0";
    assert_eq!(
        Tab::open_on(&tab.storage, "mode=daily").read("stats"),
        chosen
    );
    assert_eq!(
        Tab::open_on(&tab.storage, "mode=dig").read("stats"),
        Tab::open("mode=dig").read("stats")
    );
}

#[test]
fn a_clock_that_is_chosen_in_classic_runs() {
    let mut tab = Tab::open("");
    tab.click("Menu > Time > Close");
    tab.keys("_");
    tab.wait(2000);
    tab.sees("stats", "Time | 0:02");
}

#[test]
fn the_figures_in_play_and_the_details_agree_with_the_keys() {
    let mut tab = playing(Mode::Ultra, "II", &["GGGGG.GGGG"; 9]);
    tab.wait_until(|tab| tab.phase() == "playing");
    tab.keys("< > ^ _ ^ _");
    tab.sees("stats", "Back-to-back | 1");
    tab.command(Command::ShowDetails);
    tab.sees("tiles", "Pieces | 2");
    tab.sees(
        "tiles",
        "Attack | 9 | Attack/piece | 4.50 | Keys/piece | 3.00 | Faults | 1",
    );
    tab.sees("bars", "Triple | 0 | Quad | 2");
}

#[test]
fn any_replay_has_its_splits_and_its_pace() {
    let mut tab = Tab::open("");
    let sprint = finished(Mode::Sprint, 3, 500);
    tab.paste(&sprint.replay().unwrap());
    tab.click("Details");
    let screen = tab.screen();
    let table = screen
        .part("details")
        .unwrap()
        .children()
        .iter()
        .find(|part| part.text.contains("| Split |"));
    let rows: Vec<Vec<_>> = (table.unwrap().children()[1].children().iter())
        .map(|row| row.text.split(" | ").collect())
        .collect();
    assert_eq!(
        rows.iter().map(|row| row[0]).collect::<Vec<_>>(),
        ["10", "20", "30", "40"]
    );
    assert!(rows.iter().all(|row| row[4] == "2.00"));
    assert_eq!(
        rows.iter()
            .map(|row| row[3].parse::<u32>().unwrap())
            .sum::<u32>(),
        sprint.game().pieces()
    );
    tab.sees("summary", rows[3][1]);
}

#[test]
fn a_match_has_a_row_for_each_round_and_is_stored_with_all_of_them() {
    let mut tab = Tab::open("mode=versus");
    tab.click("Friend");
    let mut time = 0;
    for _ in 0..3 {
        tab.command(Command::Start);
        tab.wait_until(|tab| tab.phase() == "playing");
        tab.top_out();
        time += tab.game().time();
    }
    tab.sees("stage", "Player 1 | Player 2");
    tab.click("Details");
    assert_eq!(
        tab.read("details").matches("| Player 2 | 0:01 |").count(),
        3
    );
    assert_eq!(tab.games()[0].0.time, time);
    tab.click("Close > Menu > Replays");
    tab.sees("entry", "vs a friend");
}

#[test]
fn a_race_that_tops_out_has_no_time_and_a_game_of_no_points_no_place() {
    let mut tab = under_way("mode=sprint", 0);
    tab.top_out();
    tab.click("Arcade");
    tab.keys("_");
    tab.top_out();
    assert_eq!(stored_games(&tab), ["Arcade 0", "Sprint Topped out"]);
    tab.click("Menu > Records");
    tab.sees("records", "No records yet");
}

#[test]
fn a_marathon_of_150_lines_is_won_and_keeps_its_own_record() {
    let mut tab = Tab::open("remember rules=modern");
    tab.click("150 lines");
    tab.reload();
    tab.set_attribute("rules", None);
    play_out(&mut tab, 50);
    let (thousands, units) = (tab.game().score() / 1000, tab.game().score() % 1000);
    tab.sees(
        "outcome",
        &format!("You win | Final score | {thousands},{units:03} | New best!"),
    );
    tab.click("Menu > Records > Marathon");
    tab.sees("records", "No records yet");
}

#[test]
fn a_result_is_shared_as_a_few_lines_a_link_to_race_and_a_picture() {
    let mut tab = Tab::open("mode=dig seed=2");
    play_out(&mut tab, 500);
    let (time, pieces) = (tab.read("result"), tab.game().pieces());
    tab.click("Share > Copy the result");
    let Some(Signal::Copy(text)) = tab.signals.last() else {
        panic!()
    };
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], format!("Brickfall · Dig 10 · Time {time}"));
    assert!(lines[1].starts_with(&format!("Pieces {pieces} · Pieces/s ")));
    assert!(lines[2].starts_with("Beat my time: https://example.com/#race&replay=BFR1"));
    let picture = poster(tab.app.scene()).unwrap();
    assert_eq!(picture.words[..3], ["Dig 10", "Time", &time]);
}

#[test]
fn no_link_is_offered_where_none_would_work() {
    let mut tab = under_way("rules=modern share-url=", 2);
    tab.keys("P");
    tab.click("Share > Copy the result");
    assert!(!tab.can_use("Copy link") && tab.can_use("Save the replay as a file"));
    assert!(matches!(tab.signals.last(), Some(Signal::Copy(text)) if text.lines().count() == 2));
}

#[test]
fn ultras_countdown_holds_each_tenth_from_one_wake_to_the_next() {
    let mut tab = Tab::open("mode=ultra seed=1");
    tab.keys("Enter");
    tab.wait_until(|tab| tab.game().time() > 0);
    tab.wait(400 - tab.game().time());
    for (time, left) in [(0, "1:59.6"), (1, "1:59.6"), (98, "1:59.6"), (1, "1:59.5")] {
        tab.wait(time);
        tab.sees("stats", left);
    }
}
