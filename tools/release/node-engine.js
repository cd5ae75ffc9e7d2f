// `brickfall/engine` in Node, which cannot fetch the wasm from a file: URL.

import { readFileSync } from "node:fs";
import instantiate from "../../dist/brickfall.js";

export * from "../../dist/brickfall.js";

/** @type {typeof instantiate} */
export default async function init(source) {
  return instantiate(source ?? { module_or_path: readFileSync(new URL("../../dist/brickfall_bg.wasm", import.meta.url)) });
}
