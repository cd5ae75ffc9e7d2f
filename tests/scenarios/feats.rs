//! What the player sees of feats, danger and endings, and the settings that shape it.

use crate::games::{playing, staged, under_way};
use crate::harness::Tab;
use brickfall::engine::{Action, Mode};
use brickfall::internals::{Entry, Input, replay};

const FLOOR: &str = "GG.GGGGGGG";

/// `rows` of a slot that O pieces fill, over a floor that stays.
fn slot(rows: usize) -> Vec<&'static str> {
    [vec!["GGGG..GGGG"; rows], vec![FLOOR]].concat()
}

/// `rows` of a shaft for an I that has been turned left.
fn shaft(rows: usize) -> Vec<&'static str> {
    [vec!["GGGG.GGGGG"; rows], vec![FLOOR]].concat()
}

fn marks(tab: &Tab) -> usize {
    tab.app.scene().pictures()[0].marks.len()
}

fn attribute(tab: &Tab, class: &str, name: &'static str) -> Option<String> {
    Some(tab.screen().part(class)?.attribute(name)?.into())
}

fn is_in_danger(tab: &Tab) -> bool {
    attribute(tab, "frame", "data-danger").is_some()
}

fn choose(tab: &mut Tab, choice: &str) {
    tab.click(&format!("Menu > {choice} > Close"));
    if tab.phase() == "paused" {
        tab.keys("P");
    }
}

/// How many of the next second's 60 frames look different from the one before.
fn frames_drawn(tab: &mut Tab) -> usize {
    let changes = (0..60).filter(|_| {
        let (before, wake) = (tab.app.scene().pictures(), tab.app.wake());
        tab.stall(16);
        wake.is_some_and(|wake| wake <= tab.app.scene().context.now)
            && before != tab.app.scene().pictures()
    });
    changes.count()
}

#[test]
fn the_greatest_feat_takes_the_headline() {
    let mut tab = playing(Mode::Marathon(1), "OOOOOOOO", &slot(16));
    let callouts = [(); 8].map(|()| {
        tab.wait(100);
        tab.keys("_");
        tab.read("callout")
    });
    assert_eq!(callouts[0], "Double");
    assert_eq!(callouts[1], "Double | Combo 1");
    assert_eq!(callouts[4], "Level 2 | Combo 4 | Double");
    assert_eq!(callouts[7], "Combo 7 | Double");
    assert_eq!(tab.read("live"), "Double, Combo 7. Lines: 16");
    tab.wait(1400);
    assert_eq!(tab.read("callout"), "");

    let mut tab = playing(Mode::Marathon(1), "O", &["GGGG..GGGG"; 2]);
    tab.keys("_");
    assert_eq!(tab.read("callout"), "Perfect clear | Double");
}

#[test]
fn back_to_back_is_counted_across_a_reload_and_past_pieces_that_clear_nothing() {
    let mut tab = playing(Mode::Ultra, "IIOI", &shaft(12));
    tab.wait(2000);
    tab.keys("Z _");
    tab.wait(100);
    tab.keys("Z _");
    tab.sees("callout", "Quad | Back-to-back | Combo 1");
    tab.keys("< < < _");
    tab.reload();
    tab.keys("_");
    tab.wait(2000);
    tab.keys("Z _");
    tab.sees("callout", "Quad | Back-to-back ×2");
}

#[test]
fn a_larger_clear_makes_a_larger_picture() {
    let added = [1, 2, 3, 4].map(|rows| {
        let mut tab = playing(Mode::Practice, "I", &shaft(rows));
        tab.keys("Z _");
        tab.wait(300);
        let during = marks(&tab);
        tab.wait(2000);
        during - marks(&tab)
    });
    assert!(
        added[0] > 0 && added.is_sorted_by(|a, b| a < b),
        "{added:?}"
    );
}

#[test]
fn calm_effects_take_few_frames_and_none_take_one() {
    let frames = ["Full", "Calm", "None"].map(|effects| {
        let mut tab = playing(Mode::Practice, "I", &shaft(4));
        choose(&mut tab, effects);
        tab.keys("Z _");
        assert_eq!(tab.read("callout"), "Quad");
        assert_eq!(
            attribute(&tab, "frame", "data-jolt").is_some(),
            effects == "Full"
        );
        frames_drawn(&mut tab)
    });
    assert!(
        frames[0] > 40 && (1..=6).contains(&frames[1]) && frames[2] == 0,
        "{frames:?}"
    );
}

