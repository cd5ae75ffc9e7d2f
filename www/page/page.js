/** The game's own page: it hosts the element, and hands it the URL's parameters. */

import "./element.js";
import { workOffline } from "./offline.js";

const game = /** @type {HTMLElement} */ (document.querySelector("brick-fall"));

/** The attributes that stand in the URL. Removing any other would end the game in play. */
const given = new Set();

const parameters = () => [location.search, location.hash].map((part) => new URLSearchParams(part.slice(1)));

function readUrl() {
  const [query, fragment] = parameters();
  for (const name of ["rules", "mode", "seed", "lang", "replay", "fumen", "autoplay"]) {
    const value = fragment.get(name) ?? query.get(name);
    if (value !== null) game.setAttribute(name, value);
    else if (given.has(name)) game.removeAttribute(name);
    given[value === null ? "delete" : "add"](name);
  }
  game.focus();
}

/**
 * Once the player has gone on to a game that the URL does not name, a reload must bring that game back.
 * @param {Event} event
 */
function pruneUrl(event) {
  const { rules, mode } = /** @type {CustomEvent} */ (event).detail;
  const parts = parameters();
  /** @type {(name: string, ...fitting: string[]) => boolean} */
  const isStale = (name, ...fitting) => parts.some((part) => part.has(name) && !fitting.includes(part.get(name) ?? ""));
  if (isStale("replay") || isStale("fumen") || isStale("rules", rules) || isStale("mode", mode, mode === "sprint" ? "daily" : mode)) {
    for (const name of ["rules", "mode", "seed", "replay", "fumen"]) [...parts, given].forEach((names) => names.delete(name));
    for (const name of ["replay", "fumen"]) game.removeAttribute(name);
    history.replaceState(null, "", Object.assign(new URL(location.href), { search: parts[0], hash: parts[1] }));
  }
}

readUrl();
game.addEventListener("brickfall-lock", pruneUrl);
addEventListener("hashchange", readUrl);
// Without a worker, the game still plays online.
workOffline(game).catch(() => {});
