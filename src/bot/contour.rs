//! The roughness of a row of column heights. One table look-up a column adds to all five of its counts at once.

/// A step between columns counts as no higher than this.
const STEEPEST: i32 = 6;
/// The bits of each count in a packed word.
const FIELD: usize = 12;

/// A difference of heights, as a wrapped byte, to a step counted from the steepest fall.
static STEPS: [u8; 256] = {
    let mut steps = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        let rise = byte as i8 as i32 + STEEPEST;
        steps[byte] = least(if rise < 0 { 0 } else { rise }, 2 * STEEPEST) as u8;
        byte += 1;
    }
    steps
};

/// By the steps into and out of a column: the packed counts for that column and the step out of it.
static COLUMNS: [u64; 256] = {
    let mut columns = [0; 256];
    let mut index = 0;
    while index < 256 {
        let (into, out) = (index as i32 / 16 - STEEPEST, index as i32 % 16 - STEEPEST);
        let depth = least(-into, out);
        let pit = if depth > 2 { depth - 2 } else { 0 };
        let counts = [
            out.abs(),
            out * out,
            (out == 0) as i32,
            (depth == 2) as i32,
            pit,
        ];
        let mut field = 0;
        while field < counts.len() {
            columns[index] |= (counts[field] as u64) << (FIELD * field);
            field += 1;
        }
        index += 1;
    }
    columns
};

const fn least(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

/// The bumpiness, cliffs, flats, dips and pits of [`Features`](super::Features).
#[inline(always)]
pub fn measure<const W: usize>(heights: &[u8; W]) -> [i32; 5] {
    let column = |into: u8, out: u8| COLUMNS[usize::from(into << 4 | out)];
    let (level, wall) = (STEEPEST as u8, 2 * STEEPEST as u8);
    let (mut sums, mut into) = (0, 0);
    for x in 1..W {
        let out = STEPS[usize::from(heights[x].wrapping_sub(heights[x - 1]))];
        (sums, into) = (sums + column(into, out), out);
    }
    // The wall can make a pit of the last column, but is not a step.
    sums += column(into, wall) - column(level, wall);
    [0, 1, 2, 3, 4].map(|field| (sums >> (FIELD * field)) as i32 & ((1 << FIELD) - 1))
}
