// Shrinks the release build in dist/: joins the element's modules, shortens the wasm imports' names, and minifies.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { shortenImports } from "./imports.js";

process.chdir(resolve(import.meta.dirname, "../../dist"));

/** @param {string} name A wasm-bindgen module. */
function minifyModule(name) {
  const { wasm, glue } = shortenImports(readFileSync(`${name}_bg.wasm`), readFileSync(`${name}.js`, "utf8"));
  writeFileSync(`${name}_bg.wasm`, wasm);
  writeFileSync(`${name}.js`, transformSync(glue, { minify: true, format: "esm", charset: "utf8" }).code);
}

/**
 * Joins a script with the private modules that it imports, and deletes those.
 * @param {string} entry
 * @param {string[]} external
 */
function bundle(entry, external) {
  const { metafile } = buildSync({
    absWorkingDir: process.cwd(),
    entryPoints: [entry],
    outfile: entry,
    external,
    allowOverwrite: true,
    bundle: true,
    charset: "utf8",
    format: "esm",
    metafile: true,
    minify: true,
  });
  for (const input of Object.keys(metafile.inputs)) if (input !== entry) rmSync(input);
}

minifyModule("brickfall");
bundle("element.js", ["./brickfall.js"]);
bundle("page.js", ["./element.js"]);
