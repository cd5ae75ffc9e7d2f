//! A program written against the whole public API of release 0.1.0. If it stops compiling or passing, so would
//! someone else's.
//!
//! This file is frozen. A later release adds a file beside it for what is new, and never edits this one. For that
//! reason it shares no code with the other suites.

#![allow(deprecated, reason = "a deprecated item must still work")]

use brickfall::engine::{
    ARCADE, Action, Board, Brick, CLASSIC, Event, EventKind, Game, Handling, Kind, Lock, MAX_WHOLE,
    MODERN, Millis, Mode, Outcome, Phase, Piece, Rules, Setup, SetupError, Shape, Spin, SplitMix64,
};
use brickfall::{Recorder, Unreadable};
use std::error::Error;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::vec::Drain;
use wasm_bindgen_test::wasm_bindgen_test;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Compiles only if each expression has its type.
macro_rules! typed {
    ($($value:expr => $type:ty;)*) => { $(let _: $type = $value;)* };
}

type Checked<T> = Result<T, SetupError>;

fn setup(rules: &'static Rules, queue: &str, board: &[&str]) -> Setup {
    let mut setup = Setup::new(rules, 7);
    setup.queue = Kind::parse_all(queue).unwrap();
    setup.board = rules.parse_board(board).unwrap();
    setup
}