#[test]
fn a_calm_effect_looks_the_same_between_its_steps() {
    let mut tab = playing(Mode::Practice, "I", &shaft(4));
    choose(&mut tab, "Calm");
    tab.keys("Z _");
    let first = tab.app.scene().pictures();
    tab.wait(49);
    assert!(tab.app.scene().pictures() == first);
    tab.wait(1);
    assert!(tab.app.scene().pictures() != first);
}

#[test]
fn reduced_motion_makes_full_effects_calm() {
    let mut tab = playing(Mode::Practice, "I", &shaft(4));
    tab.app.platform_mut().reduced_motion = true;
    tab.keys("Z _");
    assert_eq!(attribute(&tab, "game", "data-effects").unwrap(), "calm");
    assert_eq!(attribute(&tab, "frame", "data-jolt"), None);
    assert!(frames_drawn(&mut tab) <= 6);
}

#[test]
fn the_lock_delay_is_seen_running_out_and_asks_for_nothing_while_paused() {
    let mut tab = playing(Mode::Marathon(1), "OO", &["GGGGG.GGG."; 14]);
    tab.wait_until(|tab| tab.game().piece() == tab.game().ghost());
    tab.keys("P");
    assert_eq!(tab.app.wake(), None);
    tab.keys("P");
    let mut widths = Vec::new();
    while tab.game().pieces() == 0 {
        widths.push(
            tab.app.scene().pictures()[0]
                .marks
                .last()
                .unwrap()
                .rect
                .width,
        );
        let wake = tab.app.wake().unwrap();
        tab.stall(wake - tab.app.scene().context.now);
    }
    widths.dedup();
    assert!(
        widths.len() >= 9 && widths.is_sorted_by(|a, b| a > b),
        "{widths:?}"
    );
}

#[test]
fn danger_begins_four_rows_from_the_top_and_ends_six_from_it() {
    let board = [vec!["GGGG..GGGG"; 4], vec!["GGGGGGGGG."; 10]].concat();
    let mut tab = playing(Mode::Marathon(1), "OOO", &board);
    assert!(!is_in_danger(&tab));
    tab.keys("< < < _");
    assert!(is_in_danger(&tab));
    tab.sees("live", "Danger");
    tab.keys("_");
    assert!(!is_in_danger(&tab));
    assert!(!is_in_danger(&playing(Mode::Practice, "O", &[FLOOR; 18])));
}

#[test]
fn classic_and_arcade_warn_of_danger_too() {
    for rules in ["classic", "arcade"] {
        let mut tab = under_way(&format!("rules={rules} seed=1"), 0);
        tab.wait_until(is_in_danger);
        assert_ne!(tab.phase(), "over");
    }
}

#[test]
fn the_last_seconds_of_an_ultra_are_counted() {
    let mut recorder = staged(Mode::Ultra, "", &[]);
    recorder.press(Action::Left, 0);
    recorder.release(Action::Left, 60_000);
    recorder.advance(109_000);
    let mut tab = Tab::open("");
    tab.paste(&recorder.replay().unwrap());
    tab.fill("Timeline", "108900");
    tab.click("Play from here");
    tab.wait_until(|tab| tab.game().time() > 109_500);
    assert_eq!(tab.read("closing"), "");
    tab.wait(1000);
    assert_eq!(
        (tab.read("closing"), tab.read("live")),
        ("10".into(), "10 seconds left".into())
    );
    tab.wait(9000);
    assert_eq!(tab.read("closing"), "1");
    tab.wait(1000);
    assert_eq!(tab.read("banner"), "Finished");
}

#[test]
fn the_end_plays_out_before_a_result_that_leaves_the_board_in_sight() {
    let mut tab = under_way("rules=modern seed=1", 0);
    while tab.phase() != "over" {
        tab.keys("_");
    }
    assert_eq!(
        (tab.read("banner"), tab.read("mask")),
        ("Game over".into(), String::new())
    );
    tab.wait(1099);
    assert_eq!(tab.read("mask"), "");
    // Until then a late swipe does not scroll the host's page.
    assert_eq!(attribute(&tab, "game", "data-running").unwrap(), "true");
    tab.wait(1);
    assert_eq!(attribute(&tab, "game", "data-running").unwrap(), "false");
    tab.sees("mask", "Final score");
    assert!(attribute(&tab, "stage", "data-aside").is_some() && tab.read("banner").is_empty());
    tab.wait(3000);
    assert_eq!(tab.app.wake(), None);
    assert!(marks(&tab) > 4 * tab.game().pieces() as usize);
}

