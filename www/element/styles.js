/** The styles that a start screen does without. Every element on the page adopts one sheet, which is filled on demand. */

import { download } from "./download.js";

/** In the cascade's order. Each is a literal `new URL`, which is what bundlers look for. */
const FILES = [
  new URL("./style/feats.css", import.meta.url),
  new URL("./style/result.css", import.meta.url),
  new URL("./style/home.css", import.meta.url),
  new URL("./style/ladder.css", import.meta.url),
  new URL("./style/menu.css", import.meta.url),
  new URL("./style/library.css", import.meta.url),
  new URL("./style/deck.css", import.meta.url),
];
const WAITING = ".shade,.home,.ladder,.deck,.outcome,.callout,.banner,.bolt{position:absolute;opacity:0;pointer-events:none}";
/** Plain, but everything can be read and used. */
const FAILED = ".shade,.home{position:absolute;inset:0;overflow:auto;background:#161a38}.deck{grid-area:deck}.banner,.bolt{display:none}";
const RETRY_MS = 3000;

/** @type {CSSStyleSheet | undefined} */
let sheet;
/** @type {Promise<void> | undefined} */
let loading;

export function laterSheet() {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(WAITING);
  return sheet;
}

/** It never rejects. After a failure, a later call tries again. */
export function fetchStyles() {
  return (loading ??= Promise.all(FILES.map(download))
    .then((files) => new Blob(files).text())
    .catch(() => {
      setTimeout(() => (loading = undefined), RETRY_MS);
      return FAILED;
    })
    .then((text) => laterSheet().replaceSync(text)));
}
