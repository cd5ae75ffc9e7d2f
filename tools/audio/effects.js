// The sound effects. Their notes are from F major, and nearly all from its pentatonic scale, which every piece of music
// contains. The more often one is heard, the shorter and quieter it is. Those that the game transposes are on C.

import { EFFECTS, MARK } from "../../www/element/mixer.js";
import * as band from "./instruments.js";
import { SAMPLE_RATE, TAU, fadeOut, hertz, mix, normalise, pitch, samples, shape, silence } from "./signal.js";
import { limit, reverb } from "./studio.js";
import { blown, filtered, gust, hiss, layered, skin } from "./synth.js";

/** @typedef {import("./signal.js").Stereo} Stereo */
/** @typedef {(track: Stereo) => void} Layer */

/**
 * Steps that start `gap` seconds apart. A step is a note, several joined by "+", or "." to rest. Each is held for
 * `hold`, and the last for `last`. They move across the stereo field by `sweep`.
 * @param {import("./synth.js").Instrument} instrument
 * @param {string} notes
 * @param {{ at?: number, gap?: number, hold?: number, last?: number, gain?: number, sweep?: number }} [how]
 * @returns {Layer}
 */
function play(instrument, notes, { at = 0, gap = 0, hold = gap || 0.1, last = hold, gain = 1, sweep = 0 } = {}) {
  const steps = notes.split(" ");
  return (track) =>
    steps.forEach((step, index) => {
      if (step === ".") return;
      const chord = step.split("+");
      const pan = steps.length > 1 ? sweep * ((2 * index) / (steps.length - 1) - 1) : 0;
      for (const note of chord) {
        const sound = instrument(hertz(pitch(note)), index === steps.length - 1 ? last : hold, index);
        mix(track, sound, at + index * gap, gain / Math.sqrt(chord.length), pan);
      }
    });
}

/** @type {(instrument: import("./synth.js").Instrument, gain: number, at?: number, hold?: number) => Layer} */
const hit = (instrument, gain, at = 0, hold = 0.1) => play(instrument, "C4", { at, gain, hold });

const boom = skin({ hz: hertz(pitch("F2")), from: 2, fall: 0.03, decay: 0.16 });
const mallets = layered([band.marimba, 1], [band.electricPiano, 0.8]);
const pip = blown({ harmonics: [1, 0.1, 0.08], attack: 0.008, decay: 0.09, release: 0.03 });
const swirl = blown({ harmonics: [1, 0.2, 0.1], attack: 0.02, decay: 0.16, release: 0.05, bend: -12, slide: 0.045 });
const shot = blown({ harmonics: [1, 0.3, 0.25, 0.1], attack: 0.004, decay: 0.08, release: 0.05, bend: 19, slide: 0.05 });
const sigh = blown({ harmonics: [1, 0.3, 0.3, 0.12, 0.08], attack: 0.02, decay: 0.7, release: 0.08, bend: 1, slide: 0.09, vibrato: 0.35 });
const growl = filtered({ cents: [[0, 25], [0, -25]], cutoff: 250, sweep: 700, closing: 0.08, attack: 0.008, release: 0.05, decay: 0.15 });
const heave = blown({ harmonics: [1, 0.8, 0.6, 0.4, 0.3, 0.15], attack: 0.03, decay: 0.2, release: 0.06, bend: -9, slide: 0.08, breath: 2 });

/** In dBFS. An effect whose level is set higher is limited to this, which makes it denser. */
export const PEAK = -11.5;

