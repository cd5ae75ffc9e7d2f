//! Which of the page and the canvases a frame is for, and when the page is left alone.

use crate::harness::Tab;
use brickfall::engine::SplitMix64;
use brickfall::internals::Pacing;

/// The canvases of one player, and of both.
const OWN: usize = 3;
const ALL: usize = 6;

fn calm_match(opponent: &str) -> (Tab, Pacing) {
    let mut tab = Tab::open("mode=versus seed=4");
    tab.app.platform_mut().reduced_motion = true;
    tab.click(opponent);
    tab.keys("_");
    tab.wait(1800);
    (tab, Pacing::default())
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
        assert_eq!(pacing.begin_frame(tab.app.scene()), ALL);
        assert!(pacing.page_is_due());
        // Nothing keeps it waiting for a second frame.
        tab.keys("_");
        pacing.hold_page();
        assert!(!pacing.holds_page(tab.app.scene()));
        assert_eq!(pacing.begin_frame(tab.app.scene()), beside_words);
        assert_eq!(pacing.begin_frame(tab.app.scene()), ALL);
    }
}

#[test]
fn the_players_own_canvases_share_the_words_frame_only_if_their_piece_has_changed() {
    for (keys, beside_words) in [("", 0), ("<", OWN), ("^", OWN), ("C", OWN), ("_", OWN)] {
        let (mut tab, pacing) = calm_match("Pebble");
        tab.keys("_");
        assert!(pacing.holds_page(tab.app.scene()));
        pacing.begin_frame(tab.app.scene());
        tab.keys(keys);
        assert!(!pacing.holds_page(tab.app.scene()));
        assert_eq!(pacing.begin_frame(tab.app.scene()), beside_words, "{keys}");
        assert_eq!(pacing.begin_frame(tab.app.scene()), ALL);
    }
}

#[test]
fn words_that_have_had_their_frame_delay_no_canvas() {
    let (mut tab, pacing) = calm_match("Pebble");
    pacing.hold_page();
    pacing.begin_frame(tab.app.scene());
    assert!(!pacing.holds_page(tab.app.scene()));
    tab.wait(17);
    assert_eq!(pacing.begin_frame(tab.app.scene()), ALL);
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
        assert!(!pacing.holds_page(tab.app.scene()));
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
