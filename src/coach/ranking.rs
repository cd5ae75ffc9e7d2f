//! Which mistakes are worth a closer look, which are shown, and in what order.

use super::Mistake;
use std::cmp::Reverse;

pub const MOST_SUSPECTS: usize = 10;
const MOST_SHOWN: usize = 5;
/// No placement counts as losing more than this, not even one that loses the game.
const MOST_LOSS: i32 = 12_000;
/// A loss counts half in a position whose value is this far under zero: about four buried cells.
const TROUBLE: i32 = 4000;
/// The same kind of chance, missed again within this many pieces, is taken to be the same chance.
const SAME_CHANCE: u32 = 2;

/// The bot's values fall ever faster as a stack rises. Ranked by loss alone, the last pieces of a lost game would
/// crowd out the earlier ones that ruined it.
pub fn severity(loss: i32, best_value: i32) -> i32 {
    loss.min(MOST_LOSS) * TROUBLE / (TROUBLE - best_value.min(0))
}

/// A mistake's claim to a place in a full list. The piece that threw the game away keeps one, however it ranks.
fn claim(mistake: &Mistake) -> (bool, i32) {
    (mistake.fatal, mistake.severity)
}

/// Adds the latest mistake to a short list, which stays in the order played.
pub fn nominate<T>(suspects: &mut Vec<(T, Mistake)>, turn: T, mistake: Mistake) {
    if let Some((_, last)) = suspects.last()
        && mistake.reason == last.reason
        && mistake.reason.is_a_missed_chance()
        && mistake.number - last.number <= SAME_CHANCE
    {
        if claim(last) >= claim(&mistake) {
            return;
        }
        suspects.pop();
    }
    suspects.push((turn, mistake));
    if suspects.len() > MOST_SUSPECTS {
        let mildest = (0..suspects.len()).min_by_key(|&index| claim(&suspects[index].1));
        suspects.remove(mildest.unwrap_or_default());
    }
}

/// Leaves the mistakes to show, worst first.
pub fn rank(mistakes: &mut Vec<Mistake>) {
    mistakes.sort_by_key(|mistake| Reverse(claim(mistake)));
    mistakes.truncate(MOST_SHOWN);
    mistakes.sort_by_key(|mistake| (Reverse(mistake.severity), mistake.number));
}

#[cfg(test)]
mod tests {
    use super::super::reason::Reason::{self, *};
    use super::*;
    use crate::engine::{Kind, MODERN};
    use crate::play::Moment;

    fn mistake((number, reason, severity): (u32, Reason, i32)) -> Mistake {
        let piece = MODERN.spawn(Kind::T);
        Mistake {
            number,
            moment: Moment::default(),
            reason,
            yours: piece,
            best: piece,
            severity,
            fatal: reason == TopsOut,
        }
    }

    fn shortlisted(mistakes: impl IntoIterator<Item = (u32, Reason, i32)>) -> Vec<u32> {
        let mut suspects = Vec::new();
        for mistake in mistakes.into_iter().map(mistake) {
            nominate(&mut suspects, mistake.number, mistake);
        }
        suspects.into_iter().map(|(number, _)| number).collect()
    }

    #[test]
    fn a_chance_that_stays_open_is_missed_once_but_every_hole_counts() {
        let run = |reason| {
            shortlisted([
                (1, reason, 20),
                (2, reason, 30),
                (4, reason, 10),
                (5, reason, 10),
            ])
        };
        assert_eq!(run(MissedQuad), [2, 5]);
        assert_eq!(run(CoversHole), [1, 2, 4, 5]);
    }

    #[test]
    fn a_mild_fatal_mistake_keeps_a_place_but_comes_last() {
        let holes = (1..=12).map(|number| (number, CoversHole, 100 - number as i32));
        let game = holes.chain([(13, TopsOut, 1)]);
        assert_eq!(shortlisted(game.clone()), [1, 2, 3, 4, 5, 6, 7, 8, 9, 13]);
        let mut shown = game.map(mistake).collect();
        rank(&mut shown);
        assert!(
            shown
                .iter()
                .map(|mistake| mistake.number)
                .eq([1, 2, 3, 4, 13])
        );
    }

    #[test]
    fn a_top_out_outranks_a_hole_unless_the_stack_was_already_a_ruin() {
        let (hole, top_out) = (severity(3000, 0), 10_000_000);
        assert!(severity(top_out, -4000) > hole);
        assert!(severity(top_out, -20_000) < hole);
    }
}
