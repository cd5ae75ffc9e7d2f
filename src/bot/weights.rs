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
    height:       [   -20,   -20,   -20,   -40,   -60,   -40], // Each row of the stack, waiting garbage included
    raised:       [   -20,   -20,     0,     0,     0,     0], // The square of the rows by which that passes a quarter of the well
    high:         [   -40,   -40,   -20,   -30,   -30,   -30], // The same for half the well
    danger:       [  -200,  -200,  -200,  -200,  -200,  -200], // The square of the rows by which the middle columns come within six of the top
    bulk:         [    -3,    -3,    -2,    -3,    -5,    -5],
    holes:        [  -500,  -500,  -500,  -400,  -500,  -400],
    overhangs:    [  -400,  -400,  -250,  -250,  -350,  -350],
    hole_rows:    [  -700,  -700,  -400,  -400,  -600,  -600],
    cover:        [   -40,   -40,   -50,   -50,   -50,   -40],
    top_cover:    [   -30,   -30,   -30,   -50,   -30,  -200],
    transitions:  [   -60,   -60,   -40,   -40,   -60,   -60],
    bumpiness:    [   -40,   -40,   -30,   -30,   -40,   -40],
    cliffs:       [    -8,    -8,   -10,   -10,    -8,    -8],
    flats:        [    10,    10,    10,    10,    10,    10],
    dips:         [   -80,   -80,   -60,   -60,   -60,   -60],
    pits:         [  -150,  -150,  -120,  -120,  -120,  -120],
    well_depth:   [   120,   120,   100,   100,     0,     0], // Each of the first four rows that are ready for a quad
    well_at_wall: [   100,   100,     0,     0,     0,     0], // The well is in the first or last column
    well_by_wall: [     0,     0,  -150,  -150,     0,     0], // It is one column further in
    well_third:   [     0,     0,   150,   150,     0,     0], // It is two columns in
    well_inside:  [     0,     0,   150,   150,     0,     0], // It is further in
    t_base:       [     0,     0,   150,   150,     0,     0],
    slot_0:       [     0,     0,   500,   450,     0,     0], // A T-slot that would clear nothing
    slot_1:       [     0,     0,   900,   800,     0,     0], // One that would clear a row
    slot_2:       [     0,     0,  1900,  1700,     0,     0], // Two rows
    slot_3:       [     0,     0,  2200,  2000,     0,     0], // Three rows
    slot_with_t:  [     0,     0,   300,   300,     0,     0], // A slot, with a T in the hold or next
    held_t:       [     0,     0,   500,   400,     0,     0], // A T in the hold
    held_i:       [     0,     0,   150,   150,     0,     0], // An I in the hold
    back_to_back: [     0,     0,   800,   700,     0,     0], // The next quad or spin would be back-to-back
    attack:       [     0,     0,   600,   600,     0,     0], // Each garbage row that a lock is worth
    single:       [  -250,  -250,  -800,  -600,   100,     0], // A plain clear of one row
    double:       [  -250,  -250, -1400, -1000,   200,     0], // Two rows
    triple:       [   100,   100, -1900, -1400,   300,     0], // Three rows
    quad:         [  1000,  1000,  -900,  -700,   450,     0], // Four rows
    mini:         [     0,     0,  -700,  -600,     0,     0], // A mini T-spin that clears
    spin_single:  [     0,     0,  -600,  -500,     0,     0], // A full T-spin that clears one row
    spin_double:  [     0,     0,   100,   100,     0,     0], // Two rows
    spin_triple:  [     0,     0,  -300,  -300,     0,     0], // Three rows
    wasted_t:     [     0,     0,  -400,  -300,     0,     0], // A T that clears nothing by a spin
    combo:        [     0,     0,    30,    30,     0,     0], // Each clear in a row before this one
    dug:          [     0,     0,   100,   200,     0,   800], // Each garbage row cleared
}
