/** Fetches the catalogue of each language but English. Elements that ask together share one download. */

/**
 * Each is a literal `new URL`, which is what bundlers look for.
 * @type {Record<string, URL>}
 */
const CATALOGUES = {
  "zh-Hans": new URL("./locales/zh-Hans.txt", import.meta.url),
};

/** @type {Map<string, Promise<string | undefined>>} */
const downloads = new Map();

/** @param {string} tag */
async function download(tag) {
  const response = await fetch(CATALOGUES[tag]);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

/**
 * Gives nothing if the download fails, and the game then says so. The next call tries again.
 * @param {string} tag
 */
export function fetchCatalogue(tag) {
  const catalogue = downloads.get(tag) ?? download(tag).catch(() => undefined).finally(() => downloads.delete(tag));
  downloads.set(tag, catalogue);
  return catalogue;
}
