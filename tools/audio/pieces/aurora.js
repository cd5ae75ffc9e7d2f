// Modern's third chapter, and its races and matches: glass bells in A minor over a steady dance beat.

import * as band from "../instruments.js";
import { once, thenFill } from "../notation.js";

// Three, three and two quavers to the bar.
const LIGHTS_CHORDS = "Am7 | Fmaj7 | C | G | Am7 | Fmaj7 | Dm7 | Em7";
const LIGHTS = `E5 - - A5 - - B5 - | C6 - - A5 - - E5 - | G5 - - E5 - - C5 D5 | D5 - - - - - . . |
  E5 - - A5 - - B5 - | C6 - - E6 - - C6 - | D6 - - A5 - - F5 G5 | G5 - - - E5 - . .`;

const SKY_CHORDS = "Fmaj7 | Am7 | G | Em7 | Fmaj7 | Am7 | Dm7 | Em7";
const SKY = `. C6 . C6 - B5 A5 E5 | - - G5 - A5 - . . | . B5 . B5 - A5 G5 D5 | - - E5 - G5 - . . |
  . C6 . C6 - D6 E6 C6 | - - A5 - E5 - G5 A5 | - - F5 - D5 - F5 A5 | B5 - - - G5 - E5 -`;

const PULSE = { kick: "xxxx", bass: ".R.R.R.R", hat: ".x.x.x.x", arp: "0213021302130243", pad: "x" };
const DRIVE = { ...PULSE, bass: "R.OR.RO.R.OR.RO.", clap: thenFill("..x...x.", "....x.......x.xx"), shaker: "xoxoxoxoxoxoxoxo", cymbal: once("x") };

/** @type {import("../notation.js").Section} */
const CLIMB = {
  chords: "Dm7 | Em7 | F | G",
  lines: {
    lead: "F5 - E5 F5 - A5 - . | G5 - E5 G5 - B5 - . | A5 - G5 A5 - C6 - . | D6 - - - B5 - G5 -",
    pad: "x",
    arp: "0123012301230123|0123012301230123|1234123412341234|2345234523452345",
    bass: "RRRRRRRR|RRRRRRRR|RRRRRRRR|RRRR....",
    kick: "xxxx|xxxx|xxxx|xx..",
    snare: ".o.o|oooo|oooooooo|ooooooooxxxxxxXX",
    riser: ".|.|x|-",
  },
};

/** @type {import("../notation.js").Piece} */
export const aurora = {
  tempo: 126,
  room: 3,
  parts: {
    glass: { instrument: band.glass, level: -0.5, spread: 0.3, reverb: 0.4, echo: 0.3 },
    lead: { instrument: band.softLead, level: 0, length: 0.92, reverb: 0.32, echo: 0.24 },
    lowLead: { instrument: band.softLead, level: -6, octave: -1, pan: -0.15, reverb: 0.3 },
    piano: { instrument: band.piano, level: -1, length: 1.3, spread: 0.3, reverb: 0.5, echo: 0.25 },
    frost: { instrument: band.celesta, level: -11, low: "E5", pan: 0.2, spread: 0.6, reverb: 0.5, echo: 0.3 },
    stabs: { instrument: band.electricPiano, level: -7, low: "A3", pan: -0.35, reverb: 0.25 },
    arp: { instrument: band.pluck, level: -7, low: "A3", spread: 0.6, reverb: 0.2, echo: 0.25, duck: 0.35 },
    pad: { instrument: band.pad, level: -6.5, low: "G3", reverb: 0.4, duck: 0.65 },
    bass: { instrument: band.synthBass, level: -3, low: "C2", length: 0.85, duck: 0.4 },
    kick: { instrument: band.kick, level: -5 },
    clap: { instrument: band.clap, level: -11, reverb: 0.35 },
    snare: { instrument: band.snare, level: -13, reverb: 0.3 },
    hat: { instrument: band.openHat, level: -17, pan: 0.25 },
    shaker: { instrument: band.shaker, level: -20, pan: -0.45 },
    cymbal: { instrument: band.cymbal, level: -16, reverb: 0.3 },
    riser: { instrument: band.riser, level: -14, reverb: 0.5 },
  },
  sections: [
    { chords: "Am7 | Fmaj7 | C | G", lines: { ...PULSE, kick: ".|xxxx|xxxx|xxxx", bass: "R|.R.R.R.R|.R.R.R.R|.R.R.R.R", hat: ".|.|.x.x.x.x|.x.x.x.x", frost: "3..2..1." } },
    { chords: LIGHTS_CHORDS, lines: { ...PULSE, glass: LIGHTS, cymbal: once("o") } },
    { chords: LIGHTS_CHORDS, lines: { ...DRIVE, glass: LIGHTS, lowLead: LIGHTS } },
    CLIMB,
    { chords: SKY_CHORDS, lines: { ...DRIVE, lead: SKY, stabs: "x-.x-.x." } },
    {
      chords: "Fmaj7 | C/E | Dm7 | Am7 | Bbmaj7 | F | Gsus4 | G",
      force: 0.85,
      lines: {
        piano: `A4 - - E5 - - A5 - | G5 - - - - - E5 - | F5 - - C5 - - A4 - | E5 - - - - - . . |
          D5 - - F5 - - A5 - | C6 - - - - - A5 - | G5 - - D5 - - C5 - | B4 - - - D5 - E5 -`,
        pad: "x",
        bass: "R",
        frost: "..3...4.|..5..43.",
        shaker: ".|.|.|.|oxoxoxox|oxoxoxox|oxoxoxox|oxoxoxox",
        cymbal: once("o"),
      },
    },
    CLIMB,
    { chords: SKY_CHORDS, lines: { ...DRIVE, lead: SKY, lowLead: SKY, stabs: "x-.x-.x.", frost: "3..4..5." } },
    { chords: LIGHTS_CHORDS, force: 1.03, lines: { ...DRIVE, glass: LIGHTS, lowLead: LIGHTS, stabs: "x-.x-.x.", frost: ".|.|.|..543210" } },
    {
      chords: "Fmaj7 | G | Am7 | Am7",
      force: 0.9,
      lines: { glass: "C6 - - A5 - - E5 - | G5 - - D5 - - B4 - | A4 - - E5 - - A5 - | - . . .", pad: "x|x|x|-...", arp: "0213021302130243|0213021302130243|02130213|.", bass: "R|R|R|.", kick: "xxxx|xxxx|x...|." },
    },
  ],
};