/** @type {Record<string, [peakDecibels: number, reverb: number, ...layers: Layer[]]>} */
const RECIPES = {
  // Pieces are wood.
  lock: [-19, 0, hit(skin({ hz: 262, from: 1.5, fall: 0.006, decay: 0.016 }), 1), hit(hiss({ hz: 1200, decay: 0.006 }), 0.7)],
  drop: [-14, 0.04, hit(skin({ hz: 87, from: 3.2, fall: 0.022, decay: 0.04, drive: 2 }), 1), hit(hiss({ hz: 900, decay: 0.014 }), 1.4), hit(band.rim, 0.6)],
  hold: [-20, 0.1, play(pip, "C5 G4", { gap: 0.05, sweep: -0.4 }), hit(gust({ from: 2200, to: 900, crest: 0.3 }), 0.6, 0, 0.12)],

  // Under the clear's chime, a chord for each row.
  double: [-11, 0.2, play(mallets, "F4+C5 A4+F5", { at: 0.06, gap: 0.14, sweep: 0.2 })],
  triple: [-9, 0.25, play(mallets, "F4+C5 A4+F5 C5+A5", { at: 0.06, gap: 0.12, last: 0.25, sweep: 0.35 }), play(band.harp, "F3", { gain: 0.8, hold: 0.3 })],
  quad: [
    -6,
    0.4,
    hit(boom, 0.55),
    play(mallets, "F4+C5 A4+F5 C5+A5 F5+C6", { gap: 0.075, sweep: 0.45, gain: 0.45 }),
    play(band.horns, "F3+C4+A4+F5", { at: 0.225, hold: 0.4, gain: 0.6 }),
    hit(band.cymbal, 0.3, 0.225),
  ],

  // Spins slide.
  mini: [-16, 0.15, play(swirl, "A5", { hold: 0.12 })],
  spin: [-10, 0.3, play(swirl, "C5 G5 D6", { gap: 0.06, hold: 0.16, sweep: 0.7 }), hit(gust({ from: 500, to: 4000, crest: 0.6 }), 1.2, 0, 0.25)],

  // A chain is glass, and a combo is a plucked string.
  chain: [-20, 0.3, play(band.glass, "C6", { hold: 0.02 })],
  combo: [-14, 0.2, play(band.dulcimer, "C5", { hold: 0.05, gain: 1.3 }), play(band.kalimba, "C5", { hold: 0.05 })],

  perfect: [
    -6,
    0.6,
    play(band.harp, "F4 G4 A4 C5 D5 F5 G5 A5 C6 D6", { gap: 0.04, sweep: 0.7, gain: 0.6 }),
    play(band.celesta, "F6 C6 A6 F6 C7", { at: 0.42, gap: 0.11, sweep: -0.6, gain: 0.5 }),
    play(band.strings, "F4+C5+G5+A5", { at: 0.15, hold: 0.9, gain: 0.5 }),
  ],
  level: [-11, 0.35, play(band.whistle, "C5 F5 G5 A5 C6", { gap: 0.075, last: 0.35, sweep: 0.3 }), play(band.electricPiano, "F4+A4+D5", { at: 0.3, hold: 0.45, gain: 0.8 })],

  // Two heartbeats under a rub.
  danger: [-9, 0.15, play(band.doum, "C4 C4 . C4 C4", { gap: 0.14, gain: 0.6 }), play(band.horns, "A3+Bb3+E4 A3+Bb3+E4", { gap: 0.42, hold: 0.2, gain: 0.7 })],

  // Garbage is air and stone.
  attack: [-15, 0.2, play(shot, "C5", { hold: 0.2 }), hit(gust({ from: 4000, to: 700, crest: 0.2 }), 1.6, 0, 0.36)],
  incoming: [-15, 0.1, play(growl, "C4 C4", { gap: 0.12, hold: 0.07 })],
  cancel: [-14, 0.25, hit(hiss({ hz: 3500, decay: 0.03, flams: 2, q: 2 }), 1.6), play(band.xylophone, "C6+G6 G5+C6", { gap: 0.05, hold: 0.04 })],
  rise: [-10, 0.08, play(heave, "C3", { hold: 0.24 }), hit(hiss({ hz: 500, decay: 0.04, flams: 6 }), 2.5), hit(band.tom, 0.9, 0.16)],

  count: [-15, 0.12, play(pip, "C5", { hold: 0.1 })],
  go: [-13, 0.3, play(band.whistle, "F5+C6", { hold: 0.26 }), play(band.marimba, "F4+F5", { gain: 0.8 })],
  closing: [-15, 0.1, play(band.xylophone, "C5", { hold: 0.01 }), hit(band.rim, 0.6)],

  // The good endings rise, and the bad ones fall.
  finished: [
    -9,
    0.4,
    play(band.piano, "C5+G5 D5+A5 . F4+A4+F5+C6", { gap: 0.13, last: 0.9 }),
    play(band.strings, "F4+A4+C5", { at: 0.3, hold: 0.6, gain: 0.3 }),
    hit(boom, 0.3, 0.39),
  ],
  over: [-12.5, 0.35, play(band.electricPiano, "C5 A4 F4 Db4 C4 F3+C4", { gap: 0.14, last: 0.9, sweep: -0.3 }), hit(boom, 0.6, 0.7)],
  won: [
    -7.5,
    0.4,
    play(band.horns, "A4+C5 . C5+F5 A4+C5 C5+F5 . D5+G5 . F4+C5+F5+A5", { gap: 0.1, hold: 0.08, last: 0.85 }),
    play(band.celesta, "F6 A6 C7", { at: 0.8, gap: 0.09, sweep: 0.5, gain: 0.3 }),
    play(band.tuba, "F3 . C3 . F2", { gap: 0.2, last: 0.7, gain: 0.8 }),
    hit(band.cymbal, 0.45, 0.8),
  ],
  lost: [-12, 0.35, play(sigh, "A4 G4 F4 D4", { gap: 0.26, hold: 0.2, last: 0.8 }), play(band.piano, "G2+Bb3 D3+F3+A3", { gap: 0.78, last: 0.8, gain: 1.4 })],
  draw: [-13, 0.35, play(band.vibes, "G4+C5 A4+D5 G4+C5", { gap: 0.24, last: 0.5, sweep: 0.3 })],
  record: [
    -10.5,
    0.5,
    play(band.celesta, "C6 F6 C6 F6 A6 F6 A6 F6+C7", { gap: 0.08, last: 0.3, sweep: 0.6, gain: 0.6 }),
    play(band.flute, "F5 A5 C6", { at: 0.24, gap: 0.16, last: 0.55, gain: 0.7 }),
  ],
};

