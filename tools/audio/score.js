// The music as notation: 24 bars in F major, in the form A B A.
//
// A bar is eight steps of a quaver. A step is a note, "-" to hold the note before it, or "." to
// rest. Bass and keys count chord tones: 0 is the root, 1 the third, 2 the fifth, 3 the octave.
// The drums are "k" for kick, "s" for snare and "h" for hi-hat.

export const BEATS_PER_MINUTE = 116;

/** How late each off-beat falls, as a share of a step. */
export const SWING = 0.16;

export const CHORDS = {
  F: { bass: ["F2", "A2", "C3", "F3"], keys: ["F3", "A3", "C4", "F4"] },
  Gm: { bass: ["G2", "Bb2", "D3", "G3"], keys: ["G3", "Bb3", "D4", "G4"] },
  Am: { bass: ["A2", "C3", "E3", "A3"], keys: ["A3", "C4", "E4", "A4"] },
  Bb: { bass: ["Bb2", "D3", "F3", "Bb3"], keys: ["Bb3", "D4", "F4", "Bb4"] },
  Bbm: { bass: ["Bb2", "Db3", "F3", "Bb3"], keys: ["Bb3", "Db4", "F4", "Bb4"] },
  C: { bass: ["C3", "E3", "G2", "C3"], keys: ["C4", "E4", "G4", "C5"] },
  Dm: { bass: ["D3", "F3", "A2", "D3"], keys: ["D4", "F4", "A4", "D5"] },
};

/** @typedef {{ bass: string, keys: string, drums: string }} Groove */

/** @type {Groove} */
const BOUNCE = { bass: "0 - . 0 2 - 3 2", keys: ". 1 2 . . 1 2 .", drums: "k h s k k h s h" };
/** @type {Groove} */
const SKIP = { bass: "0 - 3 0 2 - 3 2", keys: "0 2 1 2 3 2 1 2", drums: "k h s k k h s h" };
/** @type {Groove} */
const FLOAT = { bass: "0 - - 2 3 - 2 -", keys: "0 1 2 3 2 1 2 1", drums: "k . h k s . h h" };
/** @type {Groove} */
const FILL = { bass: "0 - . 0 2 - 1 -", keys: "0 1 2 3 . . . .", drums: "k h s k h s s s" };
/** @type {Groove} */
const STOP = { bass: "0 - 2 - 0 . . .", keys: "1 . 2 . 1 . . .", drums: "k h s h k . . ." };

/** @type {[chord: keyof typeof CHORDS, groove: Groove, melody: string][]} */
export const BARS = [
  // A: a hook that skips up the chord and leans over the bar line.
  ["F", BOUNCE, "A4 C5 . F5 - . G5 A5"],
  ["Am", BOUNCE, "- . G5 E5 - C5 - ."],
  ["Bb", BOUNCE, "Bb4 D5 . F5 - . G5 F5"],
  ["C", BOUNCE, "E5 - D5 C5 - - . ."],
  ["F", BOUNCE, "A4 C5 . F5 - . G5 A5"],
  ["Dm", BOUNCE, "- . C6 A5 - F5 - D5"],
  ["C", BOUNCE, "G5 - A5 G5 . E5 D5 E5"],
  ["F", FILL, "F5 - - - . C5 D5 F5"],

  // B: long notes over a half-time beat, with one chord borrowed from the minor.
  ["Bb", FLOAT, "A5 - - F5 - - D5 F5"],
  ["C", FLOAT, "G5 - - - - . E5 F5"],
  ["Am", FLOAT, "G5 - - E5 - - C5 E5"],
  ["Dm", FLOAT, "F5 - - - - . D5 E5"],
  ["Gm", FLOAT, "F5 - - D5 - F5 A5 Bb5"],
  ["Bbm", FLOAT, "- - - F5 - - Db5 -"],
  ["F", FLOAT, "C5 - F5 A5 - - G5 F5"],
  ["C", FILL, "G5 - - - . E5 D5 C5"],

  // A again, busier, closing on a rest that hides the gap a browser leaves when it loops.
  ["F", SKIP, "A4 C5 . F5 - . G5 A5"],
  ["Am", SKIP, "- . G5 E5 - C5 D5 C5"],
  ["Bb", SKIP, "Bb4 D5 . F5 - . G5 Bb5"],
  ["C", SKIP, "- . A5 G5 - - . ."],
  ["Dm", SKIP, "A4 D5 . F5 - . G5 A5"],
  ["Bb", SKIP, "- . C6 Bb5 - F5 - D5"],
  ["C", SKIP, "G5 - A5 G5 . E5 D5 E5"],
  ["F", STOP, "F5 - C5 . F5 . . ."],
];
