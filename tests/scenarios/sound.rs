//! What is heard and felt: the effects of each moment, the music, and vibration.

use crate::games::{playing, staged, under_way};
use crate::harness::Tab;
use brickfall::engine::{Action, Mode};
use brickfall::internals::{Mix, Seat, Signal, Sound};

/// `rows` of a slot that O pieces fill, over a floor that stays.
fn slot(rows: usize) -> Vec<&'static str> {
    [vec!["GGGG..GGGG"; rows], vec!["GG.GGGGGGG"]].concat()
}

/// The names of the sounds since the last call.
fn heard(tab: &mut Tab) -> String {
    let names: Vec<_> = tab.sounds().into_iter().map(Sound::name).collect();
    tab.signals.clear();
    names.join(" ")
}

fn pitches(tab: &Tab, name: &str) -> Vec<i8> {
    let pitch = |sound| match sound {
        Sound::Effect(effect) if effect.name == name => Some(effect.semitones),
        _ => None,
    };
    tab.sounds().into_iter().filter_map(pitch).collect()
}

/// The seat and size of each vibration.
fn felt(tab: &Tab) -> Vec<(Seat, u8)> {
    let vibration = |signal: &Signal| match signal {
        Signal::Vibrate(vibration) => Some((vibration.seat, vibration.size)),
        _ => None,
    };
    tab.signals.iter().filter_map(vibration).collect()
}

fn mix(tab: &Tab) -> Mix {
    tab.app.scene().mix()
}

fn friends() -> Tab {
    let mut tab = Tab::open("mode=versus seed=4");
    tab.click("Friend");
    tab.keys("_");
    tab.wait(1800);
    tab.signals.clear();
    tab
}

#[test]
fn a_race_counts_down_and_says_go() {
    let mut tab = Tab::open("mode=sprint");
    tab.keys("_");
    tab.wait(1900);
    assert_eq!(heard(&mut tab), "count count count go");
}

#[test]
fn a_piece_is_heard_to_turn_to_be_held_and_to_land() {
    let mut tab = playing(Mode::Marathon(20), "TTTT", &[]);
    tab.keys("< X C _");
    assert_eq!(heard(&mut tab), "rotate hold drop");
    tab.wait_until(|tab| tab.game().pieces() == 2);
    assert_eq!(heard(&mut tab), "lock");
}

#[test]
fn each_feat_of_a_clear_adds_a_layer() {
    let mut tab = playing(Mode::Marathon(1), "OO", &["GGGG..GGGG"; 4]);
    tab.keys("_");
    assert_eq!(heard(&mut tab), "clear drop double");
    tab.keys("_");
    assert_eq!(heard(&mut tab), "clear drop double combo perfect");
}

#[test]
fn a_combo_climbs_at_every_step() {
    let mut tab = playing(Mode::Practice, "OOOOOOOO", &slot(16));
    tab.keys("_ _ _ _ _ _ _ _");
    assert_eq!(pitches(&tab, "combo"), [-12, -10, -7, -5, -3, 0, 2]);
}

#[test]
fn back_to_back_rings_once_for_each_link() {
    let mut tab = playing(Mode::Practice, "IIII", &["GGGG.GGGGG"; 17]);
    for links in 0..4 {
        tab.keys("Z _");
        assert_eq!(heard(&mut tab).matches("chain").count(), links);
    }
}

#[test]
fn classic_and_arcade_add_only_danger_and_the_end_to_their_two_sounds() {
    for (rules, piece) in [("classic", "harbour"), ("arcade", "funfair")] {
        let mut tab = Tab::open(&format!("rules={rules} seed=1"));
        tab.keys("_");
        assert_eq!(mix(&tab).piece, piece);
        tab.wait_until(|tab| tab.phase() == "over");
        assert_eq!(heard(&mut tab), "danger over", "{rules}");
    }
}

