// Modern's last chapter: a launch in G minor over a galloping bass, a weightless middle, and an anthem in B flat.

import * as band from "../instruments.js";
import { once, thenFill } from "../notation.js";

const LAUNCH_CHORDS = "Gm | Gm | Eb | F | Gm | Bb | C | D";
const LAUNCH = `G4 - - D5 - - G5 - | - - F5 G5 A5 - F5 - | G5 - - - Eb5 - Bb4 - | C5 - - D5 C5 - A4 - |
  G4 - - D5 - - G5 - | - - F5 G5 Bb5 - D6 - | C6 - - G5 - - E5 G5 | A5 - - - F#5 - D5 -`;

const SPIRAL_CHORDS = "Cm7 | F | Bb | Eb | Cm7 | Dm7 | Eb | F";
const SPIRAL = `Eb5 G5 C6 G5 Bb5 - G5 Eb5 | F5 - C5 - . C5 D5 Eb5 | D5 F5 Bb5 F5 A5 - F5 D5 | Eb5 - Bb4 - . Bb4 C5 D5 |
  Eb5 - - C5 - - G5 - | F5 - - D5 - - A5 - | G5 - - Eb5 - - Bb5 - | A5 - - Bb5 - - C6 -`;

const ANTHEM_CHORDS = "Bb | F/A | Gm | Eb | Bb | F | Eb | D";
const ANTHEM = `D6 - - - - - C6 Bb5 | C6 - - - F5 - - - | Bb5 - - - - - A5 G5 | G5 - - Bb5 - - Eb6 - |
  D6 - - - - - C6 Bb5 | C6 - - F5 - - A5 C6 | Bb5 - - G5 - - Bb5 C6 | A5 - - - - - . .`;

const GALLOP = {
  bass: "R-RRR-RRR-RRO-RR",
  kick: "x...x...x...x...|x...x...x...x.x.",
  snare: thenFill("..x...x.", "....x...x.x....."),
  toms: thenFill(".", "...........xxxxx"),
  hat: "x.oox.oox.oox.oo",
  arp: "0123432101234321",
};
const BROKEN = { bass: "R-.R-.R-.RO-R-F-", kick: "x.....x...x.....", snare: thenFill("....x..o.o..x..o", "x.xox.xoxxxxXxXX"), hat: "xoxoxoxo", riser: ".|.|.|.|.|.|x|-" };
const SOARING = { ...GALLOP, bass: "RORORORO", openHat: ".x.x.x.x", hat: "o.ooo.ooo.ooo.oo", pad: "x", cymbal: "x|.|.|." };

/** @type {import("../notation.js").Piece} */
export const orbit = {
  tempo: 144,
  room: 2.8,
  parts: {
    lead: { instrument: band.wideLead, level: 0, length: 0.95, reverb: 0.3, echo: 0.2 },
    horns: { instrument: band.horns, level: -1, length: 0.95, reverb: 0.35, echo: 0.12 },
    lowHorns: { instrument: band.horns, level: -6, octave: -1, pan: -0.25, reverb: 0.35 },
    chip: { instrument: band.chip, level: -1, length: 0.8, pan: 0.1, reverb: 0.25, echo: 0.3 },
    glass: { instrument: band.glass, level: -2, spread: 0.5, reverb: 0.6, echo: 0.45 },
    stars: { instrument: band.celesta, level: -11, low: "F5", spread: 0.7, reverb: 0.5, echo: 0.35 },
    stabs: { instrument: band.pluck, level: -7, low: "A3", pan: -0.35, reverb: 0.3, echo: 0.2 },
    arp: { instrument: band.pluck, level: -8, low: "G3", pan: 0.15, spread: 0.6, reverb: 0.2, duck: 0.3 },
    pad: { instrument: band.strings, level: -7, low: "G3", reverb: 0.45, duck: 0.45 },
    bass: { instrument: band.synthBass, level: -3, low: "D2", length: 0.8, duck: 0.4 },
    kick: { instrument: band.kick, level: -5.5 },
    snare: { instrument: band.snare, level: -8.5, reverb: 0.35 },
    toms: { instrument: band.tom, level: -6, pan: -0.25, reverb: 0.3 },
    hat: { instrument: band.hat, level: -18, pan: 0.35 },
    openHat: { instrument: band.openHat, level: -18, pan: -0.35 },
    cymbal: { instrument: band.cymbal, level: -15, reverb: 0.3 },
    riser: { instrument: band.riser, level: -14, reverb: 0.5 },
  },
  sections: [
    { chords: "Gm | Gm | Eb | F", lines: { bass: GALLOP.bass, arp: GALLOP.arp, pad: "x|-|x|x", kick: "x...|x...|xxxx|xxxx", snare: ".|.|.|o.o.o.o.ooxoxxXX", riser: ".|.|x|-", stars: "3.....2." } },
    { chords: LAUNCH_CHORDS, lines: { ...GALLOP, horns: LAUNCH, cymbal: once("x") } },
    { chords: LAUNCH_CHORDS, lines: { ...GALLOP, lead: LAUNCH, lowHorns: LAUNCH, pad: "x", cymbal: once("x") } },
    { chords: SPIRAL_CHORDS, lines: { ...BROKEN, chip: SPIRAL, stabs: "x..x..x." } },
    { chords: ANTHEM_CHORDS, lines: { ...SOARING, lead: ANTHEM, lowHorns: ANTHEM } },
    {
      chords: "Ebmaj7 | F/Eb | Ebmaj7 | F/Eb | Gm7 | C/G | Ebmaj7 | Dm7",
      force: 0.85,
      lines: {
        glass: "G5 - - D6 | C6 - A5 - | Bb5 - - G5 | A5 - F5 - | G5 - - D6 | E6 - C6 - | D6 - Bb5 G5 | A5 - F5 D5",
        stars: ".0.2.1.3",
        pad: "x",
        bass: "R",
        kick: ".|.|.|.|x...|x...|x...|x.x.",
        cymbal: once("x"),
      },
    },
    { chords: SPIRAL_CHORDS, lines: { ...BROKEN, chip: SPIRAL, stabs: "x..x..x.", pad: "x", stars: "..3...4." } },
    { chords: ANTHEM_CHORDS, force: 1.05, lines: { ...SOARING, lead: ANTHEM, lowHorns: ANTHEM, stars: "01230123" } },
    { chords: LAUNCH_CHORDS, force: 1.05, lines: { ...SOARING, bass: GALLOP.bass, lead: LAUNCH, lowHorns: LAUNCH, stabs: "x..x..x." } },
    {
      chords: "Eb | F | Gm | Gm",
      lines: { lead: "G5 - - Eb5 - - Bb5 - | A5 - - F5 - - C6 - | G5 - - - | .", pad: "x|x|x|.", bass: "R--R--R-|R--R--R-|R|.", kick: "x..x..x.|x..x..x.|x...|.", cymbal: "x|x|X|.", stars: ".|.|..543210|0..." },
    },
  ],
};
