// The committed audio matches its generator, and is safe to play over and over. sound.test.js checks it as decoded.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { URL } from "node:url";
import { joinEffects, renderEffects, renderPlainSounds } from "../../tools/audio/effects.js";
import { PIECES, renderPiece } from "../../tools/audio/music.js";
import { readScore } from "../../tools/audio/notation.js";
import { SAMPLE_RATE, TAU, gainOf, peak, shape } from "../../tools/audio/signal.js";
import { loudness } from "../../tools/audio/studio.js";
import { HEADER_BYTES, encodeWav } from "../../tools/audio/wav.js";
import { CEILING, limit } from "../../www/element/mixer.js";

const AUDIO = new URL("../../www/audio/", import.meta.url);
const REGENERATE = "out of date: run `node tools/audio/generate.js`";

const read = (file) => readFileSync(new URL(file, AUDIO));
const effects = renderEffects();
const plain = renderPlainSounds();

/** The samples that went into an MP3, from the header that LAME writes. Only a stereo file has it at this offset. */
function encodedSamples(file) {
  assert.equal(file.toString("latin1", 36, 40), "Xing");
  const gaps = file.readUIntBE(177, 3);
  return file.readUInt32BE(44) * 1152 - (gaps >> 12) - (gaps & 0xfff);
}

test("the audio folder holds the music, the effects and nothing else", () => {
  assert.deepEqual(readdirSync(AUDIO).sort(), ["clear.wav", "effects.mp3", "music", "rotate.wav"]);
  assert.deepEqual(readdirSync(new URL("music", AUDIO)).sort(), Object.keys(PIECES).map((name) => `${name}.mp3`).sort());
});

for (const [name, sound] of Object.entries(plain)) {
  test(`${name}.wav is the generator's output`, () => {
    const [committed, fresh] = [read(`${name}.wav`), encodeWav(sound)];
    assert.equal(committed.length, fresh.length, REGENERATE);
    assert.deepEqual(committed.subarray(0, HEADER_BYTES), fresh.subarray(0, HEADER_BYTES));
    // Math.sin may differ in its last bit between engines, which can tip a sample's rounding.
    for (let at = HEADER_BYTES; at < fresh.length; at += 2) {
      assert.ok(Math.abs(committed.readInt16LE(at) - fresh.readInt16LE(at)) <= 1, REGENERATE);
    }
  });
}

test("every effect is audible, soft, and has no click at either edge", () => {
  for (const [name, sound] of Object.entries({ ...effects, ...plain })) {
    assert.ok(peak(sound) > 0.05 && peak(sound) < gainOf(-10.9), name);
    assert.ok(peak(sound.flatMap((channel) => [channel.subarray(0, 2), channel.subarray(-2)])) < 0.005, name);
  }
});

test("the effects that come with every piece are short", () => {
  assert.ok(plain.rotate[0].length <= 0.05 * SAMPLE_RATE);
  for (const name of ["lock", "drop", "hold"]) assert.ok(effects[name][0].length <= 0.25 * SAMPLE_RATE, name);
});

test("the limiter leaves any one effect alone, and holds any number under its ceiling", () => {
  for (const sound of Object.values(effects)) assert.equal(limit(peak(sound)), peak(sound));
  assert.ok(limit(10) <= CEILING && limit(-10) >= -CEILING);
});

test("effects.mp3 is as long as the effects", () => {
  assert.equal(encodedSamples(read("effects.mp3")), joinEffects(effects)[0].length, REGENERATE);
});

for (const [name, piece] of Object.entries(PIECES)) {
  test(`${name}.mp3 is as long as its score, which is about two minutes, and is under 1.5 MB`, () => {
    const [file, { notes, seconds }] = [read(`music/${name}.mp3`), readScore(piece)];
    assert.equal(encodedSamples(file), Math.round(seconds * SAMPLE_RATE), REGENERATE);
    assert.ok(seconds > 110 && seconds < 130 && file.length < 1_500_000);
    assert.deepEqual(Object.keys(notes).filter((part) => notes[part].length === 0), []);
  });
}

test("the same score gives the same samples", () => {
  const { tempo, room, parts, sections } = PIECES.harbour;
  const last = sections.at(-1);
  const ending = { tempo, room, sections: [last], parts: Object.fromEntries(Object.keys(last.lines).map((name) => [name, parts[name]])) };
  const first = encodeWav(renderPiece(ending));
  assert.ok(first.subarray(HEADER_BYTES).some(Boolean) && first.equals(encodeWav(renderPiece(ending))));
});

test("the meter reads the standard's test tone rightly", () => {
  const tone = shape(3, 0.001, 0.001, (time) => gainOf(-23) * Math.sin(TAU * 1000 * time));
  assert.ok(Math.abs(loudness([tone, tone]) + 23) < 0.1, `${loudness([tone, tone])}`);
});
