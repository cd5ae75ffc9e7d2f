//! What each feature of a board and each kind of lock is worth, for each goal. `examples/tune.rs` finds the numbers.

use crate::engine::{CLASSIC, Mode, Rules};

/// What the bot is playing for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// To survive Classic, with large clears.
    Classic,
    /// To survive Arcade, with large clears.
    Arcade,
    /// Attack and score, alone.
    Attack,
    /// Attack, under an opponent's.
    Versus,
    /// Lines, with few pieces left over.
    Sprint,
    /// The garbage rows, with few pieces.
    Dig,
}

impl Style {
    /// The style that suits a game.
    pub fn of(rules: &Rules, mode: Mode) -> Self {
        match mode {
            _ if *rules == CLASSIC => Self::Classic,
            _ if !rules.counts_spins() => Self::Arcade,
            Mode::Versus => Self::Versus,
            Mode::Sprint => Self::Sprint,
            Mode::Dig(_) => Self::Dig,
            Mode::Marathon(_) | Mode::Ultra | Mode::Practice => Self::Attack,
        }
    }
}

/// Declares [`Weights`] from a table with a row for each weight and a column for each [`Style`].
macro_rules! weights {
    ($($name:ident: $values:expr,)*) => {
        /// The worth of one unit of each thing that the bot weighs.
        #[allow(missing_docs, reason = "the table describes them")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Weights {
            $(pub $name: i32,)*
        }

        impl Weights {
            /// The tuned weights of a style.
            pub fn of(style: Style) -> Self {
                Self { $($name: $values[style as usize],)* }
            }

            /// Each weight with its name, for tuning.
            pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

// A row with no comment weighs the field of `Features` that has its name.
weights! {
    //             Classic Arcade Attack Versus Sprint    Dig
    height:       [   -35,   -57,   -20,   -93,   -60,   -40], // Each row of the stack, waiting garbage included
    raised:       [  -103,   -71,     0,     0,     0,     0], // The square of the rows by which that passes a quarter of the well
    high:         [   -52,   -79,   -20,   -54,   -30,   -30], // The same for half the well
    danger:       [  -275,  -202,  -200,  -155,  -200,  -200], // The square of the rows by which the middle columns come within six of the top
    bulk:         [     5,   -16,    -2,   -20,    -5,    -5],
    holes:        [  -471,  -308,  -500,  -474,  -500,  -400],
    overhangs:    [  -619,  -583,  -250,    19,  -350,  -350],
    hole_rows:    [  -862,  -568,  -400,  -282,  -600,  -600],
    cover:        [   -40,   -25,   -50,   -91,   -50,   -40],
    top_cover:    [   -85,   -35,   -30,   -65,   -30,  -200],
    transitions:  [   -65,  -109,   -40,  -153,   -60,   -60],
    bumpiness:    [   -67,   -15,   -30,   -38,   -40,   -40],
    cliffs:       [   -12,   -10,   -10,   -53,    -8,    -8],
    flats:        [     6,    10,    10,    32,    10,    10],
    dips:         [   -66,  -106,   -60,  -143,   -60,   -60],
    pits:         [  -232,  -345,  -120,   -50,  -120,  -120],
    well_depth:   [    41,    14,   100,    89,     0,     0], // Each of the first four rows that are ready for a quad
    well_at_wall: [   107,    65,     0,     0,     0,     0], // The well is in the first or last column
    well_by_wall: [     0,     0,  -150,  -111,     0,     0], // It is one column further in
    well_third:   [     0,     0,   150,   254,     0,     0], // It is two columns in
    well_inside:  [     0,     0,   150,   251,     0,     0], // It is further in
    t_base:       [     0,     0,   150,   187,     0,     0],
    slot_0:       [     0,     0,   500,   263,     0,     0], // A T-slot that would clear nothing
    slot_1:       [     0,     0,   900,   714,     0,     0], // One that would clear a row
    slot_2:       [     0,     0,  1900,  1099,     0,     0], // Two rows
    slot_3:       [     0,     0,  2200,  1524,     0,     0], // Three rows
    slot_with_t:  [     0,     0,   300,   411,     0,     0], // A slot, with a T in the hold or next
    held_t:       [     0,     0,   500,   232,     0,     0], // A T in the hold
    held_i:       [     0,     0,   150,   156,     0,     0], // An I in the hold
    back_to_back: [     0,     0,   800,   760,     0,     0], // The next quad or spin would be back-to-back
    attack:       [     0,     0,   600,   834,     0,     0], // Each garbage row that a lock is worth
    single:       [  -357,  -554,  -800,  -198,   100,     0], // A plain clear of one row
    double:       [  -200,   -60, -1400,  -609,   200,     0], // Two rows
    triple:       [   156,   164, -1900, -1487,   300,     0], // Three rows
    quad:         [   907,   730,  -900, -1491,   450,     0], // Four rows
    mini:         [     0,     0,  -700,  -702,     0,     0], // A mini T-spin that clears
    spin_single:  [     0,     0,  -600,  -504,     0,     0], // A full T-spin that clears one row
    spin_double:  [     0,     0,   100,   257,     0,     0], // Two rows
    spin_triple:  [     0,     0,  -300,  -233,     0,     0], // Three rows
    wasted_t:     [     0,     0,  -400,  -438,     0,     0], // A T that clears nothing by a spin
    combo:        [     0,     0,    30,    21,     0,     0], // Each clear in a row before this one
    dug:          [     0,     0,   100,   227,     0,   800], // Each garbage row cleared
}
