//! Plays our bot against any program that speaks TBP, at equal thinking time, and prints wins and speeds:
//!
//! ```sh
//! cargo run --profile fast --example tbp_match -- [--games N] [--millis N] PROGRAM [ARGUMENT...]
//! ```

#[cfg(not(target_arch = "wasm32"))]
mod arena;
#[cfg(not(target_arch = "wasm32"))]
mod tbp;

use std::process::ExitCode;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

#[cfg(not(target_arch = "wasm32"))]
fn run(mut arguments: &[String]) -> Fallible<()> {
    const USAGE: &str = "Usage: tbp_match [--games N] [--millis N] PROGRAM [ARGUMENT...]";
    let (mut games, mut millis) = (100, 5);
    let (program, arguments) = loop {
        let (setting, number, rest): (&mut u32, _, _) = match arguments {
            [flag, number, rest @ ..] if flag == "--games" => (&mut games, number, rest),
            [flag, number, rest @ ..] if flag == "--millis" => (&mut millis, number, rest),
            [program, rest @ ..] if !program.starts_with('-') => break (program, rest),
            _ => return Err(USAGE.into()),
        };
        *setting = number
            .parse()
            .ok()
            .filter(|&number| number > 0)
            .ok_or(USAGE)?;
        arguments = rest;
    };

    let time = std::time::Duration::from_millis(millis.into());
    let mut contest = tbp::contest::Contest::new(program, arguments, time)?;
    let names = ["Brickfall".to_owned(), contest.guest.process.name.clone()];
    for game in 1..=games {
        let winner = contest.play(game.into())?;
        println!(
            "Game {game}: {}",
            winner.map_or("drawn", |side| &names[side])
        );
    }
    for (name, side) in names.iter().zip(&contest.sides) {
        let (pieces, seconds) = (f64::from(side.pieces), side.thought.as_secs_f64());
        println!(
            "{name}: {} wins of {games}, {} pieces, {:.3} lines a piece, {:.2} ms a move, {:.2} million nodes a second",
            side.wins,
            side.pieces,
            f64::from(side.attack) / pieces,
            1000.0 * seconds / pieces,
            side.nodes as f64 / seconds / 1e6,
        );
    }
    println!(
        "First choices of {} that could not be played: {}",
        names[1], contest.guest.refused
    );
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn run(_: &[String]) -> Fallible<()> {
    Err("This target cannot start another program.".into())
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if let Err(error) = run(&arguments) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