/// The option that an error says is out of range.
fn out_of_range<T: Debug>(result: Checked<T>) -> &'static str {
    match result {
        Err(SetupError::Range { name, allowed }) => {
            typed! { allowed => &'static str; }
            assert!(!allowed.is_empty());
            name
        }
        other => panic!("{other:?}"),
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_type_keeps_its_traits() {
    fn plain<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn cloned<T: Clone>() {}
    fn copied<T: Copy>() {}
    fn compared<T: Eq>() {}
    fn error<T: Error>() {}
    macro_rules! implement {
        ($($type:ty: $($bound:ident)*;)*) => { $(plain::<$type>(); $($bound::<$type>();)*)* };
    }
    implement! {
        Action: copied compared;
        Board: cloned compared;
        Brick: copied compared;
        Event: copied compared;
        EventKind: copied compared;
        Game: cloned compared;
        Handling: copied compared;
        Kind: copied compared;
        Lock: copied compared;
        Mode: copied compared;
        Outcome: copied compared;
        Phase: copied compared;
        Piece: copied compared;
        Recorder: cloned;
        Rules: compared;
        Setup: cloned compared;
        SetupError: cloned compared error;
        Shape: copied compared;
        Spin: copied compared;
        SplitMix64: cloned compared;
        Unreadable: copied compared error;
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn constants() {
    const TIMES: [u64; 2] = [MAX_WHOLE, Mode::ULTRA_TIME];
    const TIMINGS: [u16; 2] = [Handling::MAX_DAS, Handling::MAX_ARR];
    const SMALL: [u8; 3] = [Handling::MIN_FACTOR, Handling::MAX_FACTOR, Mode::MAX_LEVEL];
    const OTHERS: (u32, [u8; 3], usize) = (Mode::SPRINT_LINES, Mode::DIG_ROWS, Setup::MAX_QUEUE);
    typed! { 0_u64 => Millis; }
    assert_eq!(TIMES, [9_007_199_254_740_991, 120_000]);
    assert_eq!(TIMINGS, [500, 200]);
    assert_eq!(SMALL, [2, 40, 20]);
    assert_eq!(OTHERS, (40, [10, 18, 100], 100_000));
}

#[wasm_bindgen_test(unsupported = test)]
fn actions() {
    typed! {
        Action::ALL => [Action; 9];
        Action::named => fn(&str) -> Checked<Action>;
        Action::name => fn(Action) -> &'static str;
        Action::repeats => fn(Action) -> bool;
        Action::quarter_turns => fn(Action) -> Option<u8>;
    }
    for (place, action) in Action::ALL.into_iter().enumerate() {
        let (number, name, repeats, turns) = match action {
            Action::Left => (0, "left", true, None),
            Action::Right => (1, "right", true, None),
            Action::SoftDrop => (2, "softDrop", true, None),
            Action::SonicDrop => (3, "sonicDrop", false, None),
            Action::HardDrop => (4, "hardDrop", false, None),
            Action::RotateCw => (5, "rotateCw", false, Some(1)),
            Action::RotateCcw => (6, "rotateCcw", false, Some(3)),
            Action::Rotate180 => (7, "rotate180", false, Some(2)),
            Action::Hold => (8, "hold", false, None),
        };
        assert_eq!((place, action as usize), (number, number));
        assert_eq!((action.name(), Action::named(name)), (name, Ok(action)));
        assert_eq!((action.repeats(), action.quarter_turns()), (repeats, turns));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn kinds_and_bricks() {
    typed! {
        Kind::ALL => [Kind; 7];
        Kind::letter => fn(Kind) -> char;
        Kind::from_letter => fn(char) -> Option<Kind>;
        Kind::parse_all => fn(&str) -> Checked<Vec<Kind>>;
        Brick::Piece => fn(Kind) -> Brick;
        Brick::letter => fn(Brick) -> char;
    }
    for (place, kind) in Kind::ALL.into_iter().enumerate() {
        let (number, letter) = match kind {
            Kind::I => (0, 'I'),
            Kind::O => (1, 'O'),
            Kind::T => (2, 'T'),
            Kind::S => (3, 'S'),
            Kind::Z => (4, 'Z'),
            Kind::J => (5, 'J'),
            Kind::L => (6, 'L'),
        };
        assert_eq!((place, kind as usize), (number, number));
        assert_eq!(
            (kind.letter(), Kind::from_letter(letter)),
            (letter, Some(kind))
        );
    }
    assert_eq!(Kind::from_letter('G'), None);
    assert_eq!(Kind::parse_all("TI"), Ok(vec![Kind::T, Kind::I]));
    for brick in [Brick::Piece(Kind::S), Brick::Garbage] {
        let letter = match brick {
            Brick::Piece(kind) => kind.letter(),
            Brick::Garbage => 'G',
        };
        assert_eq!(brick.letter(), letter);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn spins_outcomes_and_phases() {
    typed! {
        Spin::name => fn(Spin) -> &'static str;
        Outcome::name => fn(Outcome) -> &'static str;
        Phase::Over => fn(Outcome) -> Phase;
        Phase::name => fn(Phase) -> &'static str;
    }
    for spin in [Spin::None, Spin::Mini, Spin::Full] {
        let expected = match spin {
            Spin::None => (0, "none"),
            Spin::Mini => (1, "mini"),
            Spin::Full => (2, "full"),
        };
        assert_eq!((spin as u8, spin.name()), expected);
    }
    for outcome in [Outcome::Finished, Outcome::ToppedOut] {
        let expected = match outcome {
            Outcome::Finished => (0, "finished"),
            Outcome::ToppedOut => (1, "toppedOut"),
        };
        assert_eq!((outcome as u8, outcome.name()), expected);
    }
    for phase in [
        Phase::Playing,
        Phase::Clearing,
        Phase::Over(Outcome::Finished),
    ] {
        let name = match phase {
            Phase::Playing => "playing",
            Phase::Clearing => "clearing",
            Phase::Over(Outcome::Finished | Outcome::ToppedOut) => "over",
        };
        assert_eq!(phase.name(), name);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn modes() {
    typed! {
        Mode::Marathon => fn(u8) -> Mode;
        Mode::Dig => fn(u8) -> Mode;
        Mode::named => fn(&str) -> Checked<Mode>;
        Mode::name => fn(Mode) -> &'static str;
        Mode::check => fn(Mode) -> Checked<Mode>;
    }
    for (mode, name) in [
        (Mode::Marathon(1), "marathon"),
        (Mode::Sprint, "sprint"),
        (Mode::Ultra, "ultra"),
        (Mode::Dig(10), "dig"),
        (Mode::Practice, "practice"),
    ] {
        assert_eq!(
            (mode.name(), Mode::named(name), mode.check()),
            (name, Ok(mode), Ok(mode))
        );
    }
    assert_eq!(Mode::Versus.name(), "versus");
    assert_eq!(out_of_range(Mode::Marathon(21).check()), "level");
    assert_eq!(out_of_range(Mode::Dig(0).check()), "digRows");
}

#[wasm_bindgen_test(unsupported = test)]
fn handling() {
    typed! {
        <Handling as Default>::default => fn() -> Handling;
        Handling::check => fn(Handling) -> Checked<Handling>;
    }
    let standard = Handling {
        das: 167_u16,
        arr: 33_u16,
        soft_drop_factor: Some(20_u8),
    };
    assert_eq!(
        (Handling::default(), standard.check()),
        (standard, Ok(standard))
    );
    let refused = [
        Handling {
            das: 501,
            ..standard
        },
        Handling {
            arr: 201,
            ..standard
        },
        Handling {
            soft_drop_factor: Some(1),
            ..standard
        },
    ];
    assert_eq!(
        refused.map(|handling| out_of_range(handling.check())),
        ["handling.das", "handling.arr", "handling.softDropFactor"]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn rule_sets() {
    typed! {
        Rules::ALL => [&'static Rules; 3];
        Rules::named => fn(&str) -> Checked<&'static Rules>;
        Rules::name => fn(&Rules) -> &'static str;
        Rules::width => fn(&Rules) -> u8;
        Rules::height => fn(&Rules) -> u8;
        Rules::visible_rows => fn(&Rules) -> u8;
        Rules::previews => fn(&Rules) -> usize;
        Rules::actions => fn(&Rules) -> &'static [Action];
        Rules::allows => fn(&Rules, Action) -> bool;
        Rules::has_levels => fn(&Rules) -> bool;
        Rules::check_mode => fn(&Rules, Mode) -> Checked<Mode>;
        Rules::spawn => fn(&Rules, Kind) -> Piece;
        Rules::shape => fn(&Rules, Piece) -> Shape;
        Rules::empty_board => fn(&Rules) -> Board;
        Rules::parse_board => fn(&Rules, &[&str]) -> Checked<Board>;
    }
    static EACH: [&Rules; 3] = [&CLASSIC, &ARCADE, &MODERN];
    assert_eq!(Rules::ALL, EACH);
    assert_ne!(CLASSIC, ARCADE);
    assert_eq!(EACH.map(Rules::name), ["classic", "arcade", "modern"]);
    assert_eq!(Rules::named("arcade"), Ok(&ARCADE));
    assert_eq!(EACH.map(Rules::width), [14, 10, 10]);
    assert_eq!(EACH.map(Rules::height), [18, 20, 40]);
    assert_eq!(EACH.map(Rules::visible_rows), [18, 20, 20]);
    assert_eq!(EACH.map(Rules::previews), [1, 1, 5]);
    assert_eq!(EACH.map(Rules::has_levels), [false, false, true]);
    assert_eq!(
        EACH.map(|rules| rules.allows(Action::HardDrop)),
        [false, true, true]
    );
    assert_eq!(
        EACH.map(|rules| rules.check_mode(Mode::Sprint).ok()),
        [None, None, Some(Mode::Sprint)]
    );
    assert_eq!(
        CLASSIC.actions(),
        [
            Action::Left,
            Action::Right,
            Action::RotateCw,
            Action::SonicDrop
        ]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn pieces_and_shapes() {
    /// `Shape::moved` is a `const fn`.
    const fn lowered(shape: Shape) -> Shape {
        shape.moved(0, -1)
    }
    let piece = Piece {
        kind: Kind::T,
        turns: 0_u8,
        x: 3_i8,
        y: 21_i8,
    };
    assert_eq!(MODERN.spawn(Kind::T), piece);
    assert_eq!(
        piece.moved(2, -5),
        Piece {
            x: 5,
            y: 16,
            ..piece
        }
    );

    let mut shape = MODERN.shape(piece);
    let Shape {
        left,
        bottom,
        width,
        height,
        ..
    } = shape;
    typed! {
        Piece::moved => fn(Piece, i8, i8) -> Piece;
        Shape::moved => fn(Shape, i8, i8) -> Shape;
        Shape::cells => fn(Shape) -> [(i8, i8); 4];
        [left, bottom, width, height] => [i8; 4];
    }
    assert_eq!([left, bottom, width, height], [3, 20, 3, 2]);
    assert_eq!(shape.cells(), [(3, 20), (4, 20), (5, 20), (4, 21)]);
    shape.left = 0;
    assert_eq!(lowered(shape), MODERN.shape(piece.moved(-3, -1)));
}

#[wasm_bindgen_test(unsupported = test)]
fn boards() {
    typed! {
        Board::width => fn(&Board) -> u8;
        Board::height => fn(&Board) -> u8;
        Board::stack_height => fn(&Board) -> u8;
        Board::get => fn(&Board, i8, i8) -> Option<Brick>;
        Board::set => fn(&mut Board, i8, i8, Option<Brick>);
        Board::rows => fn(&Board) -> Vec<String>;
        Board::fits => fn(&Board, Shape) -> bool;
        Board::room_below => fn(&Board, Shape) -> i8;
        Board::full_rows => fn(&Board) -> u64;
    }
    let mut board = ARCADE.parse_board(&["GGGGGGGGG.", "T........."]).unwrap();
    assert_ne!(board, ARCADE.empty_board());
    assert_eq!(
        (board.width(), board.height(), board.stack_height()),
        (10, 20, 2)
    );
    assert_eq!(
        [
            board.get(0, 0),
            board.get(0, 1),
            board.get(1, 0),
            board.get(-1, 0)
        ],
        [
            Some(Brick::Piece(Kind::T)),
            Some(Brick::Garbage),
            None,
            None
        ]
    );
    board.set(9, 1, Some(Brick::Piece(Kind::L)));
    assert_eq!(board.rows(), ["GGGGGGGGGL", "T........."]);
    assert_eq!(board.full_rows(), 0b10);
    let shape = ARCADE.shape(ARCADE.spawn(Kind::O));
    assert_eq!(board.room_below(shape), 16);
    assert_eq!(
        [-16, -17].map(|dy| board.fits(shape.moved(0, dy))),
        [true, false]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn the_generator() {
    typed! {
        SplitMix64::new => fn(u64) -> SplitMix64;
        SplitMix64::next_u64 => fn(&mut SplitMix64) -> u64;
        SplitMix64::below => fn(&mut SplitMix64, u32) -> u32;
    }
    let mut random = SplitMix64::new(1_234_567);
    assert_eq!(random.next_u64(), 6_457_827_717_110_365_317);
    assert_eq!(random.below(1000), 173);
    assert_ne!(random, SplitMix64::new(1_234_567));
}

#[wasm_bindgen_test(unsupported = test)]
fn setups() {
    let Setup {
        rules,
        mode,
        seed,
        queue,
        board,
        hold,
        handling,
        ..
    } = Setup::new(&MODERN, 7);
    assert_eq!(
        (rules, mode, seed, hold),
        (&MODERN, Mode::Marathon(1), 7, None)
    );
    assert_eq!(
        (queue.len(), &board, handling),
        (0, &MODERN.empty_board(), Handling::default())
    );
    typed! {
        Setup::new => fn(&'static Rules, u64) -> Setup;
        Setup::check_seed => fn(u64) -> Checked<u64>;
        (rules, mode, seed) => (&'static Rules, Mode, u64);
        (queue, board, hold, handling) => (Vec<Kind>, Board, Option<Kind>, Handling);
    }
    assert_eq!(Setup::check_seed(MAX_WHOLE), Ok(MAX_WHOLE));
    assert_eq!(out_of_range(Setup::check_seed(MAX_WHOLE + 1)), "seed");

    let mut setup = Setup::new(&CLASSIC, 0);
    setup.rules = &MODERN;
    assert_eq!(out_of_range(Game::new(&setup)), "board");
    setup.board = MODERN.empty_board();
    setup.mode = Mode::Dig(18);
    setup.seed = 7;
    setup.queue = vec![Kind::O, Kind::O];
    setup.hold = Some(Kind::Z);
    setup.handling.das = 90;
    let game = Game::new(&setup).unwrap();
    assert_eq!(
        (game.rules(), game.mode(), game.handling()),
        (&MODERN, Mode::Dig(18), setup.handling)
    );
    assert_eq!((game.hold(), game.rows_left()), (Some(Kind::Z), Some(18)));
    assert_eq!(
        game.next()
            .iter()
            .map(|kind| kind.letter())
            .collect::<String>(),
        "OTIZL"
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn setup_errors() {
    typed! {
        SetupError::Rules => fn(String) -> SetupError;
        SetupError::Mode => fn(String) -> SetupError;
        SetupError::Action => fn(String) -> SetupError;
    }
    let too_long = "I".repeat(Setup::MAX_QUEUE + 1);
    for (given, expected, mentioned) in [
        (
            Rules::named("nope").err(),
            SetupError::Rules("nope".into()),
            "nope",
        ),
        (
            Mode::named("nope").err(),
            SetupError::Mode("nope".into()),
            "nope",
        ),
        (
            Action::named("nope").err(),
            SetupError::Action("nope".into()),
            "nope",
        ),
        (
            Kind::parse_all("I?").err(),
            SetupError::PieceLetter('?'),
            "?",
        ),
        (
            Kind::parse_all(&too_long).err(),
            SetupError::QueueLength,
            "queue",
        ),
        (
            ARCADE.parse_board(&[".........?"]).err(),
            SetupError::CellLetter('?'),
            "?",
        ),
        (
            ARCADE.parse_board(&["..."]).err(),
            SetupError::BoardWidth {
                found: 3_usize,
                allowed: 10_u8,
            },
            "width",
        ),
        (
            ARCADE.parse_board(&[""; 21]).err(),
            SetupError::BoardHeight {
                found: 21_usize,
                allowed: 20_u8,
            },
            "height",
        ),
    ] {
        assert!(expected.to_string().contains(mentioned), "{expected}");
        assert_eq!(given, Some(expected));
    }
    let boxed: Box<dyn Error + Send + Sync> = SetupError::Range {
        name: "size",
        allowed: "small",
    }
    .into();
    assert!(
        ["size", "small"]
            .iter()
            .all(|word| boxed.to_string().contains(word))
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_is_read() {
    typed! {
        Game::new => fn(&Setup) -> Checked<Game>;
        Game::rules => fn(&Game) -> &'static Rules;
        Game::mode => fn(&Game) -> Mode;
        Game::handling => fn(&Game) -> Handling;
        Game::time => fn(&Game) -> Millis;
        Game::phase => fn(&Game) -> Phase;
        Game::outcome => fn(&Game) -> Option<Outcome>;
        Game::board => fn(&Game) -> &Board;
        Game::piece => fn(&Game) -> Option<Piece>;
        Game::ghost => fn(&Game) -> Option<Piece>;
        Game::next => fn(&Game) -> &[Kind];
        Game::hold => fn(&Game) -> Option<Kind>;
        Game::can_hold => fn(&Game) -> bool;
        Game::score => fn(&Game) -> u64;
        Game::lines => fn(&Game) -> u32;
        Game::pieces => fn(&Game) -> u32;
        Game::level => fn(&Game) -> u8;
        Game::rows_left => fn(&Game) -> Option<u32>;
        Game::waiting_garbage => fn(&Game) -> u32;
        Game::next_change => fn(&Game) -> Option<Millis>;
    }
    let mut game = Game::new(&setup(&ARCADE, "IOT", &["GGG....GGG"])).unwrap();
    let start = game.clone();
    let piece = ARCADE.spawn(Kind::I);
    assert_eq!(
        (game.piece(), game.ghost()),
        (Some(piece), Some(piece.moved(0, -18)))
    );
    assert_eq!(
        (game.next(), game.hold(), game.can_hold()),
        (&[Kind::O][..], None, false)
    );
    assert_eq!(game.next_change(), Some(800));
    game.press(Action::HardDrop, 12);
    assert_ne!(game, start);
    assert_eq!(
        (game.time(), game.phase(), game.outcome()),
        (12, Phase::Playing, None)
    );
    assert_eq!(
        (game.score(), game.lines(), game.pieces(), game.level()),
        (100, 1, 1, 1)
    );
    assert_eq!(
        (game.board(), game.rows_left()),
        (&ARCADE.empty_board(), None)
    );
    game.advance(MAX_WHOLE);
    assert_eq!(game.phase(), Phase::Over(Outcome::ToppedOut));
    assert_eq!(
        (game.outcome(), game.piece(), game.next_change()),
        (Some(Outcome::ToppedOut), None, None)
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_is_driven() {
    typed! {
        Game::press => fn(&mut Game, Action, Millis);
        Game::release => fn(&mut Game, Action, Millis);
        Game::carry => fn(&mut Game, Action, Millis, Millis);
        Game::set_handling => fn(&mut Game, Handling, Millis) -> Checked<()>;
        Game::receive_garbage => fn(&mut Game, u8, Millis);
        Game::advance => fn(&mut Game, Millis) -> Drain<'_, Event>;
    }
    let column = |game: &Game| game.piece().unwrap().x;
    let mut game = Game::new(&setup(&MODERN, "T", &[])).unwrap();
    game.press(Action::Left, 10);
    game.release(Action::Left, 20);
    game.advance(500);
    assert_eq!(column(&game), 2);

    let sliding = Handling {
        das: 100,
        arr: 0,
        soft_drop_factor: None,
    };
    assert_eq!(game.set_handling(sliding, 500), Ok(()));
    assert_eq!(
        out_of_range(game.set_handling(
            Handling {
                das: 501,
                ..sliding
            },
            500
        )),
        "handling.das"
    );
    game.carry(Action::Right, 60, 500);
    game.advance(539);
    assert_eq!(column(&game), 2);
    game.advance(540);
    assert_eq!(column(&game), 7);

    game.receive_garbage(3, 600);
    assert_eq!(game.waiting_garbage(), 3);
    game.press(Action::HardDrop, 1100);
    assert_eq!(
        (game.waiting_garbage(), game.board().stack_height()),
        (0, 5)
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn events() {
    typed! {
        EventKind::Lock => fn(Lock) -> EventKind;
        EventKind::Clear => fn(u8) -> EventKind;
        EventKind::Level => fn(u8) -> EventKind;
        EventKind::Over => fn(Outcome) -> EventKind;
        Lock::rows => fn(&Lock) -> u8;
    }
    let mut game = Game::new(&setup(&MODERN, "OIII", &["GGGGG.GGGG"; 12])).unwrap();
    game.press(Action::Hold, 5);
    for time in [10, 20, 30] {
        game.press(Action::RotateCw, time);
        game.press(Action::HardDrop, time);
    }
    let events: Vec<Event> = game.advance(MAX_WHOLE).collect();
    for (time, kind) in [
        (5_u64, EventKind::Hold),
        (10, EventKind::Clear(4)),
        (30, EventKind::Level(2)),
    ] {
        assert!(events.contains(&Event { time, kind }), "{kind:?}");
    }
    let Event { time, kind } = *events.last().unwrap();
    assert_eq!(
        (time, kind),
        (game.time(), EventKind::Over(Outcome::ToppedOut))
    );

    let mut locks = events.iter().filter_map(|event| match event.kind {
        EventKind::Lock(lock) => Some(lock),
        _ => None,
    });
    let third = locks.nth(2).unwrap();
    let Lock {
        piece,
        hard_drop,
        full_rows,
        spin,
        back_to_back,
        combo,
        perfect,
        attack,
        sent,
        ..
    } = third;
    assert_eq!(
        piece,
        Piece {
            kind: Kind::I,
            turns: 1,
            x: 3,
            y: 3
        }
    );
    assert_eq!(
        (hard_drop, full_rows, third.rows()),
        (Some(17_u8), 0b1111_u64, 4)
    );
    assert_eq!(
        (spin, back_to_back, combo, perfect),
        (Spin::None, true, 2_u32, true)
    );
    assert_eq!((attack, sent), (10_u8, 10_u8));
}

/// Seed 7 of Modern, with a tap of Left at 100 ms and a hard drop at 250, run to 1,000.
const REPLAY: &str = "BFR10000031-3d-LMlSDmfOz2fq4P_53Tk5IQBiAA24de6a3a";

#[wasm_bindgen_test(unsupported = test)]
fn recorders() -> Result<(), Box<dyn Error>> {
    typed! {
        Recorder::new => fn(Setup) -> Checked<Recorder>;
        Recorder::game => fn(&Recorder) -> &Game;
        Recorder::press => fn(&mut Recorder, Action, Millis);
        Recorder::release => fn(&mut Recorder, Action, Millis);
        Recorder::advance => fn(&mut Recorder, Millis) -> Drain<'_, Event>;
        Recorder::replay => fn(&Recorder) -> Result<String, Unreadable>;
        Recorder::from_replay => fn(&str, Option<Millis>) -> Result<Recorder, Unreadable>;
    }
    let mut recorder = Recorder::new(Setup::new(&MODERN, 7))?;
    recorder.press(Action::Left, 100);
    recorder.release(Action::Left, 100);
    recorder.press(Action::HardDrop, 250);
    let times: Vec<_> = recorder.advance(1000).map(|event| event.time).collect();
    assert_eq!(times, [250]);
    assert_eq!(recorder.game().board().rows(), ["...T......", "..TTT....."]);
    for text in [REPLAY, &recorder.replay()?] {
        assert_eq!(Recorder::from_replay(text, None)?.game(), recorder.game());
    }
    let earlier = Recorder::from_replay(REPLAY, Some(200))?;
    assert_eq!((earlier.game().time(), earlier.game().pieces()), (200, 0));
    Ok(())
}

#[wasm_bindgen_test(unsupported = test)]
fn unreadable_replays() {
    let refusal = |text: &str| Recorder::from_replay(text, None).err();
    let (head, tail) = REPLAY.split_at(14);
    let (_, rest) = tail.split_at(1);
    assert_eq!(refusal("hello"), Some(Unreadable::Unknown));
    assert_eq!(refusal(head), Some(Unreadable::CutOff));
    assert_eq!(
        refusal(&format!("{head}A{rest}")),
        Some(Unreadable::Damaged)
    );
    for (why, mentioned) in [
        (Unreadable::Unknown, "not a replay"),
        (Unreadable::CutOff, "cut off"),
        (Unreadable::IllegalCharacter, "illegal character"),
        (Unreadable::Damaged, "damaged"),
        (Unreadable::Newer, "newer"),
        (Unreadable::TooLarge, "too large"),
    ] {
        assert!(why.to_string().contains(mentioned), "{why}");
    }
}
