/** Layers the effects through Web Audio. They are all in one file, which `tools/audio/` lays out by the table here. */

import { download } from "./download.js";

/** The seconds that each effect lasts, in the file's order. */
const LENGTHS = {
  lock: 0.1,
  drop: 0.22,
  hold: 0.2,
  double: 0.6,
  triple: 0.8,
  quad: 1.5,
  mini: 0.3,
  spin: 0.7,
  chain: 0.6,
  combo: 0.6,
  perfect: 2,
  level: 1.2,
  danger: 0.9,
  attack: 0.45,
  incoming: 0.35,
  cancel: 0.4,
  rise: 0.4,
  count: 0.25,
  go: 0.7,
  closing: 0.2,
  finished: 1.8,
  over: 1.9,
  won: 2.4,
  lost: 2.2,
  draw: 1.5,
  record: 1.8,
};

/** Seconds of silence before each effect, which keeps the encoder from smearing one into the next. */
const GAP = 0.08;
/** The file opens with a click at this time. Decoders differ in how much they put before it. */
export const MARK = 0.02;

let end = MARK;
/** @type {Record<string, { start: number, seconds: number }>} */
export const EFFECTS = Object.fromEntries(
  Object.entries(LENGTHS).map(([name, seconds]) => [name, { start: (end += GAP + seconds) - seconds, seconds }]),
);

/** The layers are untouched up to the knee, and never pass the ceiling, which leaves room for the audio elements. */
const KNEE = 0.33;
export const CEILING = 0.4;

/** An effect that could not start within this long no longer belongs to what is on the screen. */
const STALE_MS = 250;
/** A running context costs CPU, and a suspended one is slow to start. So it waits this long after the last sound. */
const IDLE_MS = 300;
const IDLE_IN_PLAY_MS = 30_000;

/** @param {number} sample */
export function limit(sample) {
  const [over, room] = [Math.abs(sample) - KNEE, CEILING - KNEE];
  return over > 0 ? Math.sign(sample) * (KNEE + room * Math.tanh(over / room)) : sample;
}

/** @type {Promise<{ buffer: AudioBuffer, lead: number }> | undefined} Shared by every game on the page. */
let recording;

/** @param {URL} url */
async function fetchRecording(url) {
  const bytes = await download(url);
  // Any one game's context may be closed before this is done.
  const buffer = await new OfflineAudioContext(2, 1, 48_000).decodeAudioData(bytes);
  const opening = buffer.getChannelData(0).subarray(0, (MARK + GAP) * buffer.sampleRate);
  const click = opening.reduce((loudest, sample, index) => (sample > opening[loudest] ? index : loudest), 0);
  return { buffer, lead: click / buffer.sampleRate - MARK };
}

/** @typedef {[name: string, semitones: number, volume: number, delayMs: number, pan: number]} Effect Volume and pan are in percent. */
/** @typedef {Awaited<ReturnType<typeof createMixer>>} Mixer */

/** @param {AudioContext} context */
export async function createMixer(context, url = new URL("./audio/effects.mp3", import.meta.url)) {
  const { buffer, lead } = await (recording ??= fetchRecording(url)).catch((error) => {
    recording = undefined;
    throw error;
  });
  const curve = Float32Array.from({ length: 513 }, (_, index) => limit(index / 256 - 1));
  const bus = new GainNode(context);
  bus.connect(new WaveShaperNode(context, { curve })).connect(context.destination);

  let [level, isInPlay, isAwake, quietAt] = [100, false, true, 0];
  let [sleepAt, timer, timerAt] = [0, 0, Infinity];

  function wake() {
    // The state lags behind a call to suspend, and the system can interrupt a context by itself.
    const resuming = isAwake && context.state === "running" ? undefined : context.resume().catch(() => {});
    isAwake = true;
    return resuming;
  }

  function sleepIfDue() {
    clearTimeout(timer);
    const wait = sleepAt - performance.now();
    timerAt = wait > 0 ? sleepAt : Infinity;
    if (wait > 0) return void (timer = window.setTimeout(sleepIfDue, wait));
    isAwake = false;
    context.suspend().catch(() => {});
  }

  /** Every key puts the sleep off, so a timer that is set for sooner is left to look again. */
  function sleepWhenIdle() {
    sleepAt = Math.max(quietAt, performance.now()) + (isInPlay ? IDLE_IN_PLAY_MS : IDLE_MS);
    if (isAwake && sleepAt < timerAt) sleepIfDue();
  }

  /** @type {(asked: number, ...effect: Effect) => void} */
  function start(asked, name, semitones, volume, delayMs, pan) {
    if (context.state !== "running" || performance.now() - asked > STALE_MS) return;
    const { start, seconds } = EFFECTS[name];
    const playbackRate = 2 ** (semitones / 12);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    /** @type {AudioNode} */
    let last = source;
    if (volume < 100) last = last.connect(new GainNode(context, { gain: volume / 100 }));
    if (pan) last = last.connect(new StereoPannerNode(context, { pan: pan / 100 }));
    last.connect(bus);
    source.start(context.currentTime + delayMs / 1000, lead + start, seconds);
    quietAt = Math.max(quietAt, performance.now() + delayMs + (1000 * seconds) / playbackRate);
    sleepWhenIdle();
  }

  return {
    /** @type {(volume: number, inPlay: boolean) => void} */
    set(volume, inPlay) {
      if (volume !== level) bus.gain.value = (level = volume) / 100;
      isInPlay = inPlay && volume > 0;
      if (isInPlay) wake();
      sleepWhenIdle();
    },

    /** @type {(asked: number, ...effect: Effect) => void} `asked` is when the game wanted it. */
    play(asked, ...effect) {
      const resuming = wake();
      if (!resuming) return start(asked, ...effect);
      sleepWhenIdle();
      resuming.then(() => start(asked, ...effect));
    },
  };
}
