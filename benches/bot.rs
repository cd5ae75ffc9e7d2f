//! The bot's figures: `cargo bench --profile fast --bench bot [-- PART...]`.
//!
//! The parts are `modern`, `survival`, `goals` and `levels`. All but the speeds repeat exactly.

#[path = "../examples/arena/mod.rs"]
mod arena;

use arena::clock::Clock;
use arena::duel;
use arena::player::Player;
use arena::solo::{Solo, Tally};
use brickfall::Strength;
use brickfall::engine::{ARCADE, CLASSIC, MODERN, Mode};

const NODES: u32 = 25_000;
const GAMES: u64 = 10;
const DUELS: u64 = 40;
const LONGEST_DUEL: u64 = 20 * 60_000;

const PARTS: [(&str, fn()); 4] = [
    ("modern", modern),
    ("survival", survival),
    ("goals", goals),
    ("levels", levels),
];

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this program too, without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let chosen: Vec<_> = arguments
        .iter()
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    if let Some(unknown) = chosen
        .iter()
        .find(|&&name| PARTS.iter().all(|part| part.0 != name))
    {
        eprintln!("There is no part {unknown}: choose from modern, survival, goals and levels.");
        std::process::exit(2);
    }
    for (name, run) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|&part| part == name) {
            run();
        }
    }
}

/// Plays the games, and prints the figures that all parts share after those of `describe`.
fn report(name: &str, solo: Solo, describe: fn(&Tally) -> String) {
    let clock = Clock::own();
    let tally = solo.play(1..=GAMES);
    println!(
        "{name}: {}; {} games, {} pieces, {} top-outs, highest stack {}, {:.2} million nodes a second",
        describe(&tally),
        tally.games,
        tally.pieces,
        tally.top_outs,
        tally.highest,
        tally.nodes as f64 / clock.elapsed().as_secs_f64() / 1e6,
    );
}

fn modern() {
    let solo = Solo::new(&MODERN, Mode::Marathon(1), NODES, 500);
    report("Modern", solo, |tally| {
        format!("{:.3} lines sent a piece", tally.per_piece(tally.attack))
    });
}

fn survival() {
    for (name, rules) in [("Classic", &CLASSIC), ("Arcade", &ARCADE)] {
        let solo = Solo::new(rules, Mode::Marathon(1), NODES, 10_000);
        report(name, solo, |tally| {
            let points = tally.score as f64 / f64::from(tally.lines);
            let quads = 400 * tally.quads / tally.lines;
            format!("{points:.1} points a line, {quads}% of lines in quads")
        });
    }
}

fn goals() {
    for (name, mode) in [("Sprint", Mode::Sprint), ("Dig 100", Mode::Dig(100))] {
        report(name, Solo::new(&MODERN, mode, NODES, 2000), |tally| {
            let pieces = f64::from(tally.pieces) / f64::from(tally.games);
            format!("{pieces:.1} pieces a game")
        });
    }
}

fn levels() {
    let level = |number: usize| {
        let player = Player::level(Strength::LEVELS[number - 1]);
        (format!("Level {number}"), player)
    };
    for number in [1, 2] {
        contest([
            ("A model beginner".into(), Player::beginner()),
            level(number),
        ]);
    }
    for number in 2..=Strength::LEVELS.len() {
        contest([level(number), level(number - 1)]);
    }
}

fn contest([(name, player), (rival_name, rival)]: [(String, Player); 2]) {
    let (mut wins, mut time, mut attack) = ([0; 2], 0, [0; 2]);
    for seed in 1..=DUELS {
        let duel = duel::between([player, rival], seed, LONGEST_DUEL);
        if let Some(side) = duel.winner() {
            wins[side] += 1;
        }
        time += duel.games[0].time();
        attack = [0, 1].map(|side| attack[side] + duel.attack[side]);
    }
    let rates = attack.map(|rows| f64::from(rows) * 60_000.0 / time as f64);
    println!(
        "{name} against {}: {} wins to {} in {DUELS} games of {} s, {:.0} lines a minute to {:.0}",
        rival_name.to_lowercase(),
        wins[0],
        wins[1],
        time / DUELS / 1000,
        rates[0],
        rates[1],
    );
}
