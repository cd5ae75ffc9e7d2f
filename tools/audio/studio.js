// What happens to notes once they are played: echo, reverb, measuring and limiting.

import { SAMPLE_RATE, amplify, filter, gainOf, samples } from "./signal.js";

/** @typedef {import("./signal.js").Stereo} Stereo */

/**
 * The repeats alone, which pass from side to side and grow duller.
 * @param {Stereo} sound
 * @param {number} seconds
 * @returns {Stereo}
 */
export function echo([left, right], seconds) {
  const [delay, low, high] = [samples(seconds), filter("low"), filter("high")];
  const [first, second] = [new Float32Array(left.length), new Float32Array(left.length)];
  for (let at = delay; at < left.length; at++) {
    const before = at - delay;
    first[at] = high(low((left[before] + right[before]) / 2 + 0.5 * second[before], 3200), 250);
    second[at] = 0.65 * first[before];
  }
  return [first, second];
}

/** Primes, in samples, so that no two lines ring together. */
const LINES = [1049, 1259, 1499, 1777, 2053, 2381, 2707, 3121];
const DIFFUSERS = [[151, 239, 383, 557], [163, 251, 367, 587]];
const PRE_DELAY = 0.018;

/**
 * Smears a sound in time, and keeps its bass out of the room.
 * @param {Float32Array} channel
 * @param {number[]} delays
 */
function diffuse(channel, delays) {
  const [high, low] = [filter("high"), filter("low")];
  const sound = channel.map((sample) => low(high(sample, 220), 6000));
  for (const delay of delays) {
    const line = new Float32Array(delay);
    for (let at = 0; at < sound.length; at++) {
      const delayed = line[at % delay];
      const fed = (line[at % delay] = sound[at] + 0.62 * delayed);
      sound[at] = delayed - 0.62 * fed;
    }
  }
  return sound;
}

/**
 * The room's answer alone, about as loud as the sound. It comes from a network of delays that feed each other.
 * @param {Stereo} sound
 * @param {number} seconds In which it falls by 60 dB.
 * @returns {Stereo}
 */
export function reverb(sound, seconds) {
  const input = sound.map((channel, side) => diffuse(channel, DIFFUSERS[side]));
  const [left, right] = sound.map(({ length }) => new Float32Array(length));
  const lines = LINES.map((length) => new Float32Array(length));
  const losses = LINES.map((length) => gainOf((-60 * length) / SAMPLE_RATE / seconds));
  const [damped, heard] = [new Float64Array(8), new Float64Array(8)];
  const [delay, scale] = [samples(PRE_DELAY), 0.42 / Math.sqrt(seconds)];
  for (let at = 0; at + delay < left.length; at++) {
    for (let line = 0; line < 8; line++) heard[line] = losses[line] * (damped[line] += 0.72 * (lines[line][at % LINES[line]] - damped[line]));
    left[at + delay] = scale * (heard[0] - heard[3] + heard[4] - heard[7]);
    right[at + delay] = scale * (heard[1] - heard[2] + heard[5] - heard[6]);
    // A Hadamard matrix gives some of each line to every other.
    for (let span = 1; span < 8; span *= 2) {
      for (let line = 0; line < 8; line++) {
        if (line & span) continue;
        const other = heard[line + span];
        heard[line + span] = (heard[line] - other) * Math.SQRT1_2;
        heard[line] = (heard[line] + other) * Math.SQRT1_2;
      }
    }
    for (let line = 0; line < 8; line++) lines[line][at % LINES[line]] = heard[line] + input[line % 2][at];
  }
  return [left, right];
}

/**
 * Integrated loudness in LUFS, after ITU-R BS.1770. Its gates leave out the bars in which a part rests.
 * @param {Stereo} sound
 */
export function loudness(sound) {
  const hop = samples(0.1);
  const hops = new Float64Array(Math.ceil(sound[0].length / hop));
  for (const channel of sound) {
    const [rumble, band, high] = [filter("high", 0.5), filter("band"), filter("high")];
    for (let at = 0; at < channel.length; at++) {
      const sample = rumble(channel[at], 38);
      hops[Math.floor(at / hop)] += (sample + 0.259 * band(sample, 1682) + 0.585 * high(sample, 1682)) ** 2 / hop;
    }
  }
  const mean = (/** @type {number[]} */ powers) => powers.reduce((sum, power) => sum + power, 0) / powers.length;
  const blocks = [...hops].slice(3).map((_, index) => mean([...hops.subarray(index, index + 4)])).filter((power) => power > 1e-7);
  const gate = mean(blocks) / 10;
  return 10 * Math.log10(mean(blocks.filter((power) => power > gate))) - 0.691;
}

/**
 * Turns a sound down just ahead of each peak above `decibels`, and slowly up again.
 * @param {Stereo} sound
 * @param {number} decibels
 */
export function limit(sound, decibels) {
  const [[left, right], ceiling] = [sound, gainOf(decibels)];
  const gains = left.map((sample, at) => Math.min(1, ceiling / Math.max(Math.abs(sample), Math.abs(right[at]))));
  const [attack, release] = [1 / samples(0.01), 1 / samples(0.08)];
  for (let at = gains.length - 2; at >= 0; at--) gains[at] = Math.min(gains[at], gains[at + 1] + attack);
  for (let at = 1; at < gains.length; at++) gains[at] = Math.min(gains[at], gains[at - 1] + (1 - gains[at - 1]) * release);
  return amplify(sound, (time) => gains[samples(time)]);
}
