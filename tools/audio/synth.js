// Oscillators, envelopes and mixing. Sound is mono samples from -1 to 1, and time is in seconds.
// Nothing here reads a clock or Math.random, so the same calls give the same samples.

export const SAMPLE_RATE = 22050;

/** Higher partials are left out: they sound harsh, and past half the sample rate they alias. */
const HIGHEST_PARTIAL_HZ = 7000;
const SEMITONES = "C.D.EF.G.A.B";

/**
 * @typedef {object} Envelope
 * @property {number} attack Seconds to reach full level.
 * @property {number} decay Seconds in which the level falls by a factor of e.
 * @property {number} release Seconds over which the end of the note fades to zero.
 */

/**
 * A timbre. `harmonics` holds the level of each partial, from the fundamental up, and `vibrato`
 * is a depth in semitones.
 * @typedef {Envelope & { harmonics: number[], vibrato?: number }} Voice
 */

/**
 * The frequency in hertz of a note such as "A4", "Bb3" or "F#5".
 * @param {string} note
 */
export function frequency(note) {
  const match = /^([A-G])([b#]?)(\d)$/.exec(note);
  if (!match) throw new Error(`"${note}" is not a note such as A4, Bb3 or F#5`);
  const [, letter = "", accidental, octave] = match;
  const shift = Number(accidental === "#") - Number(accidental === "b");
  const fromA4 = SEMITONES.indexOf(letter) + shift - 9 + 12 * (Number(octave) - 4);
  return 440 * 2 ** (fromA4 / 12);
}

/** @param {number} seconds */
export function silence(seconds) {
  return new Float64Array(Math.round(seconds * SAMPLE_RATE));
}

/**
 * A smooth rise from 0 to 1 that then stays at 1.
 * @param {number} progress
 */
function ramp(progress) {
  return progress >= 1 ? 1 : (1 - Math.cos(Math.PI * progress)) / 2;
}

/**
 * Samples `source` in order under an envelope that starts and ends at zero, so it cannot click.
 * @param {Envelope} envelope
 * @param {number} seconds
 * @param {(time: number) => number} source
 */
function shape({ attack, decay, release }, seconds, source) {
  return silence(seconds).map((_, index, { length }) => {
    const time = index / SAMPLE_RATE;
    const left = (length - 1 - index) / SAMPLE_RATE;
    return source(time) * ramp(time / attack) * Math.exp(-time / decay) * ramp(left / release);
  });
}

/**
 * One pitched note, which glides if `endHz` is given.
 * @param {Voice} voice
 * @param {number} seconds
 * @param {number} startHz
 * @param {number} [endHz]
 */
export function tone(voice, seconds, startHz, endHz = startHz) {
  const audible = Math.floor(HIGHEST_PARTIAL_HZ / Math.max(startHz, endHz));
  const harmonics = voice.harmonics.slice(0, audible);
  let phase = 0;
  return shape(voice, seconds, (time) => {
    // The vibrato swells in, so that only held notes sing with it.
    const bend = (voice.vibrato ?? 0) * ramp(time / 0.45) * Math.sin(2 * Math.PI * 5.5 * time);
    const hz = startHz * (endHz / startHz) ** (time / seconds) * 2 ** (bend / 12);
    phase += (2 * Math.PI * hz) / SAMPLE_RATE;
    return harmonics.reduce((sum, level, index) => sum + level * Math.sin((index + 1) * phase), 0);
  });
}

/**
 * A burst of noise in a broad band around `centreHz`.
 * @param {Envelope} envelope
 * @param {number} seconds
 * @param {number} centreHz
 */
export function noise(envelope, seconds, centreHz) {
  const smoothing = 1 - Math.exp((-2 * Math.PI * centreHz) / SAMPLE_RATE);
  let state = 0x9e3779b9;
  let smooth = 0;
  let smoother = 0;
  return shape(envelope, seconds, () => {
    // xorshift32
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    smooth += smoothing * (state / 2 ** 31 - smooth);
    smoother += smoothing * (smooth - smoother);
    return 4 * (smooth - smoother);
  });
}

/**
 * Adds `sound` to `track` from the time `start`.
 * @param {Float64Array} track
 * @param {Float64Array} sound
 * @param {number} start
 * @param {number} gain
 */
export function mix(track, sound, start, gain) {
  const offset = Math.round(start * SAMPLE_RATE);
  sound.forEach((sample, index) => {
    const existing = track[offset + index];
    if (existing === undefined) throw new RangeError(`The sound at ${start} s overruns its track`);
    track[offset + index] = existing + sample * gain;
  });
}

/**
 * The largest magnitude of any sample.
 * @param {Float64Array} sound
 */
export function peak(sound) {
  return sound.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
}

/**
 * A copy scaled so that its peak is `decibels` relative to full scale.
 * @param {Float64Array} sound
 * @param {number} decibels
 */
export function normalise(sound, decibels) {
  const gain = 10 ** (decibels / 20) / peak(sound);
  return sound.map((sample) => sample * gain);
}
