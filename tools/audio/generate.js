// Writes the music and the effects to www/audio. Run it with `node tools/audio/generate.js`.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { URL, fileURLToPath } from "node:url";
import { renderEffects } from "./effects.js";
import { renderMusic } from "./music.js";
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

if (spawnSync("lame", ["--version"]).error) {
  fail("The MP3 encoder `lame` is missing. Install it: `apt install lame` or `brew install lame`.");
}

mkdirSync(OUTPUT, { recursive: true });

const lame = spawnSync(
  "lame",
  ["--quiet", "--noreplaygain", "-m", "m", "-b", "56", "-q", "2", "-", join(OUTPUT, "music.mp3")],
  { input: encodeWav(renderMusic()), encoding: "utf8" },
);
if (lame.status !== 0) fail(`lame could not encode the music: ${lame.stderr}`);

for (const [name, sound] of Object.entries(renderEffects())) {
  writeFileSync(join(OUTPUT, `${name}.wav`), encodeWav(sound));
}
process.stdout.write(`Wrote the music and the effects to ${OUTPUT}\n`);
