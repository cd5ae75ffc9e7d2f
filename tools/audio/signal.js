// Samples, pitches, filters and noise. Time is in seconds.
// Nothing in this folder reads a clock or Math.random, so the same calls give the same samples.

export const SAMPLE_RATE = 32000;
export const TAU = 2 * Math.PI;

/** @typedef {[left: Float32Array, right: Float32Array]} Stereo */

const LETTERS = "C.D.EF.G.A.B";

/**
 * The semitones above C of a name such as "A", "Bb" or "F#".
 * @param {string} name
 */
export const pitchClass = (name) => LETTERS.indexOf(name[0]) + Number(name[1] === "#") - Number(name[1] === "b");

/**
 * The MIDI number of a note such as "A4", "Bb3" or "F#5".
 * @param {string} note
 */
export function pitch(note) {
  if (!/^[A-G][b#]?\d$/.test(note)) throw new Error(`"${note}" is not a note such as A4, Bb3 or F#5`);
  return pitchClass(note) + 12 * (Number(note.at(-1)) + 1);
}

/** @param {number} midi */
export const hertz = (midi) => 440 * 2 ** ((midi - 69) / 12);

/** @param {number} decibels */
export const gainOf = (decibels) => 10 ** (decibels / 20);

/** @param {number} seconds */
export const samples = (seconds) => Math.round(seconds * SAMPLE_RATE);

/** @type {(seconds: number) => Stereo} */
export const silence = (seconds) => [new Float32Array(samples(seconds)), new Float32Array(samples(seconds))];

/**
 * A smooth rise from 0 to 1 that then stays at 1.
 * @param {number} progress
 */
export const ramp = (progress) => (progress >= 1 ? 1 : (1 - Math.cos(Math.PI * progress)) / 2);

/**
 * Samples `source` in order, fading in and out so that it cannot click.
 * @param {number} seconds
 * @param {number} attack
 * @param {number} release
 * @param {(time: number) => number} source
 */
export function shape(seconds, attack, release, source) {
  const sound = new Float32Array(samples(seconds));
  for (let at = 0; at < sound.length; at++) {
    const time = at / SAMPLE_RATE;
    sound[at] = source(time) * ramp(time / attack) * ramp((sound.length - 1 - at) / SAMPLE_RATE / release);
  }
  return sound;
}

/**
 * White noise from -1 to 1, by xorshift32.
 * @param {number} seed
 */
export function noise(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}

/**
 * A state-variable filter, whose cutoff may move from one sample to the next.
 * @param {"low" | "band" | "high"} kind
 * @param {number} [q]
 * @returns {(sample: number, hz: number) => number}
 */
export function filter(kind, q = Math.SQRT1_2) {
  const state = { first: 0, second: 0, hz: 0, g: 0 };
  return (sample, hz) => {
    if (hz !== state.hz) state.g = Math.tan(Math.PI * Math.min((state.hz = hz) / SAMPLE_RATE, 0.45));
    const { first, second, g } = state;
    const band = (first + g * (sample - second)) / (1 + g * (g + 1 / q));
    const low = second + g * band;
    state.first = 2 * band - first;
    state.second = 2 * low - second;
    return kind === "low" ? low : kind === "band" ? band / q : sample - band / q - low;
  };
}

/**
 * Adds `sound` to `track` from the time `start`, as far as it fits. `pan` is from -1 at the left to 1 at the right.
 * @param {Stereo} track
 * @param {Stereo} sound
 */
export function mix(track, sound, start = 0, gain = 1, pan = 0) {
  const offset = samples(start);
  track.forEach((channel, side) => {
    const source = sound[side];
    const scale = gain * Math.SQRT2 * Math.cos(((side ? 1 - pan : 1 + pan) * Math.PI) / 4);
    const length = Math.min(source.length, channel.length - offset);
    for (let at = 0; at < length; at++) channel[offset + at] += source[at] * scale;
  });
}

/**
 * Changes `sound` by a gain that depends on the time.
 * @param {Stereo} sound
 * @param {(time: number) => number} gainAt
 */
export function amplify(sound, gainAt) {
  const [left, right] = sound;
  for (let at = 0; at < left.length; at++) {
    const gain = gainAt(at / SAMPLE_RATE);
    left[at] *= gain;
    right[at] *= gain;
  }
  return sound;
}

/**
 * @param {Stereo} sound
 * @param {number} seconds
 */
export const fadeOut = (sound, seconds) => amplify(sound, (time) => ramp((sound[0].length / SAMPLE_RATE - time) / seconds));

/**
 * The largest magnitude of any sample.
 * @param {Float32Array[]} channels
 */
export const peak = (channels) => Math.max(...channels.map((channel) => channel.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)));

/**
 * A copy scaled so that its peak is `decibels` relative to full scale.
 * @template {Float32Array[]} Channels
 * @param {Channels} channels
 * @param {number} decibels
 */
export function normalise(channels, decibels) {
  const gain = gainOf(decibels) / peak(channels);
  return /** @type {Channels} */ (channels.map((channel) => channel.map((sample) => sample * gain)));
}
