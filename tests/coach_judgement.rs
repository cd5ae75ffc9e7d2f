//! The coach finds blunders, and leaves good play alone. `COACH_GAMES` sets the games in each contest.

mod coaching;

use brickfall::Recorder;
use brickfall::engine::{Action::*, MODERN, Mode, Rules};
use brickfall::jobs::{Mistake, Reason::*};
use coaching::*;

const PIECES: u32 = 60;
const BLUNDERS: [u32; 2] = [15, 40];
/// Not the size of any search of the coach's, so that the two do not agree merely by being the same.
const PLAYER_NODES: u32 = 10_000;

fn seeds() -> std::ops::Range<u64> {
    8000..8000 + std::env::var("COACH_GAMES").map_or(1, |games| games.parse().unwrap())
}

/// The bot's game, with a blunder at the first chance from each of the pieces `due`, and where those fell.
fn game(contest: (&'static Rules, Mode), seed: u64, due: &[u32]) -> (Recorder, Vec<u32>) {
    let (mut recorder, mut planted) = (start(contest, seed), Vec::new());
    for piece in 1..=PIECES {
        let game = recorder.game();
        let is_due = due.get(planted.len()).is_some_and(|&due| piece >= due);
        let choice = is_due
            .then(|| blunder(game))
            .flatten()
            .inspect(|_| planted.push(piece));
        let choice = choice.unwrap_or_else(|| bot_move(game, PLAYER_NODES));
        place(&mut recorder, &choice.actions);
    }
    assert_eq!(planted.len(), due.len());
    (recorder, planted)
}

#[test]
fn planted_blunders_are_ranked_first() {
    let mut missed = Vec::new();
    for contest in CONTESTS {
        for seed in seeds() {
            let (recorder, planted) = game(contest, seed, &BLUNDERS);
            let marks = review(&recorder).marks;
            let mut first: Vec<_> = marks
                .iter()
                .take(BLUNDERS.len())
                .map(|mark| mark.number)
                .collect();
            first.sort_unstable();
            if first != planted {
                missed.push((contest.0.name(), contest.1, seed, planted, first));
            }
        }
    }
    assert_eq!(missed, []);
}

#[test]
fn the_bots_own_games_have_almost_no_mistakes() {
    let counts = CONTESTS.map(|contest| {
        let marks: usize = seeds()
            .map(|seed| review(&game(contest, seed, &[]).0).marks.len())
            .sum();
        println!(
            "{} {}: {marks} marks in {} games",
            contest.0.name(),
            contest.1.name(),
            seeds().count()
        );
        marks
    });
    assert!(
        counts.iter().all(|&marks| marks <= seeds().count()),
        "{counts:?}"
    );
}

#[test]
fn the_same_plain_clears_pass_in_a_sprint_and_are_faulted_in_ultra() {
    let (mut in_sprint, mut in_ultra) = (0, 0);
    for seed in seeds() {
        let [mut sprint, mut ultra] =
            [Mode::Sprint, Mode::Ultra].map(|mode| start((&MODERN, mode), seed));
        for _ in 0..PIECES {
            let taps = bot_move(sprint.game(), PLAYER_NODES).actions;
            place(&mut sprint, &taps);
            place(&mut ultra, &taps);
        }
        assert_eq!(sprint.game().board(), ultra.game().board());
        in_sprint += review(&sprint).marks.len();
        in_ultra += review(&ultra).marks.len();
    }
    println!("Sprint play: {in_sprint} marks as Sprint, {in_ultra} as Ultra");
    assert!(in_sprint <= seeds().count() && in_ultra > in_sprint);
}

#[test]
fn a_tower_of_drops_shows_its_early_holes_as_well_as_its_end() {
    let (mut games, mut led_by_top_out) = (0, 0);
    // Dig starts half full, so its tower has no early part.
    for contest in CONTESTS
        .into_iter()
        .filter(|contest| contest.1 != Mode::Dig(100))
    {
        for seed in seeds() {
            let mut recorder = start(contest, seed);
            while recorder.game().outcome().is_none() {
                place(&mut recorder, &[SonicDrop, HardDrop]);
            }
            let (pieces, marks) = (recorder.game().pieces(), review(&recorder).marks);
            let found: Vec<_> = marks
                .iter()
                .map(|mark| (mark.number, mark.reason))
                .collect();
            let context = format!("{} {seed}, {pieces} pieces: {found:?}", contest.0.name());
            let is_early_hole = |mark: &Mistake| {
                mark.number <= pieces.div_ceil(2) && [CoversHole, BuriesGap].contains(&mark.reason)
            };
            assert!(marks.len() >= 4, "{context}");
            assert!(marks.iter().any(is_early_hole), "{context}");
            assert!(
                marks.iter().any(|mark| mark.number + 1 >= pieces),
                "{context}"
            );
            games += 1;
            led_by_top_out += u32::from(marks[0].reason == TopsOut);
        }
    }
    assert!(led_by_top_out <= games / 4, "{led_by_top_out} of {games}");
}