#[test]
fn the_music_moves_on_with_the_level() {
    let pieces =
        [1, 4, 7, 10, 20].map(|level| mix(&playing(Mode::Marathon(level), "O", &[])).piece);
    assert_eq!(pieces, ["valley", "dunes", "aurora", "orbit", "orbit"]);

    let mut tab = playing(Mode::Marathon(3), "OOOOO", &slot(10));
    tab.keys("_ _ _ _");
    assert_eq!(mix(&tab).piece, "valley");
    tab.signals.clear();
    tab.keys("_");
    assert_eq!(mix(&tab).piece, "dunes");
    assert_eq!(heard(&mut tab), "clear drop double combo level");
}

#[test]
fn the_music_tightens_in_danger_and_relaxes_after() {
    let mut tab = playing(Mode::Marathon(1), "OOO", &slot(14));
    assert_eq!(mix(&tab).tempo, 100);
    tab.keys("< < < _");
    assert_eq!(
        (mix(&tab).tempo, heard(&mut tab)),
        (114, "drop danger".into())
    );
    tab.keys("_ _");
    assert_eq!(mix(&tab).tempo, 100);
}

#[test]
fn the_last_seconds_climb_over_quicker_music_to_the_finish() {
    let mut tab = under_way("mode=ultra seed=1", 0);
    // Left to itself, the stack would top out first.
    for shift in ["< < < <", "> > > >"].repeat(3) {
        tab.wait(15_000);
        tab.keys(shift);
    }
    tab.wait(19_000);
    assert_eq!(mix(&tab).tempo, 100);
    tab.wait(2000);
    assert_eq!(mix(&tab).tempo, 107);
    tab.wait(9000);
    let ticks = pitches(&tab, "closing");
    assert!(
        ticks.len() == 10 && ticks.is_sorted_by(|a, b| a < b),
        "{ticks:?}"
    );
    assert!(heard(&mut tab).contains("closing finished"));
}

#[test]
fn friends_hear_and_feel_their_own_side() {
    let mut tab = friends();
    tab.keys("_ Enter");
    assert_eq!(felt(&tab), [(Seat::Left, 1), (Seat::Right, 1)]);
    let pans = |tab: &Tab| -> Vec<_> {
        let pan = |sound| match sound {
            Sound::Effect(effect) => Some((effect.name, mix(tab).pan(effect.name, effect.seat)?)),
            _ => None,
        };
        tab.sounds().into_iter().filter_map(pan).collect()
    };
    assert_eq!(pans(&tab), [("drop", -55), ("drop", 55)]);
    tab.top_out();
    assert!(
        pans(&tab).ends_with(&[("drop", -55), ("won", 55)]),
        "{:?}",
        pans(&tab)
    );
}

#[test]
fn vibration_follows_its_switch_and_the_effects() {
    let sizes = ["Full", "Calm", "None", "Vibration"].map(|choice| {
        let mut tab = playing(Mode::Practice, "OO", &["GGGG..GGGG"; 4]);
        tab.click(&format!("Menu > {choice} > Close"));
        if tab.phase() == "paused" {
            tab.keys("P");
        }
        tab.keys("_ _");
        assert_eq!(tab.game().lines(), 4);
        felt(&tab)
            .into_iter()
            .map(|(_, size)| size)
            .collect::<Vec<_>>()
    });
    assert_eq!(sizes, [vec![3, 10], vec![10], vec![], vec![]]);
}

#[test]
fn a_replay_is_heard_and_not_felt_and_a_demo_is_neither() {
    let mut recorder = staged(Mode::Marathon(1), "OO", &slot(2));
    recorder.press(Action::HardDrop, 500);
    recorder.advance(1000);
    let mut tab = Tab::open("");
    tab.paste(&recorder.replay().unwrap());
    tab.keys("_");
    tab.wait(1000);
    assert_eq!(
        (felt(&tab), heard(&mut tab)),
        (vec![], "clear drop double".into())
    );

    let mut tab = Tab::open("rules=modern autoplay");
    tab.wait_until(|tab| tab.game().lines() > 0);
    assert_eq!((felt(&tab), heard(&mut tab)), (vec![], String::new()));
}
