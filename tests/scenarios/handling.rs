//! What stands between the player's presses and the engine: the drop guard, DCD, and soft drop before a slide.

use crate::games::{column, playing};
use crate::harness::Tab;
use brickfall::Recorder;
use brickfall::engine::{Action, Millis, Mode, SplitMix64};
use brickfall::internals::{Command, Seat, Source};

const DAS: &str = "DAS: delay before repeat";
const ARR: &str = "ARR: time between repeats";
const DCD: &str = "DCD: delay for a new piece";
const SOFT_DROP: &str = "Soft drop speed in Modern";
const SOFT_DROP_FIRST: &str = "Soft drop before sliding";
const GUARD: &str = "Guard against stray drops";
/// An O takes 19 seconds to fall, and half of one to lock.
const FIRST_LOCK: Millis = 19_500;

/// Sets each control of the Controls page, and plays on.
fn with(mut tab: Tab, settings: &[(&str, &str)]) -> Tab {
    tab.click("Menu > Controls");
    for (name, value) in settings {
        tab.fill(name, value);
    }
    tab.keys("Escape P");
    tab
}

fn marathon(settings: &[(&str, &str)]) -> Tab {
    with(playing(Mode::Marathon(1), "OOOO", &[]), settings)
}

#[track_caller]
fn assert_replays(tab: &Tab) {
    let again = Recorder::from_replay(&tab.app.scene().replay(), None).unwrap();
    assert_eq!(again.game(), tab.game());
}

/// Asserts that the piece stays in one column for exactly `time`, and then is in another.
#[track_caller]
fn assert_waits(tab: &mut Tab, time: Millis, columns: [i8; 2]) {
    tab.wait(time - 1);
    let before = column(tab.game());
    tab.wait(1);
    assert_eq!([before, column(tab.game())], columns);
    assert_replays(tab);
}

#[test]
fn a_hard_drop_just_after_a_piece_locks_by_itself_is_ignored() {
    for (late, pieces) in [(0, 1), (20, 1), (119, 1), (120, 2)] {
        let mut tab = marathon(&[]);
        tab.wait(FIRST_LOCK + late);
        tab.keys("_");
        assert_eq!(tab.game().pieces(), pieces, "{late} ms late");
        tab.keys("_ _");
        assert_eq!(tab.game().pieces(), pieces + 2);
        assert_replays(&tab);
    }
}

#[test]
fn the_guard_covers_a_lock_by_the_move_limit_and_one_by_gravity() {
    let mut tab = marathon(&[]);
    tab.wait(19_000);
    tab.keys(&"X ".repeat(15));
    assert_eq!(tab.game().pieces(), 1);
    tab.keys("_");
    assert_eq!(tab.game().pieces(), 1);

    let mut tab = Tab::open("rules=arcade");
    tab.keys("_");
    tab.wait_until(|tab| tab.game().pieces() == 1);
    tab.keys("_");
    assert_eq!(tab.game().pieces(), 1);
}

#[test]
fn the_guard_can_be_turned_off_and_never_stops_a_script() {
    let mut tab = marathon(&[(GUARD, "")]);
    tab.wait(FIRST_LOCK + 20);
    tab.keys("_");
    assert_eq!(tab.game().pieces(), 2);

    let mut tab = marathon(&[]);
    tab.wait(FIRST_LOCK + 20);
    let drop = Action::HardDrop;
    tab.command(Command::Press(Seat::Left, Source::Script(drop), drop));
    assert_eq!(tab.game().pieces(), 2);
}

#[test]
fn a_held_direction_waits_before_it_moves_a_piece_that_follows_a_drop_or_a_hold() {
    for (key, arr, moved) in [("_", "0", 0), ("C", "0", 0), ("_", "20", 3), ("C", "20", 3)] {
        let mut tab = marathon(&[(ARR, arr), (DCD, "50")]);
        tab.key_down("<");
        tab.wait(400);
        tab.keys(key);
        assert_waits(&mut tab, 50, [4, moved]);
    }
}

#[test]
fn it_waits_too_after_a_piece_locks_by_itself() {
    let mut tab = marathon(&[(ARR, "0"), (DCD, "50")]);
    tab.key_down("<");
    tab.wait(FIRST_LOCK);
    assert_eq!(tab.game().board().rows(), ["OO........"; 2]);
    assert_waits(&mut tab, 50, [4, 0]);
}