/** The mixer's effects, by name. */
export function renderEffects() {
  return Object.fromEntries(
    Object.entries(EFFECTS).map(([name, { seconds }]) => {
      const [decibels, wet, ...layers] = RECIPES[name];
      const track = silence(seconds);
      for (const layer of layers) layer(track);
      mix(track, reverb(track, Math.max(seconds, 0.5)), 0, wet);
      return [name, limit(normalise(fadeOut(track, seconds / 3), decibels), PEAK)];
    }),
  );
}

/**
 * The effects in one track, as the mixer expects them.
 * @param {Record<string, Stereo>} effects
 */
export function joinEffects(effects) {
  const track = silence(Math.max(...Object.values(EFFECTS).map(({ start, seconds }) => start + seconds)) + 0.1);
  for (const channel of track) channel.set([0.1, 0.3, 0.4, 0.3, 0.1], samples(MARK) - 2);
  for (const [name, { start }] of Object.entries(EFFECTS)) mix(track, effects[name], start);
  return track;
}

/** The two that play on audio elements, in mono, by the names of their files. */
export function renderPlainSounds() {
  const [from, to] = [hertz(pitch("C6")), hertz(pitch("A5"))];
  let phase = 0;
  const tick = shape(0.035, 0.002, 0.01, (time) => {
    phase += (TAU * from * (to / from) ** (time / 0.035)) / SAMPLE_RATE;
    return (Math.sin(phase) + 0.1 * Math.sin(2 * phase)) * Math.exp(-time / 0.01);
  });
  const chime = silence(0.376);
  play(blown({ harmonics: [1, 0.25, 0, 0.08], attack: 0.003, decay: 0.09, release: 0.06 }), "F5 A5 C6 F6", { gap: 0.045, hold: 0.18 })(chime);
  return { rotate: normalise([tick], -19), clear: normalise([chime[0]], -11) };
}
