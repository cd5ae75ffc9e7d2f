/** Loads the wasm module once for every element on the page. */

import { download, unlessStalled } from "./download.js";

/** @typedef {{ Mount: typeof import("./brickfall.js")._Mount, sheet: CSSStyleSheet }} Engine */

/** @type {Promise<Engine> | undefined} */
let engine;
/** @type {Engine | undefined} */
let loaded;

/**
 * Called with the reason when the module panics, after which it is of no use to anyone.
 * @type {Set<(reason: string) => void>}
 */
export const panicListeners = new Set();

export const loadedEngine = () => loaded;

/** @returns {Promise<Engine>} */
export function loadEngine() {
  engine ??= instantiate().catch((error) => {
    engine = undefined;
    throw error;
  });
  return engine;
}

/** @returns {Promise<Engine>} */
async function instantiate() {
  const [importing, compiling] = [importGlue(), compile()];
  // An import shows no progress, so it is timed only once it has the network to itself.
  const [glue, module] = await Promise.all([importing, compiling, compiling.then(() => unlessStalled(GLUE, () => importing))]);
  await glue.default({ module_or_path: module });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(glue._Mount.install(panicked));
  return (loaded = { Mount: glue._Mount, sheet });
}

/**
 * Browsers remember a module, even one that failed, so each attempt after the first needs a new URL.
 * @template Module
 * @param {() => Promise<Module>} first A literal `import()`, which is what bundlers look for.
 * @param {URL} url The same module.
 * @returns {() => Promise<Module>}
 */
export function retryingImport(first, url) {
  let attempts = 0;
  return () => (attempts++ ? import(/* @vite-ignore */ /* webpackIgnore: true */ `${url}?attempt=${attempts}`) : first());
}

const GLUE = new URL("./brickfall.js", import.meta.url);
const importGlue = retryingImport(() => import("./brickfall.js"), GLUE);

/** Compiles from bytes, which works whatever MIME type the server sends. */
async function compile() {
  return WebAssembly.compile(await download(new URL("./brickfall_bg.wasm", import.meta.url))).catch((error) => {
    const blocked = /content.security|CSP/i.test(error.message);
    throw blocked ? new Error("This page's Content Security Policy needs 'wasm-unsafe-eval' in script-src.") : error;
  });
}

/** @param {string} reason */
function panicked(reason) {
  engine = loaded = undefined;
  // The listeners free wasm objects, which must wait until the panicking call has left the stack.
  queueMicrotask(() => [...panicListeners].forEach((listener) => listener(reason)));
}
