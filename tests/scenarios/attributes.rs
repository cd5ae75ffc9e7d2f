//! The element's attributes.

use crate::games::blundered;
use crate::harness::Tab;
use brickfall::internals::Signal;

fn faulted(tab: &Tab) -> Vec<&str> {
    let faults = tab.signals.iter().filter_map(|signal| match signal {
        Signal::BadAttribute { name, .. } => Some(name.as_str()),
        _ => None,
    });
    faults.collect()
}

#[test]
fn rules_and_mode_choose_the_game() {
    for (attributes, rules, mode) in [
        ("", "classic", "marathon"),
        ("mode=marathon", "classic", "marathon"),
        ("rules=arcade", "arcade", "marathon"),
        ("rules=modern", "modern", "marathon"),
        ("mode=dig", "modern", "dig"),
        ("rules=modern mode=versus", "modern", "versus"),
    ] {
        let tab = Tab::open(attributes);
        assert_eq!(
            (
                tab.game().rules().name(),
                tab.game().mode().name(),
                faulted(&tab).len()
            ),
            (rules, mode, 0)
        );
    }
}

#[test]
fn a_bad_value_falls_back_to_the_default_and_the_host_is_told() {
    for name in [
        "rules", "mode", "seed", "lang", "storage", "replay", "fumen",
    ] {
        let tab = Tab::open(&format!("{name}=nonsense"));
        assert_eq!(faulted(&tab), [name]);
        assert_eq!(
            tab.read("mask"),
            "Brickfall | Press [Space] to start | More ways to play"
        );
    }
    assert_eq!(faulted(&Tab::open("rules=arcade mode=sprint")), ["mode"]);
}

#[test]
fn a_seed_deals_the_same_game_each_time() {
    let mut tab = Tab::open("rules=modern seed=7");
    let first = tab.game().clone();
    tab.keys("_ _ R");
    assert_eq!(*tab.game(), first);
}

#[test]
fn the_viewer_follows_its_attribute() {
    let mut tab = Tab::open("");
    tab.set_attribute("replay", Some(&blundered()));
    assert!(tab.can_use("Timeline"));
    tab.set_attribute("replay", None);
    assert_eq!(tab.phase(), "ready");
}
