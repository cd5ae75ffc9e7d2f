// Reads a score into timed notes.
//
// A line is bars between "|", and repeats to fill its section. A bar is shared equally among its steps. A melody's
// steps have spaces between them, and a pattern's are one character each:
//
//   C5, Bb4     That note                      0 to 9   The chord's notes, upwards from the part's `low`
//   -           Hold the step before           R T F    The chord's bass note, third and fifth
//   .           Rest                           O L      The bass an octave up, and the fifth an octave down
//   X x o       The whole chord, or a drum: loud, plain and soft
//
// Chords are one to a bar, or several with commas between.

import { pitch, pitchClass } from "./signal.js";

/**
 * @typedef {object} Part
 * @property {import("./synth.js").Instrument} instrument
 * @property {number} level Its loudness while it plays, in LU against the tune's.
 * @property {string} [low] The lowest note of its chords. A drum has none.
 * @property {number} [octave] Moves its melody.
 * @property {number} [length] How much of its step a note is held for.
 * @property {number} [strum] Seconds between the notes of a chord.
 * @property {number} [pan] From -1 at the left to 1 at the right.
 * @property {number} [spread] How far its notes are panned by their pitch.
 * @property {number} [reverb] This and `echo` are how much it sends there.
 * @property {number} [echo]
 * @property {number} [duck] How far it gives way to the part named `kick`.
 *
 * @typedef {{ chords: string, beats?: number, force?: number, lines: Record<string, string> }} Section
 *
 * @typedef {object} Piece
 * @property {number} tempo Beats a minute.
 * @property {number} [swing] How late each off-beat falls, as a share of half a beat.
 * @property {number} room The reverb's length in seconds.
 * @property {Record<string, Part>} parts
 * @property {Section[]} sections
 *
 * @typedef {{ start: number, seconds: number, midi: number, force: number }} Note
 */

/** @type {Record<string, number[]>} */
const QUALITIES = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  sus4: [0, 5, 7],
  dim7: [0, 3, 6, 9],
};
/** @type {Record<string, number>} */
const FORCES = { X: 1.3, o: 0.5 };

/**
 * A bar for a number of bars, and then another to lead on.
 * @param {string} bar
 * @param {string} last
 */
export const thenFill = (bar, last, bars = 8) => `${`${bar}|`.repeat(bars - 1)}${last}`;

/**
 * A line that plays only in the first bar of its section.
 * @param {string} bar
 */
export const once = (bar) => bar + "|.".repeat(15);

/** @param {string} line */
const barsOf = (line) => line.split("|").map((bar) => bar.trim());

/** @param {string} symbol */
function readChord(symbol) {
  const [, root, quality, bass = root] = /^([A-G][b#]?)(\w*)(?:\/([A-G][b#]?))?$/.exec(symbol) ?? [];
  if (!QUALITIES[quality]) throw new Error(`"${symbol}" is not a chord such as F, Gm7 or C/E`);
  return { bass: pitchClass(bass), tones: QUALITIES[quality].map((interval) => pitchClass(root) + interval) };
}

/**
 * @param {string} step
 * @param {string} symbol The chord that it falls on.
 * @param {Part} part
 */
function pitchesOf(step, symbol, { low, octave = 0 }) {
  if (step.length > 1) return [pitch(step) + 12 * octave];
  if (!low) return [60];
  const { bass, tones } = readChord(symbol);
  const above = (/** @type {number} */ floor, /** @type {number} */ tone) => floor + ((tone - floor + 120) % 12);
  // Every chord keeps to one octave, so each voice moves by little. A seventh leaves its root to the bass.
  const voicing = tones.slice(-3).map((tone) => above(pitch(low), tone)).sort((a, b) => a - b);
  if (/[Xxo]/.test(step)) return voicing;
  if (/\d/.test(step)) return [voicing[Number(step) % 3] + 12 * Math.floor(Number(step) / 3)];
  const root = above(pitch(low), bass);
  const note = { R: root, T: above(root, tones[1]), F: above(root, tones[2]), O: root + 12, L: above(root - 11, tones[2]) }[step];
  if (!note) throw new Error(`"${step}" is not a step`);
  return [note];
}

/**
 * The notes of each part, and the piece's length.
 * @param {Piece} piece
 */
export function readScore({ tempo, swing = 0, parts, sections }) {
  const timeOf = (/** @type {number} */ beat) => ((beat + swing * Math.min(beat % 1, 1 - (beat % 1))) * 60) / tempo;
  /** @type {Record<string, Note[]>} */
  const notes = Object.fromEntries(Object.keys(parts).map((name) => [name, []]));
  let firstBeat = 0;
  for (const { chords, beats = 4, force = 1, lines } of sections) {
    const harmony = barsOf(chords).map((bar) => bar.split(","));
    for (const [name, line] of Object.entries(lines)) {
      const bars = barsOf(line);
      const steps = harmony.flatMap((symbols, number) => {
        const bar = bars[number % bars.length];
        const all = bar.split(bar.includes(" ") ? " " : "");
        if ((4 * beats) % all.length) throw new Error(`"${bar}" does not divide ${beats} beats`);
        return all.map((step, index) => ({
          step,
          beat: firstBeat + beats * (number + index / all.length),
          chord: symbols[Math.floor((symbols.length * index) / all.length)],
        }));
      });
      steps.forEach(({ step, beat, chord }, index) => {
        if (step === "-" || step === ".") return;
        const end = steps.slice(index + 1).find((later) => later.step !== "-")?.beat ?? firstBeat + beats * harmony.length;
        const { length = 1, strum = 0 } = parts[name];
        // A player leans on the beat.
        const stress = beat % 1 ? 0.86 : 1;
        pitchesOf(step, chord, parts[name]).forEach((midi, string) => {
          const seconds = length * (timeOf(end) - timeOf(beat));
          notes[name].push({ start: timeOf(beat) + string * strum, seconds, midi, force: force * stress * (FORCES[step] ?? 1) });
        });
      });
    }
    firstBeat += beats * harmony.length;
  }
  return { notes, seconds: timeOf(firstBeat) };
}
