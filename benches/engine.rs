//! Pieces a second, beside the falling-tetromino-engine crate: `cargo bench --profile fast --bench engine`.
//!
//! Both engines get the same taps: for each piece 0 to 3 turns, 0 to 5 shifts and a hard drop, restarting at game over.
//! Both have SRS, a 7-bag, five previews and no delay between pieces, and both report their events.

/// The peer is a dependency for native targets alone.
#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    // `cargo test --all-targets` runs this program too, without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        native::compare();
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use brickfall::engine::{Action, Game, MODERN, Millis, Setup, SplitMix64};
    use falling_tetromino_engine as peer;
    use std::hint::black_box;
    use std::time::{Duration, Instant};

    const PIECES: u32 = 100_000;
    /// The engines take turns, so that a busy machine slows both alike.
    const ROUNDS: usize = 21;
    /// From a press to its release, and from that to the next press.
    const STEP: Millis = 10;

    trait Engine {
        fn start(seed: u64) -> Self;
        /// Presses at `time` and releases a step later. Returns whether the game is still going.
        fn tap(&mut self, action: Action, time: Millis) -> bool;
        fn locked(&self) -> u32;
    }

    impl Engine for Game {
        fn start(seed: u64) -> Self {
            Game::new(&Setup::new(&MODERN, seed)).expect("the seed is in range")
        }

        fn tap(&mut self, action: Action, time: Millis) -> bool {
            self.press(action, time);
            self.release(action, time + STEP);
            self.advance(time + STEP)
                .for_each(|event| _ = black_box(event));
            self.outcome().is_none()
        }

        fn locked(&self) -> u32 {
            self.pieces()
        }
    }

    impl Engine for peer::Game {
        fn start(seed: u64) -> Self {
            peer::Game::builder()
                .seed(seed)
                .rotation_system(peer::MiscPceRots::Super)
                .tetromino_generator(peer::MiscTetGens::bag())
                .generate_piece_preview(MODERN.previews())
                .spawn_delay(Duration::ZERO)
                .line_clear_duration(Duration::ZERO)
                .build()
        }

        fn tap(&mut self, action: Action, time: Millis) -> bool {
            let button = match action {
                Action::Left => peer::Button::MoveLeft,
                Action::Right => peer::Button::MoveRight,
                Action::RotateCw => peer::Button::RotateRight,
                _ => peer::Button::DropHard,
            };
            for (time, input) in [
                (time, peer::Input::Activate(button)),
                (time + STEP, peer::Input::Deactivate(button)),
            ] {
                _ = black_box(self.update(Duration::from_millis(time), Some(input)));
            }
            !self.has_ended()
        }

        fn locked(&self) -> u32 {
            self.state().pieces_locked.iter().sum()
        }
    }

    fn workload() -> Vec<Action> {
        let (mut random, mut taps) = (SplitMix64::new(1), Vec::new());
        for _ in 0..PIECES {
            let side = [Action::Left, Action::Right][random.below(2) as usize];
            taps.extend((0..random.below(4)).map(|_| Action::RotateCw));
            taps.extend((0..random.below(6)).map(|_| side));
            taps.push(Action::HardDrop);
        }
        taps
    }

    struct Round {
        /// By the engine's own count, to show that the taps did their work.
        locked: u32,
        games: u64,
        seconds: f64,
    }

    fn play<E: Engine>(taps: &[Action]) -> Round {
        let start = Instant::now();
        let (mut engine, mut time, mut locked, mut games) = (E::start(0), 0, 0, 1);
        for &action in taps {
            time += 2 * STEP;
            if !engine.tap(action, time) {
                locked += engine.locked();
                (engine, time, games) = (E::start(games), 0, games + 1);
            }
        }
        Round {
            locked: locked + engine.locked(),
            games,
            seconds: start.elapsed().as_secs_f64(),
        }
    }

    /// Prints the median round, and gives its pieces a second.
    fn report(name: &str, mut rounds: Vec<Round>) -> f64 {
        rounds.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let Round {
            locked,
            games,
            seconds,
        } = rounds[ROUNDS / 2];
        let rate = f64::from(PIECES) / seconds;
        println!(
            "{name}: {rate:.0} pieces a second ({locked} of {PIECES} locked in {games} games, median of {ROUNDS} rounds)"
        );
        rate
    }

    pub fn compare() {
        let taps = workload();
        let (ours, theirs) = (0..ROUNDS)
            .map(|_| (play::<Game>(&taps), play::<peer::Game>(&taps)))
            .unzip();
        let ratio = report("Brickfall", ours) / report("falling-tetromino-engine 12.0.0", theirs);
        println!("Brickfall is {ratio:.2} times as fast");
    }
}
