// The ways of making a note. Each takes a timbre and gives an instrument.

import { SAMPLE_RATE, TAU, filter, noise, ramp, shape } from "./signal.js";

/** @typedef {import("./signal.js").Stereo} Stereo */
/**
 * A note that is held for `seconds`, and then rings on for its release. `take` varies whatever is random.
 * @typedef {(hz: number, seconds: number, take: number) => Stereo} Instrument
 */

/** Higher partials are left out: they sound harsh, and cost the encoder bits. */
const HIGHEST_HZ = 10_000;

/** @type {(sound: Float32Array) => Stereo} */
const centred = (sound) => [sound, sound];

/**
 * The ratio of frequencies for a vibrato of `semitones`. It swells in, so that only held notes sing with it.
 * @param {number} semitones
 * @param {number} time
 */
const vibratoAt = (semitones, time) => 1 + 0.0595 * semitones * ramp(time / 0.45) * Math.sin(TAU * 5.4 * time);

/**
 * A bar, a bell or a string: partials that each die away at their own rate. Each has a twin `beat` hertz away, and
 * the two lean to opposite sides.
 * @param {{ modes: number[][], release: number, attack?: number, beat?: number, knock?: number }} timbre
 * Each mode is `[ratio, level, decay]`, where the decay is the seconds to fall by a factor of e, at middle C.
 * @returns {Instrument}
 */
export function struck({ modes, release, attack = 0.002, beat = 0.6, knock = 0 }) {
  return (hz, seconds, take) => {
    const length = Math.round((seconds + release) * SAMPLE_RATE);
    const twins = [-beat / 2, beat / 2].map((offset) => {
      const sum = new Float32Array(length);
      for (const [ratio, level, decay] of modes.filter(([ratio]) => ratio * hz < HIGHEST_HZ)) {
        const turn = (TAU * (ratio * hz + offset * Math.sqrt(ratio))) / SAMPLE_RATE;
        const fall = Math.exp(-Math.sqrt(hz / 262) / decay / SAMPLE_RATE);
        const [cos, sin] = [fall * Math.cos(turn), fall * Math.sin(turn)];
        for (let at = 0, x = level, y = 0; at < length && x * x + y * y > 1e-10; at++) {
          sum[at] += y;
          const next = x * cos - y * sin;
          y = x * sin + y * cos;
          x = next;
        }
      }
      return sum;
    });
    const side = (/** @type {number} */ near) => {
      const [random, band] = [noise(take), filter("band")];
      let at = 0;
      return shape(seconds + release, attack, release, (time) => {
        const mallet = time < 0.05 ? knock * band(random(), 4 * hz) * Math.exp(-time / 0.006) : 0;
        return 0.8 * twins[near][at] + 0.2 * twins[1 - near][at++] + mallet;
      });
    };
    return [side(0), side(1)];
  };
}

/**
 * The modes of a string that is plucked or hit at `position` along it. `tilt` is how fast their levels fall.
 * @param {{ position: number, tilt: number, decay: number, damping: number, stiffness?: number }} string
 */
export const stringModes = ({ position, tilt, decay, damping, stiffness = 0 }) =>
  Array.from({ length: 24 }, (_, index) => {
    const n = index + 1;
    return [n * Math.sqrt(1 + stiffness * index * index), Math.sin(Math.PI * n * position) / n ** tilt, decay / (1 + damping * index)];
  });

/**
 * A pipe or a plain tone: harmonics under one envelope. It starts `bend` semitones away, and slides home.
 * @param {{ harmonics: number[], attack: number, release: number, decay?: number, vibrato?: number, breath?: number, bend?: number, slide?: number }} timbre
 * @returns {Instrument}
 */
export function blown({ harmonics, attack, release, decay = Infinity, vibrato = 0, breath = 0, bend = 0, slide = 0.04 }) {
  return (hz, seconds, take) => {
    const levels = harmonics.slice(0, Math.floor(HIGHEST_HZ / hz));
    const [random, band] = [noise(take), filter("band", 2.5)];
    let phase = 0;
    return centred(
      shape(seconds + release, attack, release, (time) => {
        const wobble = vibratoAt(vibrato, time);
        phase += (TAU * hz * wobble * 2 ** ((bend / 12) * Math.exp(-time / slide))) / SAMPLE_RATE;
        let sum = breath * band(random(), 2 * hz) * (1 + 2 * Math.exp(-time / 0.05));
        for (let index = 0; index < levels.length; index++) sum += levels[index] * Math.sin((index + 1) * phase);
        return sum * Math.exp(-time / decay) * (1 + 10 * (wobble - 1));
      }),
    );
  };
}

/**
 * One sine bent by another at `ratio` times its frequency, less and less as the note goes on.
 * @param {{ ratio: number, depth: number, mellowing: number, decay: number, release: number, tremolo?: number }} timbre
 * @returns {Instrument}
 */
export function modulated({ ratio, depth, mellowing, decay, release, tremolo = 0 }) {
  return (hz, seconds) => {
    const side = (/** @type {number} */ sign) =>
      shape(seconds + release, 0.003, release, (time) => {
        const phase = TAU * hz * time;
        const index = depth * (0.25 + 0.75 * Math.exp(-time / mellowing));
        return Math.sin(phase + index * Math.sin(ratio * phase)) * Math.exp(-time / decay) * (1 + sign * tremolo * Math.sin(TAU * 4.2 * time));
      });
    return [side(1), side(-1)];
  };
}