#[test]
fn without_effects_the_result_comes_at_once() {
    let mut tab = Tab::open("rules=modern seed=1");
    choose(&mut tab, "None");
    while tab.phase() != "over" {
        tab.keys("_");
    }
    tab.sees("mask", "Final score");
}

#[test]
fn passing_the_best_score_is_marked_once() {
    let mut tab = under_way("rules=modern seed=1", 0);
    tab.top_out();
    let best = tab.game().score();
    tab.keys("R");
    let mut marked = Vec::new();
    for keys in ["< < < _", "_", "> > > _"].repeat(6) {
        tab.wait(1500);
        let before = tab.game().score();
        tab.keys(keys);
        if tab.read("callout").contains("New best!") {
            marked.push((before, tab.game().score()));
        }
    }
    assert!(
        matches!(marked[..], [(before, after)] if before <= best && best < after),
        "{marked:?}"
    );
}

#[test]
fn waiting_garbage_is_blocked_by_a_clear_and_the_rest_of_the_attack_flies() {
    let start = staged(Mode::Versus, "I", &shaft(4)).replay().unwrap();
    let mut other = replay::read(&start).unwrap().remove(0);
    other.end = 3000;
    let mut attacker = other.clone();
    let inputs = [
        Input::Garbage(1),
        Input::Press(Action::RotateCcw),
        Input::Press(Action::HardDrop),
    ];
    let timed = inputs.into_iter().zip([100, 200, 300]);
    attacker.entries = timed.map(|(input, time)| Entry { time, input }).collect();
    let text = replay::write(&[&attacker, &other]);
    let mut tab = Tab::open("");
    tab.paste(&text.unwrap());
    tab.keys("_");
    tab.wait(400);
    assert_eq!(
        (tab.read("callout"), tab.read("bolt")),
        ("Quad | Blocked 1".into(), "3".into())
    );
    tab.wait(1000);
    assert_eq!(tab.read("bolt"), "");
}

#[test]
fn the_scene_changes_every_three_levels_unless_one_is_chosen() {
    let scene = |tab: &Tab| attribute(tab, "game", "data-scene").unwrap();
    let scenes = [1, 3, 4, 7, 10, 15].map(|level| scene(&playing(Mode::Marathon(level), "", &[])));
    assert_eq!(
        scenes,
        ["valley", "valley", "dunes", "aurora", "orbit", "orbit"]
    );

    let mut tab = playing(Mode::Marathon(3), "OOOOO", &slot(10));
    tab.keys("_ _ _ _");
    assert!(tab.screen().part("passing").unwrap().children().is_empty());
    tab.keys("_");
    assert_eq!(scene(&tab), "dunes");
    let passing = tab.screen().part("passing").unwrap().children()[0].clone();
    assert_eq!(passing.attribute("data-scene"), Some("valley"));

    let mut tab = Tab::open("rules=arcade");
    assert_eq!(scene(&tab), "funfair");
    choose(&mut tab, "Orbit");
    tab.reload();
    assert_eq!(scene(&tab), "orbit");
}

#[test]
fn each_brick_style_is_drawn_its_own_way_and_is_remembered() {
    let mut tab = playing(Mode::Practice, "O", &[FLOOR]);
    let [bevelled, flat, glazed] = ["Bevelled", "Flat", "Glazed"].map(|style| {
        choose(&mut tab, style);
        let chosen = tab.app.scene().pictures();
        tab.reload();
        assert_eq!(tab.app.scene().pictures(), chosen);
        chosen
    });
    assert!(bevelled != flat && flat != glazed && glazed != bevelled);
}

#[test]
fn a_match_replays_through_its_rounds_and_names_the_winner() {
    let mut tab = Tab::open("mode=versus seed=4");
    tab.click("Friend");
    for _ in 0..3 {
        tab.keys("_");
        tab.wait(2300);
        tab.top_out();
    }
    tab.click("Replay");
    let mut banners = Vec::new();
    for _ in 0..100 {
        tab.wait(100);
        banners.push(tab.read("banner"));
    }
    banners.dedup();
    let expected = [
        "Round 1 | Player 2 wins | 0 – 1",
        "Round 2 | Player 2 wins | 0 – 2",
        "Match | Player 2 wins | 0 – 3",
    ];
    assert_eq!(banners, expected.map(|banner| ["", banner]).concat());
    assert_eq!(tab.app.wake(), None);
    tab.keys("_");
    tab.sees("stage", "Player 2 | 0");
}
