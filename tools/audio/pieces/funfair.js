// Arcade: a two-step in B flat that rides the ghost train, the carousel and the big wheel.

import * as band from "../instruments.js";
import { once, thenFill } from "../notation.js";

const CALL_CHORDS = "Bb | Bb | Eb | Bb | Gm | C7 | F7 | F7";
const CALL = `D5 F5 . D5 G5 - F5 . | D5 C#5 D5 F5 Bb5 - . . | G5 Bb5 . G5 C6 - Bb5 G5 | F5 - D5 F5 - - . . |
  G5 F#5 G5 Bb5 - G5 D5 . | E5 D#5 E5 G5 - E5 C5 . | F5 . A5 . C6 Bb5 A5 G5 | F5 . Eb5 . C5 . A4 C5`;
const ANSWER_CHORDS = "Bb | Bb7 | Eb | Edim7 | Bb/F | G7 | C7,F7 | Bb";
const ANSWER = `D5 F5 . D5 G5 - F5 . | D5 C#5 D5 F5 Ab5 - . . | G5 Bb5 . G5 Eb6 - D6 C6 | Bb5 - G5 Bb5 - - . . |
  D6 . Bb5 . F5 G5 A5 Bb5 | B5 - G5 D5 - F5 - . | E5 G5 Bb5 G5 A5 F5 G5 A5 | Bb5 . F5 . Bb4 . . .`;

const GHOST_CHORDS = "Gm | Gm | Cm | Gm | Eb | Cm | D7";
const GHOST = `G4 . Bb4 . D5 C#5 D5 . | Eb5 D5 . Bb4 . G4 . . | C5 . Eb5 . G5 F#5 G5 . | Bb5 G5 . D5 . Bb4 . . |
  Eb5 - - G5 - - Bb5 - | C6 - - G5 - - Eb5 - | D5 F#5 A5 C6 A5 F#5 Eb5 C5`;

const WALTZ = `A5 - - - G#5 A5 | C6 - A5 - F5 - | G5 - - - - - | E5 - C5 - . . | Bb5 - - - A5 Bb5 | D6 - Bb5 - E5 - | A5 - - - - - | F5 - C5 - . . |
  A5 - - - G#5 A5 | Eb6 - C6 - A5 - | D6 - - - Bb5 - | Db6 - - - F5 - | C6 - A5 - F5 - | G5 - Bb5 - E5 - | F5 - - - - - | . . C5 D5 Eb5 F5`;

const WHEEL = `G5 - - - Bb5 - - G5 | A5 - - - C6 - - A5 | F5 - - A5 - - D6 C6 | Bb5 - - - - . G5 A5 |
  Bb5 - - G5 - - Eb5 G5 | Bb5 - - G5 - - E5 G5 | A5 - - - Bb5 - - - | C6 . . . F5 Eb5 D5 C5`;

const TWO_STEP = { bass: "R.L.R.L.|R.L.R.TF", organ: ".x.x.x.x", kick: "x...x...", snare: thenFill("..x...x.", "....x.o.xoxox.x."), hat: "oxoxoxox" };
const PARADE = { ...TWO_STEP, kick: "xxxx", sparkle: "0123012301230123", tambourine: ".x.x.x.x", cymbal: once("x") };

/** @type {import("../notation.js").Piece} */
export const funfair = {
  tempo: 138,
  room: 1.3,
  parts: {
    chip: { instrument: band.chip, level: 0, length: 0.85, reverb: 0.22, echo: 0.1 },
    calliope: { instrument: band.calliope, level: -1, length: 0.92, pan: -0.15, reverb: 0.35 },
    xylophone: { instrument: band.xylophone, level: -3, pan: 0.3, spread: 0.3, reverb: 0.3 },
    bells: { instrument: band.celesta, level: -9, octave: 1, pan: 0.45, reverb: 0.4 },
    horns: { instrument: band.horns, level: -6, octave: -1, length: 0.9, pan: -0.3, reverb: 0.3 },
    organ: { instrument: band.accordion, level: -7, low: "A3", length: 0.55, pan: -0.35, reverb: 0.25 },
    sparkle: { instrument: band.pluck, level: -11, low: "F4", pan: 0.3, spread: 0.5, reverb: 0.25 },
    strings: { instrument: band.strings, level: -9, low: "G3", reverb: 0.4 },
    bass: { instrument: band.tuba, level: -3, low: "G2", length: 0.95 },
    kick: { instrument: band.softKick, level: -7 },
    snare: { instrument: band.snare, level: -11, reverb: 0.2 },
    block: { instrument: band.rim, level: -14, pan: 0.5, reverb: 0.3 },
    hat: { instrument: band.hat, level: -19, pan: 0.3 },
    tambourine: { instrument: band.tambourine, level: -18, pan: -0.5, reverb: 0.15 },
    cymbal: { instrument: band.cymbal, level: -16, reverb: 0.2 },
  },
  sections: [
    { chords: CALL_CHORDS, lines: { ...TWO_STEP, chip: CALL } },
    { chords: ANSWER_CHORDS, lines: { ...TWO_STEP, chip: ANSWER, bells: ANSWER, tambourine: "..x...x." } },
    { chords: `${GHOST_CHORDS} | D7`, lines: { xylophone: `${GHOST} | D5 . . . D4 . . .`, bass: "R.T.F.T.", strings: "x", kick: "x...x...", block: "..x..ox." } },
    {
      chords: `${GHOST_CHORDS} | Gm,C7`,
      lines: { ...TWO_STEP, xylophone: `${GHOST} | Bb4 . D5 . C5 E5 G5 Bb5`, horns: `${GHOST} | Bb4 . G4 . C5 - - -`, block: "..x..ox." },
    },
    {
      chords: "F | F | C7 | C7 | C7 | C7 | F | F | F | F7 | Bb | Bbm | F/C | C7 | F | F7",
      beats: 3,
      force: 0.9,
      lines: { calliope: WALTZ, bells: ". | ".repeat(8) + WALTZ.split("|").slice(8).join("|"), bass: "R..|L..", organ: ".xx", tambourine: ".oo" },
    },
    {
      chords: "Eb | F | Dm | Gm | Cm7 | C7 | F,Gm | F7",
      lines: { ...PARADE, organ: ".", calliope: WHEEL, horns: WHEEL, strings: "x|x|x|x|x|x|xx|x", bass: "RORORORO" },
    },
    { chords: CALL_CHORDS, lines: { ...PARADE, chip: CALL, xylophone: CALL } },
    { chords: ANSWER_CHORDS, force: 1.05, lines: { ...PARADE, chip: ANSWER, bells: ANSWER, horns: ANSWER } },
    { chords: "F7,Bb", lines: { xylophone: "F5 A5 Bb5 . . . . .", organ: "x.......", bass: "F2 . Bb2 . . . . .", kick: "xx..", cymbal: ".o.." } },
  ],
};
