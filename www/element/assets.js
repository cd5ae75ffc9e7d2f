/** The files that come with the game, and the attributes that replace them. */

import { cssUrl } from "./art.js";

/**
 * Each is a literal `new URL`, which is what bundlers look for.
 * @type {Record<string, string>}
 */
export const assets = {
  rotate: new URL("./audio/rotate.wav", import.meta.url).href,
  clear: new URL("./audio/clear.wav", import.meta.url).href,
  harbour: new URL("./audio/music/harbour.mp3", import.meta.url).href,
  funfair: new URL("./audio/music/funfair.mp3", import.meta.url).href,
  valley: new URL("./audio/music/valley.mp3", import.meta.url).href,
  dunes: new URL("./audio/music/dunes.mp3", import.meta.url).href,
  aurora: new URL("./audio/music/aurora.mp3", import.meta.url).href,
  orbit: new URL("./audio/music/orbit.mp3", import.meta.url).href,
};

export const ASSET_ATTRIBUTES = ["background", "music", "rotate-sound", "clear-sound"];

/**
 * Puts the host's file in place of the game's own, which comes back if that file fails or the attribute goes.
 * @param {HTMLElement} host
 * @param {HTMLElement} root
 * @param {string} attribute One of `ASSET_ATTRIBUTES`.
 * @param {(message: string) => void} complain
 */
export function replaceAsset(host, root, attribute, complain) {
  const url = host.getAttribute(attribute);
  const use = attribute === "background" ? useBackground : useSound;
  let failed = false;
  use(root, attribute, url, () => {
    if (failed || host.getAttribute(attribute) !== url) return;
    failed = true;
    use(root, attribute, null, null);
    complain(`${attribute} could not be loaded from ${url}`);
  });
}

/** @typedef {(root: HTMLElement, attribute: string, url: string | null, onerror: (() => void) | null) => void} Use */

/** @type {Use} */
const useBackground = (root, _, url, onerror) => {
  // CSS reports no failures, so an image loads the same file to find out.
  root.style.setProperty("--picture", url ? cssUrl(Object.assign(new Image(), { onerror, src: url }).src) : null);
};

/** @type {Use} */
const useSound = (root, attribute, url, onerror) => {
  const [sound] = attribute.split("-");
  for (const voice of root.querySelectorAll("audio")) {
    if (voice.dataset.sound !== sound) continue;
    voice.onerror = url ? onerror : null;
    voice.toggleAttribute("data-replaced", Boolean(url));
    // The game's own music has no piece until it has played.
    const source = url || assets[voice.dataset.piece ?? sound];
    if (source) voice.src = source;
    else voice.removeAttribute("src");
  }
};
