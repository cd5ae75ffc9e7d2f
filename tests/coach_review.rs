//! What a review says is true of the game that it is about.

mod coaching;

use brickfall::Recorder;
use brickfall::bot::{Position, placements};
use brickfall::engine::{
    ARCADE, Action::*, CLASSIC, Game, Kind, MODERN, Mode, Outcome, Rules, Setup, SplitMix64,
};
use brickfall::jobs::{Mistake, Reason::*};
use coaching::*;

/// Shallow play, with one piece in five put anywhere. Gives the game as each piece arrived, and as it ended.
fn sloppy_game(contest: (&'static Rules, Mode), seed: u64) -> (Vec<Game>, Recorder) {
    let (mut recorder, mut random, mut arrivals) =
        (start(contest, seed), SplitMix64::new(seed), Vec::new());
    while let Some(position) = Position::of(recorder.game()).filter(|_| arrivals.len() < 30) {
        arrivals.push(recorder.game().clone());
        let choices = placements(&position);
        let any = position.route(choices[random.below(choices.len() as u32) as usize]);
        let choice = any
            .filter(|_| random.below(5) == 0)
            .unwrap_or_else(|| bot_move(recorder.game(), 100));
        place(&mut recorder, &choice.actions);
    }
    (arrivals, recorder)
}

fn heights(cells: &Cells) -> Vec<usize> {
    let height = |x: usize| cells.iter().rposition(|row| row[x]).map_or(0, |y| y + 1);
    (0..cells[0].len()).map(height).collect()
}

/// Checks a reason against the two boards, by other means than the coach's.
fn is_true(mark: &Mistake, game: &Game) -> bool {
    let before = with_piece(game, None);
    let [yours, best] = [mark.yours, mark.best].map(|piece| cleared(with_piece(game, Some(piece))));
    let rows = |after: &Cells| before.len() - after.len();
    let steps = |cells| -> usize {
        heights(cells)
            .windows(2)
            .map(|pair| pair[0].abs_diff(pair[1]))
            .sum()
    };
    let has_gap_under = |&(x, y): &(i8, i8)| {
        let placed = with_piece(game, Some(mark.yours));
        (0..y as usize).any(|y| !placed[y][x as usize])
    };
    let lies_over_a_gap = game
        .rules()
        .shape(mark.yours)
        .cells()
        .iter()
        .any(has_gap_under);
    let for_points = !matches!(game.mode(), Mode::Sprint | Mode::Dig(_));
    let for_spins = for_points && *game.rules() == MODERN;
    match mark.reason {
        CoversHole | BuriesGap => lies_over_a_gap,
        BlocksWell => for_points && lies_over_a_gap,
        MissedSpinDouble => for_spins && mark.best.kind == Kind::T && rows(&best) == 2,
        MissedSpin => for_spins && mark.best.kind == Kind::T && rows(&best) > 0,
        MissedQuad => for_points && rows(&best) == 4 && rows(&yours) < 4,
        MissedClear => rows(&yours) < rows(&best),
        TooHigh => heights(&yours).iter().max() > heights(&best).iter().max(),
        Uneven => steps(&yours) > steps(&best),
        BreaksBackToBack => {
            for_spins && Position::of(game).unwrap().back_to_back && (1..4).contains(&rows(&yours))
        }
        SpoilsSlot => for_spins && covered(&before) > 0,
        TopsOut => {
            heights(&yours).iter().max() >= Some(&(usize::from(game.rules().visible_rows()) - 1))
        }
    }
}

#[test]
fn every_mark_is_a_true_account_of_its_piece() {
    for (seed, contest) in (1..).zip(CONTESTS) {
        let (arrivals, recorder) = sloppy_game(contest, seed);
        let Review {
            progress,
            points,
            marks,
        } = review(&recorder);
        assert!(
            progress.len() > 10
                && progress.is_sorted_by(|a, b| a < b)
                && progress.last() <= Some(&100)
        );
        assert_eq!(points.len(), recorder.game().pieces() as usize);
        assert!((1..=5).contains(&marks.len()));
        for mark in marks {
            let index = mark.number as usize - 1;
            let game = &arrivals[index];
            assert_eq!((mark.moment.time, mark.point), (game.time(), points[index]));
            assert!(
                is_true(&mark, game),
                "{mark:?} on {:#?}",
                game.board().rows()
            );
            let mut position = Position::of(game).unwrap();
            let held = position.hold.or(position.next.first().copied());
            if mark.best.kind != position.piece.kind {
                assert_eq!(Some(mark.best.kind), held.filter(|_| position.can_hold));
                position.piece = game.rules().spawn(mark.best.kind);
            }
            let shape = |piece| game.rules().shape(piece);
            assert!(
                placements(&position)
                    .iter()
                    .any(|placement| shape(placement.piece) == shape(mark.best))
            );
        }
    }
}

fn staged(rules: &'static Rules, mode: Mode, queue: &str, board: &[&str]) -> Recorder {
    let mut setup = Setup::new(rules, 1);
    (setup.mode, setup.queue, setup.board) = (
        mode,
        Kind::parse_all(queue).unwrap(),
        rules.parse_board(board).unwrap(),
    );
    Recorder::new(setup).unwrap()
}

#[test]
fn a_wasted_t_is_a_missed_spin_only_where_spins_are_the_goal() {
    let reasons = |mode| {
        let mut recorder = staged(
            &MODERN,
            mode,
            "TSZSZSZ",
            &["GG........", "G...GGGGGG", "GG.GGGGGGG"],
        );
        place(&mut recorder, &[Left, Left, HardDrop]);
        review(&recorder)
            .marks
            .iter()
            .map(|mark| mark.reason)
            .collect::<Vec<_>>()
    };
    assert_eq!(reasons(Mode::Ultra), [MissedSpinDouble]);
    assert!(
        reasons(Mode::Sprint)
            .iter()
            .all(|reason| [CoversHole, MissedClear, BuriesGap].contains(reason))
    );
}

#[test]
fn the_piece_that_tops_out_is_marked_with_the_moment_that_it_arrived() {
    let mut recorder = staged(&CLASSIC, Mode::Marathon(1), "OIO", &[".....GGG......"; 14]);
    place(
        &mut recorder,
        &[Left, Left, Left, Left, Left, Left, SonicDrop],
    );
    let arrived = recorder.game().time();
    place(&mut recorder, &[SonicDrop]);
    assert_eq!(recorder.game().outcome(), Some(Outcome::ToppedOut));
    let mark = &review(&recorder).marks[0];
    // Only the six releases of Left are recorded besides the presses.
    assert_eq!(
        (
            mark.number,
            mark.moment.inputs,
            mark.moment.time,
            mark.reason
        ),
        (2, 13, arrived, TopsOut)
    );
    assert_eq!(mark.point, (200, 39));
}

#[test]
fn nothing_is_a_mistake_once_the_game_cannot_be_saved() {
    // Moving left would have put off the end by one piece.
    let mut board = vec![".G....GGGG"; 2];
    board.extend([".GGGGGGGGG"; 18]);
    let mut recorder = staged(&ARCADE, Mode::Marathon(1), "OOO", &board);
    place(&mut recorder, &[HardDrop]);
    assert_eq!(recorder.game().outcome(), Some(Outcome::ToppedOut));
    assert!(review(&recorder).marks.is_empty());
}

#[test]
fn a_mess_left_at_the_finish_of_a_sprint_is_no_mistake() {
    let mut recorder = staged(&MODERN, Mode::Sprint, &"O".repeat(110), &[]);
    let columns: [&[_]; 5] = [&[Left; 4], &[Left; 2], &[], &[Right; 2], &[Right; 4]];
    let drop = |recorder: &mut Recorder, taps: &[_]| place(recorder, &[taps, &[HardDrop]].concat());
    for taps in columns.iter().cycle().take(99) {
        drop(&mut recorder, taps);
    }
    drop(&mut recorder, &[Left; 3]);
    drop(&mut recorder, &[Left; 4]);
    assert!(review(&recorder).marks[0].number >= 100);
    drop(&mut recorder, &[Right; 4]);
    assert_eq!(recorder.game().outcome(), Some(Outcome::Finished));
    assert!(review(&recorder).marks.is_empty());
}

#[test]
fn a_game_with_no_lock_has_a_level_graph_and_no_marks() {
    let review = review(&start(CONTESTS[0], 1));
    assert_eq!(
        (review.points, review.marks.len()),
        (vec![(0, 20), (200, 20)], 0)
    );
}
