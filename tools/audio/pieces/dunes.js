// Modern's second chapter: a caravan in D minor, with a lute, a reed flute and hand drums. It passes a mirage, and dances.

import * as band from "../instruments.js";
import { once, thenFill } from "../notation.js";

const RIFF = "D4 . . D4 A4 . G4 A4 F4 . G4 . E4 F4 D4 . | D4 . . D4 A4 . G4 A4 C5 . Bb4 . A4 . . .";

const ROAD_CHORDS = "Dm | Dm | C | Dm | Bb | Gm";
const ROAD = `A4 - D5 - - E5 F5 E5 | D5 - - - A4 - - . | G4 - C5 - - D5 E5 G5 | F5 E5 D5 - - - . . |
  F5 - Bb5 - - A5 G5 F5 | G5 - - D5 - - F5 G5`;
const HOME = `${ROAD} | E5 - F5 E5 C#5 - Bb4 C#5 | D5 - - - - - . .`;

const HORIZON_CHORDS = "Gm | Dm | Bb | F | Gm | Dm | Eb | A7";
const HORIZON = `Bb5 - - - - A5 G5 Bb5 | A5 - - F5 - - D5 - | D6 - - - - C6 Bb5 D6 | C6 - - A5 - - F5 - |
  Bb5 - - A5 G5 - D5 G5 | A5 - - G5 F5 - D5 F5 | G5 - - Bb5 - - G5 Eb5 | E5 - - - C#5 - A4 -`;

const DANCE = `D4 . F4 G4 A4 . A4 . Bb4 A4 G4 . A4 . . . | D5 . C5 Bb4 A4 . G4 . A4 G4 F4 . D4 . . . |
  C4 . E4 F4 G4 . G4 . A4 G4 F4 . G4 . . . | C5 . Bb4 A4 G4 . F4 . G4 F4 E4 . C4 . . . |
  Bb3 . D4 F4 Bb4 . Bb4 . C5 Bb4 A4 . Bb4 . F4 . | G4 . Bb4 C5 D5 . D5 . E5 D5 C5 . D5 . Bb4 . |
  A4 Bb4 C#5 D5 E5 . C#5 . E5 D5 C#5 Bb4 A4 . G4 . | A4 . A4 . C#5 . E5 . A5 . . . . . . .`;

const CARAVAN = { kick: "x...x...|x...x..o", tek: thenFill("..x.oox...oox.oo", "..x.oox.xoxoXxXx"), bass: "R--R--F-|R--RF-O-" };
const WIDE = { ...CARAVAN, tambourine: "x.oox.oox.oox.oo", strings: "x", dulcimer: "0.21.32.0.21.321", cymbal: once("x"), clap: "..x...x." };

/** @type {import("../notation.js").Piece} */
export const dunes = {
  tempo: 108,
  room: 2.6,
  parts: {
    ney: { instrument: band.ney, level: 0, length: 0.95, pan: 0.1, reverb: 0.42, echo: 0.16 },
    oud: { instrument: band.oud, level: -1, length: 1.5, pan: -0.2, reverb: 0.22 },
    lowOud: { instrument: band.oud, level: -6, octave: -1, low: "D3", length: 1.3, pan: -0.45, reverb: 0.22 },
    violins: { instrument: band.violins, level: -1, octave: -1, reverb: 0.45 },
    mirage: { instrument: band.dulcimer, level: -2, spread: 0.5, reverb: 0.55, echo: 0.45 },
    dulcimer: { instrument: band.dulcimer, level: -9, low: "A4", pan: 0.4, spread: 0.3, reverb: 0.35 },
    strings: { instrument: band.pad, level: -8, low: "F3", reverb: 0.5 },
    bass: { instrument: band.roundBass, level: -3, low: "C2", length: 0.92, duck: 0.3 },
    kick: { instrument: band.doum, level: -6, reverb: 0.12 },
    tek: { instrument: band.tek, level: -12, pan: 0.25, reverb: 0.25 },
    clap: { instrument: band.clap, level: -14, pan: -0.15, reverb: 0.4 },
    tambourine: { instrument: band.tambourine, level: -19, pan: -0.55, reverb: 0.15 },
    cymbal: { instrument: band.cymbal, level: -18, reverb: 0.3 },
    wind: { instrument: band.wind, level: -15, reverb: 0.5 },
  },
  sections: [
    { chords: "Dm | Dm | Dm | Dm", lines: { oud: RIFF, kick: CARAVAN.kick, tek: ".|.|..x.oox...oox.oo|..x.oox.xoxoXxXx", bass: "R", strings: "o|-", wind: "x|-|.|." } },
    { chords: `${ROAD_CHORDS} | A | A`, lines: { ...CARAVAN, ney: `${ROAD} | A5 - G5 F5 E5 - D5 C#5 | E5 - - - - - . .`, lowOud: "0..02.1.0..12.3." } },
    { chords: `${ROAD_CHORDS} | A7 | Dm`, lines: { ...CARAVAN, ney: HOME, lowOud: HOME, dulcimer: "..3...2...3..21.", strings: "o", tambourine: "..x...x." } },
    { chords: HORIZON_CHORDS, lines: { ...WIDE, violins: HORIZON } },
    {
      chords: "Dm | Eb/D | Dm | Eb/D | Cm | Eb | Gm | A",
      force: 0.85,
      lines: {
        mirage: `A5 - - - F5 - D5 - | G5 - - - - - Bb5 G5 | A5 - - - D6 - A5 - | Bb5 - - G5 Eb5 - - - |
          G5 - - - Eb5 - C5 - | Bb4 - Eb5 - G5 - Bb5 - | D6 - - - Bb5 - G5 - | A5 - E5 - C#5 - A4 -`,
        strings: "x",
        bass: "R",
        kick: "o...|....",
        tek: thenFill(".", "o.o.o.o.ooxoxxXX"),
        wind: "x|-|.|.",
      },
    },
    { chords: "Dm | Dm | C | C | Bb | Gm | A | A", lines: { ...CARAVAN, oud: DANCE, kick: "x..x..x.", tek: "o.xo.xo.xoo.xoxo", clap: "..x...x.|..x..xx.", tambourine: "xoxoxoxo", bass: "R-.R-.O.", strings: "o" } },
    { chords: HORIZON_CHORDS, lines: { ...WIDE, violins: HORIZON, ney: HORIZON, lowOud: "0..02.1.0..12.3." } },
    { chords: "Dm | Dm", lines: { oud: "D4 . . D4 A4 . G4 A4 F4 . G4 . E4 F4 E4 C#4 | D4 - . .", kick: "x...x..x|x...", tek: "..x.oox...ooxoxx|.", bass: "R--R--F-|R-..", strings: "x|-..." } },
  ],
};
