/** The files that come with the game, and the attributes that replace them. */

import { cssUrl } from "./art.js";

/**
 * Each is a literal `new URL`, which is what bundlers look for.
 * @type {Record<string, string>}
 */
export const assets = {
  music: new URL("./audio/music.mp3", import.meta.url).href,
  rotate: new URL("./audio/rotate.wav", import.meta.url).href,
  clear: new URL("./audio/clear.wav", import.meta.url).href,
  drop: new URL("./audio/drop.wav", import.meta.url).href,
  hold: new URL("./audio/hold.wav", import.meta.url).href,
  spin: new URL("./audio/spin.wav", import.meta.url).href,
  level: new URL("./audio/level.wav", import.meta.url).href,
  count: new URL("./audio/count.wav", import.meta.url).href,
  over: new URL("./audio/over.wav", import.meta.url).href,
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
    Object.assign(voice, { onerror: url ? onerror : null, src: url || assets[sound] });
  }
};
