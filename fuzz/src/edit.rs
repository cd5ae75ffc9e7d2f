//! Random changes to recordings, into anything that a replay can spell, whether or not play could produce it.

use brickfall::engine::{Brick, MAX_WHOLE, Mode, Rules, SplitMix64};
use brickfall::internals::{Entry, Recording, raw};

/// Enough to show memory that grows faster than the text, and few enough to play in a moment.
const MOST_REPEATED: usize = 50_000;

/// Makes one change. There must be at least one game.
pub fn edit(games: &mut Vec<Recording>, random: &mut SplitMix64) {
    let index = random.below(games.len() as u32) as usize;
    match random.below(12) {
        0 => games.push(games[index].clone()),
        1 => games.truncate(index + 1),
        2..6 => edit_setup(&mut games[index], random),
        _ => edit_inputs(&mut games[index], random),
    }
}

/// A number of any magnitude, up to twice the largest seed or time.
fn number(random: &mut SplitMix64) -> u64 {
    match random.below(8) {
        0 => MAX_WHOLE - u64::from(random.below(2000)),
        1..5 => random.below(300).into(),
        _ => random.next_u64() >> (10 + random.below(54)),
    }
}

fn edit_setup(Recording { setup, .. }: &mut Recording, random: &mut SplitMix64) {
    let kind = raw::kind(random.below(8).into());
    match random.below(7) {
        0 => {
            setup.rules = Rules::ALL[random.below(3) as usize];
            setup.board = setup.rules.empty_board();
        }
        1 => {
            setup.mode = [
                Mode::Marathon(random.below(22) as u8),
                Mode::Sprint,
                Mode::Ultra,
                Mode::Dig([0, 10, 18, 100][random.below(4) as usize]),
                Mode::Practice,
                Mode::Versus,
            ][random.below(6) as usize]
        }
        2 => setup.seed = number(random),
        3 => setup.hold = kind,
        4 => setup.queue.extend(kind),
        _ => {
            let gap = random.below(2 * u32::from(setup.board.width())) as i8;
            let top = random.below(setup.board.height().into()) as i8;
            for y in random.below(top as u32 + 1) as i8..=top {
                for x in 0..setup.board.width() as i8 {
                    setup
                        .board
                        .set(x, y, kind.map(Brick::Piece).filter(|_| x != gap));
                }
            }
        }
    }
}

fn edit_inputs(Recording { entries, end, .. }: &mut Recording, random: &mut SplitMix64) {
    let at = random.below(entries.len() as u32 + 1) as usize;
    let time = entries[..at].last().map_or(0, |entry| entry.time);
    match random.below(7) {
        0 => {
            entries.truncate(at);
            *end = time;
        }
        1 => {
            let delay = number(random);
            entries[at..]
                .iter_mut()
                .for_each(|entry| entry.time += delay);
            *end += delay;
        }
        2 => _ = entries.drain(at..entries.len().min(at + random.below(20) as usize)),
        // Repetition costs the coder almost nothing, so it is how a short text holds many inputs.
        3 => {
            let stretch = &entries[at.saturating_sub(1 << random.below(12))..at];
            let count = (stretch.len() << random.below(10))
                .min(MOST_REPEATED.saturating_sub(entries.len()));
            let copies = stretch.iter().cycle().take(count);
            let copies: Vec<_> = copies.map(|&entry| Entry { time, ..entry }).collect();
            entries.splice(at..at, copies);
        }
        _ => {
            let operation = random.below(raw::OPERATIONS.into()) as u8;
            let argument = (0..3).fold(0, |sum, _| {
                sum << 8 | number(random) & 0xff >> random.below(8)
            });
            if let Some(input) = raw::input(operation, argument) {
                let copies = 1 << random.below(4);
                entries.splice(at..at, vec![Entry { time, input }; copies]);
            }
        }
    }
}
