//! How each rule set looks and sounds.

use super::Colour;
use crate::engine::{Brick, Rules};

/// How a brick is shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Bevelled,
    Flat,
    Soft,
}

/// The player's choices about drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub ghost: bool,
    pub grid: bool,
    /// Classic's pieces each have a colour, in place of all being blue.
    pub seven_colours: bool,
    pub colour_blind: bool,
    pub patterns: bool,
    pub reduced_motion: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            ghost: true,
            grid: true,
            seven_colours: false,
            colour_blind: false,
            patterns: false,
            reduced_motion: false,
        }
    }
}

#[derive(Debug)]
pub struct Look {
    pub finish: Finish,
    pub well: Colour,
    pub grid: Colour,
    /// In the order of `Kind::ALL`.
    palette: [u32; 7],
    /// The colour of every brick, unless the player asks for seven.
    single: Option<u32>,
    /// The board fills and empties on load and at game over.
    pub sweeps: bool,
    /// Every game key plays the rotate effect, not only the turns.
    pub keys_tick: bool,
    /// It has a ghost, and effects and sounds for drops, holds, spins and levels.
    pub lively: bool,
}

const CALM: [u32; 7] = [
    0x4fd1dc, 0xf2cf5b, 0xb583e8, 0x6fd28a, 0xf0727c, 0x5f8cf0, 0xf4a159,
];
/// The Okabe and Ito palette, whose hues stay apart under the common kinds of colour blindness.
const COLOUR_BLIND: [u32; 7] = [
    0x56b4e9, 0xf0e442, 0xcc79a7, 0x009e73, 0xd55e00, 0x0072b2, 0xe69f00,
];
const GARBAGE: u32 = 0x79839a;

static LOOKS: [Look; 3] = [
    Look {
        finish: Finish::Bevelled,
        well: Colour(0x0a0d24e0),
        grid: Colour(0xffffff0d),
        palette: CALM,
        single: Some(0x2f7ff0),
        sweeps: true,
        keys_tick: true,
        lively: false,
    },
    Look {
        finish: Finish::Flat,
        well: Colour::rgb(0x1a1a2e),
        grid: Colour(0xffffff0a),
        palette: [
            0x00f0f0, 0xf0f000, 0xa000f0, 0x00f000, 0xf00000, 0x0000f0, 0xf0a000,
        ],
        single: None,
        sweeps: false,
        keys_tick: false,
        lively: false,
    },
    Look {
        finish: Finish::Soft,
        well: Colour::rgb(0x0d1420),
        grid: Colour(0xffffff0f),
        palette: CALM,
        single: None,
        sweeps: false,
        keys_tick: false,
        lively: true,
    },
];

impl Look {
    pub fn of(rules: &Rules) -> &'static Self {
        &LOOKS[rules.index()]
    }

    pub fn colour(&self, brick: Brick, options: Options) -> Colour {
        Colour::rgb(match (brick, self.single) {
            (Brick::Garbage, single) => single.unwrap_or(GARBAGE),
            (Brick::Piece(kind), _) if options.colour_blind => COLOUR_BLIND[kind as usize],
            (_, Some(single)) if !options.seven_colours => single,
            (Brick::Piece(kind), _) => self.palette[kind as usize],
        })
    }
}
