// The sound effects. Their notes are in the music's key, and the more often one is heard, the
// shorter and quieter it is. Levels are set here because iOS ignores an audio element's volume.

import { frequency, mix, noise, normalise, silence, tone } from "./synth.js";

/** @typedef {import("./synth.js").Voice} Voice */

const TICK = { harmonics: [1, 0.1], attack: 0.002, decay: 0.01, release: 0.01 };
const THUD = { harmonics: [1, 0.5, 0.2], attack: 0.002, decay: 0.04, release: 0.03 };
const FLUTE = { harmonics: [1, 0.1, 0.08], attack: 0.008, decay: 0.09, release: 0.03 };
const CHIME = { harmonics: [1, 0.25, 0, 0.08], attack: 0.003, decay: 0.09, release: 0.06 };
const REED = { harmonics: [1, 0.2, 0.28, 0.05, 0.1], attack: 0.006, decay: 0.16, release: 0.1 };

/**
 * Notes that start `gap` seconds apart and each ring for `ring` seconds.
 * @param {Voice} voice
 * @param {string[]} notes
 * @param {{ gap: number, ring: number }} timing
 */
function arpeggio(voice, notes, { gap, ring }) {
  // The spare millisecond absorbs rounding to whole samples.
  const track = silence((notes.length - 1) * gap + ring + 0.001);
  notes.forEach((note, index) => mix(track, tone(voice, ring, frequency(note)), index * gap, 1));
  return track;
}

function drop() {
  const thud = tone(THUD, 0.13, 220, 70);
  mix(thud, noise({ attack: 0.001, decay: 0.012, release: 0.02 }, 0.05, 900), 0, 0.6);
  return thud;
}

function spin() {
  const track = silence(0.28);
  mix(track, tone(FLUTE, 0.11, frequency("F4"), frequency("F5")), 0, 1);
  mix(track, tone(FLUTE, 0.11, frequency("C5"), frequency("C6")), 0.05, 1);
  mix(track, tone(CHIME, 0.15, frequency("F6")), 0.12, 0.5);
  return track;
}

/** Every effect, by the name of its file. */
export function renderEffects() {
  const clear = arpeggio(CHIME, ["F5", "A5", "C6", "F6"], { gap: 0.045, ring: 0.24 });
  const level = arpeggio(REED, ["C5", "F5", "G5", "A5", "C6"], { gap: 0.075, ring: 0.34 });
  const over = arpeggio(REED, ["C5", "A4", "F4", "Db4", "C4", "F3"], { gap: 0.14, ring: 0.45 });
  return {
    rotate: normalise(tone(TICK, 0.035, frequency("C6"), frequency("A5")), -19),
    hold: normalise(arpeggio(FLUTE, ["C5", "G4"], { gap: 0.05, ring: 0.07 }), -17),
    drop: normalise(drop(), -11),
    count: normalise(tone(FLUTE, 0.13, frequency("C5")), -14),
    spin: normalise(spin(), -13),
    clear: normalise(clear, -11),
    level: normalise(level, -11),
    over: normalise(over, -10),
  };
}
