//! How good the position was through a game, in a box of 200 by 40.

const WIDTH: u8 = 200;
const HEIGHT: i64 = 40;
const MOST_POINTS: u32 = 200;
/// The value that is drawn half way up.
const MIDDLE: i64 = -4000;
/// A value this far from the middle is drawn half way from there to the edge.
const SPREAD: i64 = 4000;

/// The scale is the same for every game, so a steady game is a level line.
#[derive(Clone, Debug)]
pub struct Graph {
    pieces: u32,
    /// Each point's distance from the top. Where pieces share a point it shows the worst, so no slip is lost.
    depths: Vec<u8>,
}

impl Graph {
    pub fn new(pieces: u32) -> Self {
        Self {
            pieces,
            depths: vec![0; pieces.min(MOST_POINTS) as usize],
        }
    }

    /// Notes the bot's value of the game after a piece, which counts from 1.
    pub fn note(&mut self, piece: u32, value: i32) {
        let above = i64::from(value) - MIDDLE;
        let depth = HEIGHT / 2 - HEIGHT / 2 * above / (above.abs() + SPREAD);
        let index = self.index_of(piece);
        self.depths[index] = self.depths[index].max(depth as u8);
    }

    fn index_of(&self, piece: u32) -> usize {
        (u64::from(piece - 1) * self.depths.len() as u64 / u64::from(self.pieces)) as usize
    }

    fn point(&self, index: usize) -> (u8, u8) {
        let last = (self.depths.len() as u32 - 1).max(1);
        (
            (index as u32 * u32::from(WIDTH) / last) as u8,
            self.depths[index],
        )
    }

    /// The point that stands for a piece.
    pub fn point_of(&self, piece: u32) -> (u8, u8) {
        self.point(self.index_of(piece))
    }

    /// From the left edge to the right.
    pub fn points(&self) -> Vec<(u8, u8)> {
        match self.depths[..] {
            [] => [0, WIDTH].map(|x| (x, HEIGHT as u8 / 2)).to_vec(),
            [only] => vec![(0, only), (WIDTH, only)],
            _ => (0..self.depths.len())
                .map(|index| self.point(index))
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn better_is_higher_and_nothing_leaves_the_box() {
        let mut graph = Graph::new(3);
        for (piece, value) in [(1, i32::MAX), (2, MIDDLE as i32), (3, i32::MIN)] {
            graph.note(piece, value);
        }
        assert_eq!(graph.points(), [(0, 1), (100, 20), (200, 39)]);
    }

    #[test]
    fn thinning_keeps_one_bad_piece_in_a_long_game() {
        let mut graph = Graph::new(10_000);
        for piece in 1..=10_000 {
            graph.note(piece, if piece == 5025 { -8000 } else { 0 });
        }
        let points = graph.points();
        assert_eq!(points.len(), 200);
        assert_eq!(graph.point_of(5025), (100, 30));
        assert_eq!(points[99..102], [(99, 10), (100, 30), (101, 10)]);
    }
}
