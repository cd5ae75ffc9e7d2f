// wasm-bindgen names each import with a 16-digit hash, which gzip cannot shrink, in both the module and its glue.

const HEADER_LENGTH = 8;
const IMPORT_SECTION = 2;
const FUNCTION = 0;

/**
 * @param {number} value
 * @returns {number[]} Unsigned LEB128.
 */
const leb = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)]);

/** @param {string} text */
const named = (text) => [...leb(text.length), ...Buffer.from(text)];

/**
 * Gives every import a short name, on both sides.
 * @param {Buffer} wasm
 * @param {string} glue
 * @returns {{ wasm: Buffer, glue: string }}
 */
export function shortenImports(wasm, glue) {
  let at = HEADER_LENGTH;
  const number = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      if (wasm[at++] < 128) return value;
    }
  };
  const name = () => {
    const length = number();
    return wasm.toString("utf8", at, (at += length));
  };

  while (wasm[at++] !== IMPORT_SECTION) {
    const length = number();
    at += length;
  }
  const head = wasm.subarray(0, at);
  number();
  const count = number();
  const section = leb(count);
  for (let index = 0; index < count; index++) {
    const [module, long, short] = [name(), name(), `_${index.toString(36)}`];
    if (wasm[at++] !== FUNCTION || !glue.includes(`${long}:`)) throw new Error(`unexpected import ${module} ${long}`);
    section.push(...named("_"), ...named(short), FUNCTION, ...leb(number()));
    glue = glue.replace(`${long}:`, `${short}:`).replace(`"${module}":`, "_:");
  }
  return { wasm: Buffer.concat([head, Buffer.from([...leb(section.length), ...section]), wasm.subarray(at)]), glue };
}
