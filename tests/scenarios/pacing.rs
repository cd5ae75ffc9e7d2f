//! Which of the page and the canvases a frame is for, and when the page is left alone.

use crate::harness::Tab;
use brickfall::engine::SplitMix64;
use brickfall::internals::Pacing;

/// The canvases of one player, and of both.
const OWN: usize = 3;
const ALL: usize = 6;
/// Marks in one canvas: those of a hold, and of half a well.
const FEW: usize = 16;
const MANY: usize = 400;

fn calm_match(opponent: &str) -> (Tab, Pacing) {
    let mut tab = Tab::open("mode=versus seed=4");
    tab.app.platform_mut().reduced_motion = true;
    tab.click(opponent);
    tab.keys("_");
    tab.wait(1800);
    let pacing = Pacing::default();
    frame(&tab, &pacing, FEW);
    (tab, pacing)
}

/// How many canvases a frame paints, when all are out of date and each has so many `marks`.
fn frame(tab: &Tab, pacing: &Pacing, marks: usize) -> usize {
    pacing.begin_frame(tab.app.scene()).map_or(0, |mut turns| {
        (0..ALL)
            .filter(|&index| turns.take(index, || marks))
            .count()
    })
}

fn change_words(tab: &Tab, pacing: &Pacing) {
    assert!(!pacing.holds_page(tab.app.scene()));
    pacing.page_changed(tab.app.scene().context.now);
}

#[test]
fn a_lock_gives_one_frame_to_the_canvases_and_the_next_to_the_words_and_the_players_own() {
    for (opponent, beside_words) in [("Pebble", OWN), ("Friend", ALL)] {
        let (mut tab, pacing) = calm_match(opponent);
        assert!(!pacing.holds_page(tab.app.scene()));
        tab.keys("_");
        assert!(pacing.holds_page(tab.app.scene()));
        tab.keys("<");
        assert!(pacing.holds_page(tab.app.scene()), "another key");
        assert_eq!(frame(&tab, &pacing, FEW), ALL);
        assert!(pacing.page_is_due());
        // Nothing keeps it waiting for a second frame.
        tab.keys("_");
        pacing.hold_page();
        change_words(&tab, &pacing);
        assert_eq!(frame(&tab, &pacing, FEW), beside_words);
        assert_eq!(frame(&tab, &pacing, FEW), ALL);
    }
}

#[test]
fn the_players_own_canvases_share_the_words_frame_only_if_their_piece_has_changed() {
    for (keys, beside_words) in [("", 0), ("<", OWN), ("^", OWN), ("C", OWN), ("_", OWN)] {
        let (mut tab, pacing) = calm_match("Pebble");
        change_words(&tab, &pacing);
        tab.keys(keys);
        assert_eq!(frame(&tab, &pacing, FEW), beside_words, "{keys}");
        assert_eq!(frame(&tab, &pacing, FEW), ALL);
    }
}

#[test]
fn words_that_have_had_their_frame_delay_no_canvas() {
    let (mut tab, pacing) = calm_match("Pebble");
    change_words(&tab, &pacing);
    tab.wait(17);
    assert_eq!(frame(&tab, &pacing, FEW), ALL);
}

#[test]
fn many_marks_put_off_only_the_other_players_canvases_and_not_for_long() {
    let (tab, pacing) = calm_match("Pebble");
    let painted = [(); 3].map(|()| frame(&tab, &pacing, MANY));
    // Their well, and then their previews and hold.
    assert_eq!(painted, [OWN, OWN + 1, OWN + 2]);
}

#[test]
fn words_that_change_in_every_frame_starve_no_canvas() {
    let (tab, pacing) = calm_match("Pebble");
    let painted = [(); 6].map(|()| {
        change_words(&tab, &pacing);
        frame(&tab, &pacing, FEW)
    });
    assert_eq!(painted, [0, OWN, 0, OWN + 1, 0, OWN + 2]);
}

#[test]
fn a_pause_a_hidden_tab_and_full_effects_never_wait() {
    let changes: [fn(&mut Tab); 3] = [
        |tab| tab.keys("P"),
        |tab| tab.app.platform_mut().visible = false,
        |tab| tab.app.platform_mut().reduced_motion = false,
    ];
    for change in changes {
        let (mut tab, pacing) = calm_match("Pebble");
        tab.keys("_");
        assert!(pacing.holds_page(tab.app.scene()));
        change(&mut tab);
        change_words(&tab, &pacing);
        assert_eq!(frame(&tab, &pacing, MANY), ALL);
    }
}

#[test]
fn a_resumed_game_and_a_new_size_are_painted_with_their_words() {
    let (mut tab, pacing) = calm_match("Pebble");
    tab.app.platform_mut().room.width -= 100;
    change_words(&tab, &pacing);
    assert_eq!(frame(&tab, &pacing, MANY), ALL);
    for _ in 0..2 {
        tab.keys("P");
        change_words(&tab, &pacing);
        assert_eq!(frame(&tab, &pacing, MANY), ALL, "{}", tab.phase());
    }
}

#[test]
fn the_lock_that_ends_a_round_is_paced_too() {
    let (mut tab, pacing) = calm_match("Pebble");
    while tab.phase() != "over" {
        tab.keys("_");
    }
    assert!(pacing.holds_page(tab.app.scene()));
    tab.wait(1100);
    assert!(!pacing.holds_page(tab.app.scene()));
}

#[test]
fn a_release_leaves_the_page_alone_only_if_nothing_on_it_has_changed() {
    const KEYS: [&str; 12] = ["<", ">", "<", ">", "^", "^", "v", "v", "_", "C", "R", "H"];
    let mut random = SplitMix64::new(1);
    for attributes in [
        "rules=classic",
        "rules=arcade",
        "rules=modern",
        "mode=sprint",
        "mode=ultra",
        "mode=dig",
    ] {
        let mut tab = Tab::open(&format!("{attributes} seed=2"));
        let mut spared = 0;
        for _ in 0..400 {
            let [down, up] = [(); 2].map(|()| KEYS[random.below(KEYS.len() as u32) as usize]);
            if tab.phase() != "playing" {
                tab.keys("Enter");
            }
            tab.key_down(down);
            tab.wait(random.below(120).into());
            let before = format!("{:?}", tab.screen());
            if !tab.key_up_after(random.below(60).into(), up) {
                assert_eq!(format!("{:?}", tab.screen()), before, "{attributes}");
                spared += 1;
            }
        }
        assert!(spared > 40, "{attributes}: {spared}");
    }
}
