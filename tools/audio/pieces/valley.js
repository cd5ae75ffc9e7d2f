// Modern's first chapter: dawn in C major. A piano wakes, a flute answers, and the sun comes over the hill.

import * as band from "../instruments.js";
import { once, thenFill } from "../notation.js";

const DAWN_CHORDS = "Fmaj7 | C/E | Dm7 | Am7 | Fmaj7 | C/E | Dm7 | Gsus4,G";
const DAWN = `A4 - C5 - G5 - - E5 | - - - - D5 C5 D5 E5 | F5 - - E5 - C5 - A4 | C5 - - - - - . . |
  A4 - C5 - G5 - - A5 | G5 - - - E5 D5 C5 E5`;
const RESTING = `${DAWN} | D5 - - F5 - E5 - C5 | D5 - - - - - . .`;
const RISING = `${DAWN} | D5 - - F5 - A5 - C6 | C6 - - - B5 - G5 -`;

const SUN_CHORDS = "F | G | Em7 | Am7 | Dm7 | G7 | C | C";
const SUN = `A5 - - - - G5 A5 C6 | B5 - - G5 - - D5 - | G5 - - - - E5 G5 B5 | A5 - - E5 - - C5 - |
  F5 - - - - E5 F5 A5 | G5 - - D5 - E5 F5 - | E5 - - - - - D5 E5 | C5 - - - - - . .`;
const UNDER_SUN = "C4 - F4 - | D4 - G4 - | E4 - D4 - | C4 - E4 G4 | A4 - F4 - | D4 - B3 - | C4 - E4 - | G4 - E4 C4";

const WALK = { bass: "R--R--F-", kick: "x.....x...x.....", rim: "..x...x.", shaker: "xoxoxoxoxoxoxoxo", harp: "02343212" };
const STRIDE = {
  bass: "R--RF-O-|R--R--FT",
  kick: "x.....x.x.....o.",
  snare: thenFill("....x.......x..o", "....x.....o.xoxx"),
  shaker: "xoXoxoXoxoXoxoXo",
  guitar: "x--x--x-x-ox--xo",
  strings: "x",
  cymbal: once("x"),
};

/** @type {import("../notation.js").Piece} */
export const valley = {
  tempo: 100,
  room: 2.4,
  parts: {
    piano: { instrument: band.piano, level: -0.5, length: 1.15, spread: 0.25, reverb: 0.35, echo: 0.12 },
    flute: { instrument: band.flute, level: 0, length: 0.95, pan: -0.1, reverb: 0.4, echo: 0.1 },
    kalimba: { instrument: band.kalimba, level: -1, spread: 0.4, reverb: 0.3, echo: 0.3 },
    birds: { instrument: band.celesta, level: -11, pan: 0.5, reverb: 0.6, echo: 0.5 },
    horns: { instrument: band.horns, level: -6, pan: 0.3, reverb: 0.5 },
    harp: { instrument: band.harp, level: -5, low: "E3", pan: -0.25, spread: 0.5, reverb: 0.3 },
    guitar: { instrument: band.guitar, level: -7, low: "G3", strum: 0.012, pan: -0.45, reverb: 0.2 },
    strings: { instrument: band.strings, level: -8, low: "A3", reverb: 0.5 },
    bass: { instrument: band.roundBass, level: -3, low: "C2", length: 0.94 },
    kick: { instrument: band.softKick, level: -8 },
    snare: { instrument: band.brush, level: -11, reverb: 0.35 },
    rim: { instrument: band.rim, level: -16, pan: 0.2, reverb: 0.4 },
    shaker: { instrument: band.shaker, level: -19, pan: 0.45 },
    cymbal: { instrument: band.cymbal, level: -18, reverb: 0.3 },
    swell: { instrument: band.riser, level: -18, reverb: 0.5 },
  },
  sections: [
    { chords: "Fmaj7 | Gsus4", lines: { harp: "02343212", strings: "o", bass: "R", birds: ". . . . E6 G6 A6 . | . . D6 G6 . . . ." } },
    { chords: DAWN_CHORDS, force: 0.9, lines: { piano: RESTING, harp: "02343212", bass: "R-----F-", shaker: ".|.|.|.|oxoxoxox|oxoxoxox|oxoxoxox|oxoxoxox", birds: ". | . | . | . . . . E6 G6 A6 ." } },
    { chords: DAWN_CHORDS, lines: { ...WALK, flute: RISING, guitar: "x--x----", swell: thenFill(".", "x") } },
    { chords: SUN_CHORDS, lines: { ...STRIDE, flute: SUN, harp: "0.2.3.4." } },
    {
      chords: "Am7 | Em7 | Fmaj7 | C | Bbmaj7 | F/A | Dm7 | Gsus4,G",
      force: 0.9,
      lines: {
        kalimba: `E5 . A5 . G5 E5 . C5 | D5 . G5 . E5 B4 . . | C5 . F5 . E5 C5 . A4 | G4 C5 D5 E5 - . . . |
          D5 . A5 . F5 D5 . Bb4 | C5 . A5 . F5 C5 . A4 | D5 E5 F5 A5 . F5 A5 C6 | D6 - C6 - B5 - G5 -`,
        strings: "x|x|x|x|x|x|x|xx",
        bass: "R-----R-",
        rim: "x..x..x.",
        kick: ".|.|.|.|x.x.|x.x.|x.x.|xxxx",
        swell: thenFill(".", "x"),
      },
    },
    { chords: SUN_CHORDS, force: 1.05, lines: { ...STRIDE, flute: SUN, horns: UNDER_SUN, harp: "0123454301234543", birds: ". | . | . | . | . | . | . | . . G6 E6 C6 E6 G6 ." } },
    { chords: DAWN_CHORDS, force: 0.95, lines: { ...WALK, piano: RESTING, strings: "o|o|o|o|o|o|o|oo", flute: ". | . | . | . . . . E5 G5 A5 - | C6 - - - - - - - | - - - - G5 - - - | A5 - - - - - - - | G5 - - - - - . ." } },
    { chords: "C", force: 0.9, lines: { piano: "C5 - - .", harp: "012345..........", strings: "o.", bass: "R." } },
  ],
};
