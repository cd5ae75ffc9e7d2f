// Writes the music and the effects to www/audio. `node tools/audio/generate.js` writes them all, and names such as
// `effects` or `valley` choose some.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { URL, fileURLToPath } from "node:url";
import { joinEffects, renderEffects, renderPlainSounds } from "./effects.js";
import { PIECES, renderPiece } from "./music.js";
import { encodeWav } from "./wav.js";

const OUTPUT = fileURLToPath(new URL("../../www/audio/", import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  process.stderr.write(`${message}\n`);
  process.exit(1);
}

/**
 * @param {string} file
 * @param {import("./signal.js").Stereo} sound
 * @param {string[]} quality
 */
function writeMp3(file, sound, quality) {
  const flags = ["--quiet", "--noreplaygain", "-m", "j", "-q", "2", "--resample", "32", "--lowpass", "13", "--scale", "1", ...quality];
  const lame = spawnSync("lame", [...flags, "-", join(OUTPUT, file)], { input: encodeWav(sound), encoding: "utf8" });
  if (lame.status !== 0) fail(`lame could not encode ${file}: ${lame.stderr}`);
}

function writeEffects() {
  writeMp3("effects.mp3", joinEffects(renderEffects()), ["-V", "5"]);
  for (const [name, sound] of Object.entries(renderPlainSounds())) writeFileSync(join(OUTPUT, `${name}.wav`), encodeWav(sound));
}

if (spawnSync("lame", ["--version"]).error) {
  fail("The MP3 encoder `lame` is missing. Install it: `apt install lame` or `brew install lame`.");
}

/** @type {Record<string, () => void>} */
const writers = { effects: writeEffects };
for (const [name, piece] of Object.entries(PIECES)) writers[name] = () => writeMp3(`music/${name}.mp3`, renderPiece(piece), ["--abr", "86"]);

mkdirSync(join(OUTPUT, "music"), { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(writers)) {
  if (!Object.hasOwn(writers, name)) fail(`"${name}" is not one of ${Object.keys(writers).join(", ")}`);
  writers[name]();
  process.stdout.write(`Wrote ${name}\n`);
}
