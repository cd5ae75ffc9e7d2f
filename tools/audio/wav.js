// The WAV container, for 16-bit mono PCM only.

import { Buffer } from "node:buffer";
import { SAMPLE_RATE } from "./synth.js";

export const HEADER_BYTES = 44;
export const FULL_SCALE = 32767;
const SAMPLE_BYTES = 2;

/**
 * The bytes of a WAV file. Throws a RangeError rather than clip.
 * @param {Float64Array} sound
 */
export function encodeWav(sound) {
  const dataBytes = sound.length * SAMPLE_BYTES;
  const file = Buffer.alloc(HEADER_BYTES + dataBytes);
  file.write("RIFF", 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  file.writeUInt32LE(16, 16); // Bytes of format that follow
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // Channels
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(SAMPLE_RATE * SAMPLE_BYTES, 28);
  file.writeUInt16LE(SAMPLE_BYTES, 32);
  file.writeUInt16LE(SAMPLE_BYTES * 8, 34);
  file.write("data", 36);
  file.writeUInt32LE(dataBytes, 40);
  sound.forEach((sample, index) => {
    file.writeInt16LE(Math.round(sample * FULL_SCALE), HEADER_BYTES + index * SAMPLE_BYTES);
  });
  return file;
}
