// The release build's engine, loaded into Node.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./server.js";

const engine = await import(pathToFileURL(join(DIST, "brickfall.js")));
await engine.default({ module_or_path: readFileSync(join(DIST, "brickfall_bg.wasm")) });

export const { Game } = engine;
