// Classic: a swung stroll in F major, which goes down to the water in D minor and comes back with the whole band.

import * as band from "../instruments.js";
import { once, thenFill } from "../notation.js";

// A hook that skips up the chord and leans over the bar line.
const HOOK_CHORDS = "F | Am | Bb | C | F | Dm | C | F";
const HOOK = `A4 C5 . F5 - . G5 A5 | - . G5 E5 - C5 - . | Bb4 D5 . F5 - . G5 F5 | E5 - D5 C5 - - . . |
  A4 C5 . F5 - . G5 A5 | - . C6 A5 - F5 - D5 | G5 - A5 G5 . E5 D5 E5 | F5 - - - . C5 D5 F5`;
const RETURN_CHORDS = "F | Am | Bb | C | Dm | Bb | C | F";
const RETURN = `A4 C5 . F5 - . G5 A5 | - . G5 E5 - C5 D5 C5 | Bb4 D5 . F5 - . G5 Bb5 | - . A5 G5 - - . . |
  A4 D5 . F5 - . G5 A5 | - . C6 Bb5 - F5 - D5 | G5 - A5 G5 . E5 D5 E5 | F5 - C5 . F5 . . .`;
const UNDER_RETURN = "F4 - - - A4 - - - | C5 - - - A4 - E4 - | F4 - - - D4 - - - | E4 - - - G4 - E4 - | F4 - - - A4 - - - | Bb4 - - - F4 - - - | E4 - - - G4 - Bb4 - | A4 - - - - . . .";

// Long notes over a half-time beat, with one chord borrowed from the minor.
const FLOAT_CHORDS = "Bbmaj7 | C | Am7 | Dm7 | Gm7 | Bbm | F | C";
const FLOAT = `A5 - - F5 - - D5 F5 | G5 - - - - . E5 F5 | G5 - - E5 - - C5 E5 | F5 - - - - . D5 E5 |
  F5 - - D5 - F5 A5 Bb5 | - - - F5 - - Db5 - | C5 - F5 A5 - - G5 F5 | G5 - - - . E5 D5 C5`;

const BOUNCE = { bass: "R-.RF-OF", kick: "x..xx...", snare: thenFill("..x...x.", "..x..oxx"), hat: "oxoxoxox" };
const HALF_TIME = { bass: "R--FO-F-", kick: "x..x....", snare: thenFill("....x...", "....xoxx"), hat: "o.x.o.xo", harp: "01232121" };

/** @type {import("../notation.js").Piece} */
export const harbour = {
  tempo: 116,
  swing: 0.16,
  room: 1.6,
  parts: {
    lead: { instrument: band.whistle, level: 0, length: 0.92, reverb: 0.25, echo: 0.14 },
    vibes: { instrument: band.vibes, level: -1, pan: 0.2, spread: 0.25, reverb: 0.35, echo: 0.15 },
    bells: { instrument: band.celesta, level: -10, octave: 1, pan: 0.45, reverb: 0.45 },
    accordion: { instrument: band.accordion, level: -6, pan: -0.4, reverb: 0.3 },
    keys: { instrument: band.electricPiano, level: -6, low: "G3", strum: 0.006, pan: -0.3, reverb: 0.2 },
    harp: { instrument: band.harp, level: -7, low: "A3", pan: 0.35, spread: 0.35, reverb: 0.3 },
    strings: { instrument: band.strings, level: -9, low: "A3", reverb: 0.45 },
    bass: { instrument: band.roundBass, level: -2.5, low: "E2", length: 0.88 },
    kick: { instrument: band.softKick, level: -8 },
    snare: { instrument: band.brush, level: -11, pan: -0.1, reverb: 0.25 },
    rim: { instrument: band.rim, level: -16, pan: -0.3, reverb: 0.4 },
    hat: { instrument: band.hat, level: -19, pan: 0.35 },
    tambourine: { instrument: band.tambourine, level: -19, pan: -0.5, reverb: 0.2 },
    cymbal: { instrument: band.cymbal, level: -17, reverb: 0.2 },
  },
  sections: [
    { chords: HOOK_CHORDS, lines: { ...BOUNCE, lead: HOOK, keys: ".x-..x.." } },
    { chords: FLOAT_CHORDS, lines: { ...HALF_TIME, lead: FLOAT, keys: "x-------" } },
    { chords: RETURN_CHORDS, lines: { ...BOUNCE, lead: RETURN, accordion: UNDER_RETURN, keys: ".x-..x..", harp: "02123212", cymbal: once("x") } },
    {
      chords: "Dm7 | Gm7 | C7 | Fmaj7 | Bbmaj7 | Gm7 | Asus4 | A7",
      force: 0.85,
      lines: {
        vibes: `. . A4 D5 E5 F5 - E5 | D5 - - Bb4 - - . . | . . G4 C5 D5 E5 - D5 | C5 - - A4 - - . . |
          . . F4 Bb4 C5 D5 F5 A5 | G5 - - F5 - D5 - Bb4 | D5 - - E5 - - D5 - | C#5 - - - E5 - G5 -`,
        strings: "x",
        bass: "R-----F-",
        rim: "..x..x..|x..x..x.",
      },
    },
    {
      chords: "Dm7 | G7 | Bbmaj7 | F/A | Gm7 | Am7 | Bb | C7",
      lines: {
        lead: `F5 . A5 F5 . D5 F5 G5 | - - . . . . . . | F5 . A5 F5 . D5 F5 C6 | - - . . . . . . |
          Bb4 D5 . F5 - . G5 . | C5 E5 . G5 - . A5 . | D5 F5 . Bb5 - . C6 D6 | C6 - Bb5 G5 - E5 F5 G5`,
        vibes: ". | . . B4 D5 F5 D5 B4 G4 | . | . . A5 F5 C5 A4 C5 F5 | . | . | . | .",
        keys: "x-.x-...|.x-..x..",
        bass: "RTFT|RFOF",
        kick: "x...x...",
        snare: thenFill("..x...xo", "oxoxxxxX"),
        hat: "x.xox.xo",
      },
    },
    { chords: FLOAT_CHORDS, lines: { ...HALF_TIME, lead: FLOAT, bells: FLOAT, strings: "x", keys: "x--x----", cymbal: once("x") } },
    {
      chords: RETURN_CHORDS,
      force: 1.05,
      lines: { ...BOUNCE, lead: RETURN, bells: RETURN, accordion: UNDER_RETURN, keys: ".x-..x..", harp: "02123212", tambourine: "..x...xo", cymbal: once("x") },
    },
    {
      chords: "Bb,Bbm | F",
      lines: { vibes: "D5 F5 . Bb5 - . Db5 F5 | A5 - - - . . . .", keys: "x-x-|x-..", strings: "xx|x.", bass: "R-R-|R-..", kick: "x.x.|x..." },
    },
  ],
};
