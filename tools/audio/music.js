// Performs the score: the instruments, the timing and the balance between the parts.

import { BARS, BEATS_PER_MINUTE, CHORDS, SWING } from "./score.js";
import { frequency, mix, noise, normalise, silence, tone } from "./synth.js";

const STEPS_PER_BAR = 8;
const STEP_SECONDS = 30 / BEATS_PER_MINUTE;
const PEAK_DECIBELS = -10;

const LEAD = {
  harmonics: [1, 0.22, 0.3, 0.06, 0.12, 0.02, 0.05],
  attack: 0.008,
  decay: 0.8,
  release: 0.06,
  vibrato: 0.16,
};
// The upper partials carry the bass line on speakers too small for its fundamental.
const BASS = { harmonics: [1, 0.45, 0.25, 0.1, 0.06], attack: 0.006, decay: 0.5, release: 0.05 };
const KEYS = { harmonics: [1, 0.35, 0.05, 0.16], attack: 0.004, decay: 0.14, release: 0.04 };
const KICK = { harmonics: [1, 0.15], attack: 0.002, decay: 0.05, release: 0.03 };
const SNARE = { attack: 0.002, decay: 0.035, release: 0.03 };
const HAT = { attack: 0.001, decay: 0.012, release: 0.01 };

/** @type {Record<string, { sound: Float64Array, gain: number }>} */
const DRUMS = {
  k: { sound: tone(KICK, 0.13, 160, 45), gain: 0.9 },
  s: { sound: noise(SNARE, 0.15, 1500), gain: 0.55 },
  h: { sound: noise(HAT, 0.05, 5000), gain: 0.3 },
};

/**
 * When a step falls, in seconds.
 * @param {number} step
 */
function timeOf(step) {
  return (step + (step % 2) * SWING) * STEP_SECONDS;
}

/** @param {string} bar */
function stepsOf(bar) {
  const steps = bar.split(" ");
  if (steps.length !== STEPS_PER_BAR) throw new Error(`"${bar}" needs ${STEPS_PER_BAR} steps`);
  return steps;
}

/**
 * A part's steps, with each chord tone's number replaced by its note.
 * @param {"bass" | "keys"} part
 */
function accompaniment(part) {
  return BARS.flatMap(([chord, groove]) =>
    stepsOf(groove[part]).map((step) => CHORDS[chord][part][Number(step)] ?? step),
  );
}

/**
 * The sounding steps of a part, each with its start and length in seconds.
 * @param {string[]} steps
 */
function notesOf(steps) {
  return steps.flatMap((name, first) => {
    if (name === "-" || name === ".") return [];
    let end = first + 1;
    while (steps[end] === "-") end += 1;
    return [{ name, start: timeOf(first), seconds: timeOf(end) - timeOf(first) }];
  });
}

/** One whole pass of the loop. */
export function renderMusic() {
  const track = silence(timeOf(BARS.length * STEPS_PER_BAR));

  for (const { name, start, seconds } of notesOf(BARS.flatMap(([, , bar]) => stepsOf(bar)))) {
    const note = tone(LEAD, seconds, frequency(name));
    mix(track, note, start, 0.62);
    // A quiet repeat stands in for reverb, as it does on a handheld's sound chip.
    mix(track, note, start + STEP_SECONDS, 0.1);
  }
  for (const { name, start, seconds } of notesOf(accompaniment("bass"))) {
    mix(track, tone(BASS, seconds, frequency(name)), start, 0.58);
  }
  for (const { name, start } of notesOf(accompaniment("keys"))) {
    mix(track, tone(KEYS, 0.4, frequency(name)), start, 0.36);
  }
  for (const { name, start } of notesOf(BARS.flatMap(([, groove]) => stepsOf(groove.drums)))) {
    const drum = DRUMS[name];
    if (!drum) throw new Error(`"${name}" is not a drum: use k, s or h`);
    mix(track, drum.sound, start, drum.gain);
  }

  return normalise(track, PEAK_DECIBELS);
}
