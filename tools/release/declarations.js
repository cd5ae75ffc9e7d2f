// Turns wasm-bindgen's declarations into the published ones.

const INTERNAL_CLASS = /^\/\*\*\n(?: \*(?!\/).*\n)*? \* @internal\n \*\/\nexport class [^]*?^}\n/gm;
const RAW_EXPORTS = /^export interface InitOutput {[^]*?^}/m;

/**
 * Drops the `@internal` classes, and the raw wasm exports with their `any`.
 * @param {string} declarations
 * @returns {string}
 */
export function publicDeclarations(declarations) {
  const kept = declarations
    .replace(INTERNAL_CLASS, "")
    .replace(RAW_EXPORTS, "export interface InitOutput {\n    readonly memory: WebAssembly.Memory;\n}");
  // Without these, a project with an older or server-only `lib` cannot compile the file.
  return `/// <reference lib="dom" />\n/// <reference lib="esnext.disposable" />\n${kept}`;
}
