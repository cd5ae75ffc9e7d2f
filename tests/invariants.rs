//! Seeded random play keeps the engine's invariants, however time is sliced.

use brickfall::engine::{Action, Game, Handling, Mode, Phase, Rules, Setup, SplitMix64};
use wasm_bindgen_test::wasm_bindgen_test;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn random_setup(rules: &'static Rules, random: &mut SplitMix64) -> Setup {
    let mut setup = Setup::new(rules, random.next_u64() >> 11);
    let mut pick = |bound| random.below(bound) as usize;
    setup.handling = Handling {
        das: [0, 40, 167][pick(3)],
        arr: [0, 1, 33][pick(3)],
        soft_drop_factor: [None, Some(2), Some(40)][pick(3)],
    };
    if rules.check_mode(Mode::Sprint).is_ok() {
        setup.mode = [
            Mode::Marathon(1 + pick(20) as u8),
            Mode::Sprint,
            Mode::Ultra,
            Mode::Dig(18),
            Mode::Practice,
        ][pick(5)];
    }
    // Rows that lack only the middle make random play clear lines.
    let row: String = (0..rules.width())
        .map(|x| {
            if x.abs_diff(rules.width() / 2) <= 1 {
                '.'
            } else {
                'G'
            }
        })
        .collect();
    setup.board = rules.parse_board(&vec![row.as_str(); pick(8)]).unwrap();
    setup
}

fn random_input(game: &mut Game, random: &mut SplitMix64, time: u64) {
    let action = Action::ALL[random.below(9) as usize];
    if random.below(2) == 0 {
        game.press(action, time)
    } else {
        game.release(action, time)
    }
}

fn bricks(game: &Game) -> usize {
    game.board()
        .rows()
        .concat()
        .matches(|cell| cell != '.')
        .count()
}

#[wasm_bindgen_test(unsupported = test)]
fn the_frame_rate_never_changes_the_game() {
    let mut random = SplitMix64::new(1);
    for rules in Rules::ALL.repeat(20) {
        let (setup, inputs) = (random_setup(rules, &mut random), random.next_u64());
        let play = |hertz: u64| {
            let (mut game, mut random) = (Game::new(&setup).unwrap(), SplitMix64::new(inputs));
            let (mut time, mut frame, mut events) = (0, 0, Vec::new());
            for _ in 0..200 {
                time += u64::from(random.below(150));
                while hertz > 0 && frame * 1000 / hertz < time {
                    events.extend(game.advance(frame * 1000 / hertz));
                    frame += 1;
                }
                random_input(&mut game, &mut random, time);
            }
            events.extend(game.advance(time));
            (game, events)
        };
        for hertz in [30, 60, 144, 240] {
            assert_eq!(play(hertz), play(0), "{hertz} Hz, {setup:?}");
        }
    }
}

fn check(game: &Game, setup: &Setup, start_bricks: usize) {
    let (rules, board) = (game.rules(), game.board());
    assert!(
        game.piece()
            .is_none_or(|piece| board.fits(rules.shape(piece)))
    );
    assert!(game.pieces() == 0 || (board.full_rows() != 0) == (game.phase() == Phase::Clearing));
    assert!(game.next_change().is_none_or(|due| due > game.time()));
    if !matches!(setup.mode, Mode::Dig(_)) {
        let cleared = game.lines() as usize * usize::from(rules.width());
        assert_eq!(
            bricks(game) + cleared,
            start_bricks + 4 * game.pieces() as usize
        );
    }
}

/// Plays `inputs` random inputs, restarting at game over, and folds every final state into one number.
fn digest(rules: &'static Rules, inputs: u32) -> u64 {
    let mut random = SplitMix64::new(2);
    let (mut digest, mut played) = (0, 0);
    while played < inputs {
        let setup = random_setup(rules, &mut random);
        let mut game = Game::new(&setup).unwrap();
        let start_bricks = bricks(&game);
        while game.outcome().is_none() && played < inputs {
            let (score, time) = (game.score(), game.time() + u64::from(random.below(120)));
            random_input(&mut game, &mut random, time);
            played += 1;
            assert!(game.score() >= score);
            if game.advance(time).count() > 0 || played % 16 == 0 {
                check(&game, &setup, start_bricks);
            }
        }
        let cells = game
            .board()
            .rows()
            .concat()
            .into_bytes()
            .into_iter()
            .map(u64::from);
        for value in cells.chain([game.score(), game.time(), game.lines().into()]) {
            digest = SplitMix64::new(digest ^ value).next_u64();
        }
    }
    digest
}

/// The digests are pinned, so every target that passes ends in the same states.
#[wasm_bindgen_test(unsupported = test)]
fn a_million_inputs_keep_the_invariants_and_end_the_same_everywhere() {
    assert_eq!(
        Rules::ALL.map(|rules| digest(rules, 1_000_000)),
        [
            17171551462821285513,
            16430909442213496302,
            12973184206077324838
        ]
    );
}
