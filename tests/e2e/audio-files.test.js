// The committed audio matches its generator, and is safe to play over and over.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { URL } from "node:url";
import { renderEffects } from "../../tools/audio/effects.js";
import { renderMusic } from "../../tools/audio/music.js";
import { SAMPLE_RATE, peak } from "../../tools/audio/synth.js";
import { FULL_SCALE, HEADER_BYTES, encodeWav } from "../../tools/audio/wav.js";

const AUDIO = new URL("../../www/audio/", import.meta.url);
const MP3_BITS_PER_SECOND = 56_000;
const REGENERATE = "out of date: run `node tools/audio/generate.js`";

const effects = renderEffects();
const music = renderMusic();

/** @param {Float64Array} sound */
const seconds = (sound) => sound.length / SAMPLE_RATE;

test("the audio folder holds the music, the effects and nothing else", () => {
  const expected = ["music.mp3", ...Object.keys(effects).map((name) => `${name}.wav`)];
  assert.deepEqual(readdirSync(AUDIO).sort(), expected.sort());
});

for (const [name, sound] of Object.entries(effects)) {
  test(`${name}.wav is the generator's output`, () => {
    const committed = readFileSync(new URL(`${name}.wav`, AUDIO));
    const fresh = encodeWav(sound);
    assert.equal(committed.length, fresh.length, REGENERATE);
    assert.deepEqual(committed.subarray(0, HEADER_BYTES), fresh.subarray(0, HEADER_BYTES));
    // Math.sin may differ in its last bit between engines, which can tip a sample's rounding.
    for (let at = HEADER_BYTES; at < fresh.length; at += 2) {
      assert.ok(Math.abs(committed.readInt16LE(at) - fresh.readInt16LE(at)) <= 1, REGENERATE);
    }
  });

  test(`${name} is short, audible and has no click at either edge`, () => {
    const limit = { rotate: 0.05, over: 1.5 }[name] ?? 0.7;
    assert.ok(seconds(sound) <= limit, `lasts ${seconds(sound)} s`);
    assert.ok(peak(sound) > 0.05);
    assert.ok(peak(sound.subarray(0, 2)) < 0.005);
    assert.ok(peak(sound.subarray(-2)) < 0.005);
  });
}

test("no effect clips, even on the music's loudest sample", () => {
  const headroom = 1 - peak(music);
  for (const [name, sound] of Object.entries(effects)) assert.ok(peak(sound) < headroom, name);
});

test("the music lasts 30 s or more and ends in silence", () => {
  assert.ok(seconds(music) >= 30);
  assert.ok(peak(music) > 0.25);
  assert.ok(peak(music.subarray(-Math.round(0.3 * SAMPLE_RATE))) < 1 / FULL_SCALE);
});

test("music.mp3 is as long as the rendered music", () => {
  const bits = readFileSync(new URL("music.mp3", AUDIO)).length * 8;
  assert.ok(Math.abs(bits / MP3_BITS_PER_SECOND - seconds(music)) < 0.25, REGENERATE);
});