#[test]
fn the_delay_brings_no_repeat_forward() {
    for (held, wait, moved) in [(10, 157, 3), (170, 97, 3)] {
        let mut tab = marathon(&[(ARR, "100"), (DCD, "5")]);
        tab.key_down("<");
        tab.wait(held);
        tab.keys("_");
        assert_waits(&mut tab, wait, [4, moved]);
    }
}

#[test]
fn a_direction_let_go_of_during_the_delay_moves_nothing_and_a_fresh_press_moves_at_once() {
    let mut tab = marathon(&[(DAS, "100"), (ARR, "0"), (DCD, "50")]);
    tab.key_down("<");
    tab.wait(200);
    tab.keys("_");
    tab.wait(30);
    tab.key_up("<");
    tab.wait(200);
    assert_eq!(column(tab.game()), 4);

    tab.key_down("<");
    tab.wait(200);
    tab.keys("_ >");
    assert_waits(&mut tab, 100, [5, 0]);
}

#[test]
fn soft_drop_first_takes_a_slide_into_the_first_gap() {
    let board = ["GG..GGGGG."; 3];
    for (first, lands) in [(false, 0), (true, 2)] {
        let mut settings = vec![(ARR, "0"), (SOFT_DROP, "41")];
        settings.extend(first.then_some((SOFT_DROP_FIRST, "")));
        let mut tab = with(playing(Mode::Practice, "OOO", &board), &settings);
        tab.key_down("v");
        tab.key_down("<");
        assert_waits(&mut tab, 167, [3, lands]);
        // The next piece meets both keys at once.
        tab.keys("C");
        assert_eq!(column(tab.game()), lands);
        tab.key_up("v");
        tab.keys("_");
        assert_eq!(column(tab.game()), 0);
        assert_replays(&tab);
    }
}

#[test]
fn soft_drop_first_takes_a_piece_past_an_opening_in_the_wall_that_it_leans_on() {
    let board = [
        "GGGG......",
        "..........",
        "..........",
        "GGGG......",
        "GGGG......",
    ];
    let tall = [&["GGGG......"; 17][..], &board].concat();
    for (first, lands) in [(false, 0), (true, 4)] {
        let mut settings = vec![(ARR, "0"), (SOFT_DROP, "41")];
        settings.extend(first.then_some((SOFT_DROP_FIRST, "")));
        let mut tab = with(playing(Mode::Practice, "O", &tall), &settings);
        tab.key_down("<");
        tab.wait(200);
        tab.key_down("v");
        tab.wait(1);
        assert_eq!(column(tab.game()), lands);
    }
}

#[test]
fn any_play_with_both_settings_is_the_same_at_every_frame_rate_and_replays() {
    for seed in 0..60 {
        let play = |frame: Millis| {
            let mut random = SplitMix64::new(seed);
            let rules = ["modern", "modern", "modern", "arcade", "classic"][seed as usize % 5];
            let mut tab = Tab::open(&format!("rules={rules} seed={seed}"));
            if rules == "modern" {
                tab.click("More ways to play");
                tab.set_start_level(1 + random.below(20) as u8);
                tab.click("Close");
            }
            tab.keys("_");
            let (arr, delay) = (["0", "0", "7"][seed as usize % 3], random.below(90) + 1);
            let delay = delay.to_string();
            let settings = [
                (DAS, "40"),
                (ARR, arr),
                (DCD, &delay),
                (SOFT_DROP, "41"),
                (SOFT_DROP_FIRST, ""),
            ];
            let mut tab = with(tab, &settings);
            for _ in 0..150 {
                let key = ["<", ">", "<", ">", "v", "^", "^", "C", "_"][random.below(9) as usize];
                if tab.phase() == "over" {
                    break;
                }
                let before = (tab.game().pieces(), tab.game().can_hold());
                tab.key_up(key);
                if random.below(3) > 0 {
                    tab.key_down(key);
                }
                let game = tab.game();
                if let Some(piece) = game
                    .piece()
                    .filter(|_| before != (game.pieces(), game.can_hold()))
                {
                    assert_eq!(piece.x, game.rules().spawn(piece.kind).x, "seed {seed}");
                }
                let mut left = Millis::from(random.below(300));
                while left > 0 {
                    tab.stall(left.min(frame));
                    left -= left.min(frame);
                }
            }
            assert_replays(&tab);
            tab.app.scene().replay()
        };
        let replay = play(1000);
        assert!([4, 33].map(play) == [replay.clone(), replay], "seed {seed}");
    }
}
