//! A native program that clears a row, and prints the score.

use brickfall::engine::{Action, Game, Kind, Rules, Setup, SetupError};

fn main() -> Result<(), SetupError> {
    let mut setup = Setup::new(Rules::named("arcade")?, 7);
    setup.queue = Kind::parse_all("I")?;
    setup.board = setup.rules.parse_board(&["GGG....GGG"])?;
    let mut game = Game::new(&setup)?;
    game.press(Action::HardDrop, 12);
    game.advance(1000);
    println!("{}", game.score());
    Ok(())
}