/**
 * A sawtooth whose edge is rounded, so that it hardly aliases.
 * @param {number} phase From 0 to 1.
 * @param {number} step How far the phase moves in a sample.
 */
function saw(phase, step) {
  const edge = phase < step ? (1 - phase / step) ** 2 : phase > 1 - step ? -((1 - (1 - phase) / step) ** 2) : 0;
  return 2 * phase - 1 + edge;
}

/**
 * Detuned sawtooths or pulses through a low-pass filter that opens by `sweep` hertz and then closes.
 * @param {object} timbre
 * @param {number[][]} timbre.cents The detuning of each oscillator: one list for the centre, or one for each side.
 * @param {number} timbre.cutoff
 * @param {number} timbre.attack
 * @param {number} timbre.release
 * @param {number} [timbre.pulse] Its width, from 0 to 0.5.
 * @param {number} [timbre.sine] The level of a plain fundamental.
 * @param {number} [timbre.sweep]
 * @param {number} [timbre.closing]
 * @param {number} [timbre.q]
 * @param {number} [timbre.decay]
 * @param {number} [timbre.vibrato]
 * @returns {Instrument}
 */
export function filtered({ cents, cutoff, attack, release, pulse, sine = 0, sweep = 0, closing = 0.2, q, decay = Infinity, vibrato = 0 }) {
  return (hz, seconds, take) => {
    const random = noise(take + Math.round(hz));
    const [left, right = left] = cents.map((detunings) => {
      const steps = detunings.map((detuning) => (hz * 2 ** (detuning / 1200)) / SAMPLE_RATE);
      // The first starts in phase with the sine, and so never cancels it.
      const phases = detunings.map((_, index) => (index ? Math.abs(random()) : 0.5));
      const [low, smooth] = [filter("low", q), filter("low")];
      return shape(seconds + release, attack, release, (time) => {
        const wobble = vibratoAt(vibrato, time);
        let sum = 0;
        for (let index = 0; index < steps.length; index++) {
          const phase = (phases[index] = (phases[index] + steps[index] * wobble) % 1);
          // The first leads, so that their beating never hollows a note out.
          sum += (index ? 0.55 : 1) * (saw(phase, steps[index]) - (pulse ? saw((phase + pulse) % 1, steps[index]) : 0));
        }
        const open = cutoff + hz + sweep * ramp(time / (2 * attack)) * Math.exp(-time / closing);
        return (smooth(low(sum, open), 7000) - sine * Math.sin(TAU * phases[0])) * Math.exp(-time / decay);
      });
    });
    return [left, right];
  };
}

/**
 * A drum's skin: a sine that falls to `hz` from `from` times that.
 * @param {{ hz: number, from: number, fall: number, decay: number, drive?: number }} timbre
 * @returns {Instrument}
 */
export function skin({ hz, from, fall, decay, drive = 1.5 }) {
  return () => {
    let phase = 0;
    return centred(
      shape(5 * decay, 0.001, 2 * decay, (time) => {
        phase += (TAU * hz * (1 + (from - 1) * Math.exp(-time / fall))) / SAMPLE_RATE;
        return Math.tanh(drive * Math.sin(phase) * Math.exp(-time / decay));
      }),
    );
  };
}

/**
 * A band of noise that dies away, after `flams` false starts. `width` is how unlike its two sides are.
 * @param {{ hz: number, decay: number, q?: number, attack?: number, flams?: number, width?: number }} timbre
 * @returns {Instrument}
 */
export function hiss({ hz, decay, q = 0.9, attack = 0.001, flams = 0, width = 0.3 }) {
  const FLAM = 0.011;
  return (_hz, _seconds, take) => {
    const side = (/** @type {number} */ seed) => {
      const [shared, own, band, low] = [noise(take), noise(take + seed), filter("band", q), filter("low")];
      return shape(attack + flams * FLAM + 5 * decay, attack, 2 * decay, (time) => {
        const level = time < flams * FLAM ? Math.exp(-(time % FLAM) / 0.004) : Math.exp(-(time - flams * FLAM) / decay);
        return low(band((1 - width) * shared() + width * own(), hz), HIGHEST_HZ) * level;
      });
    };
    return [side(100), side(200)];
  };
}

/**
 * Wind whose pitch moves between two frequencies for as long as the note. It is loudest `crest` of the way through.
 * @param {{ from: number, to: number, crest: number, q?: number }} timbre
 * @returns {Instrument}
 */
export function gust({ from, to, crest, q = 2 }) {
  return (_hz, seconds, take) => {
    const side = (/** @type {number} */ seed) => {
      const [random, band, low] = [noise(take + seed), filter("band", q), filter("low")];
      return shape(seconds, crest * seconds, (1 - crest) * seconds, (time) => {
        const hz = from * (to / from) ** (time / seconds);
        return low(band(random(), hz), 2 * hz);
      });
    };
    return [side(300), side(400)];
  };
}

/**
 * Instruments that sound as one, each with its level.
 * @param {[Instrument, number][]} layers
 * @returns {Instrument}
 */
export function layered(...layers) {
  return (hz, seconds, take) => {
    const sounds = layers.map(([instrument]) => instrument(hz, seconds, take));
    const length = Math.max(...sounds.map(([left]) => left.length));
    const side = (/** @type {number} */ side) =>
      Float32Array.from({ length }, (_, at) => sounds.reduce((sum, sound, index) => sum + (sound[side][at] ?? 0) * layers[index][1], 0));
    return [side(0), side(1)];
  };
}
