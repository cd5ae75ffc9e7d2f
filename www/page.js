/** The game's own page: it hosts the element, and hands it the URL's parameters. */

import "./element.js";
import { workOffline } from "./offline.js";

const game = /** @type {HTMLElement} */ (document.querySelector("brick-fall"));

function readUrl() {
  const [query, fragment] = [location.search, location.hash].map((part) => new URLSearchParams(part.slice(1)));
  for (const name of ["rules", "mode", "seed", "lang", "replay", "fumen", "autoplay"]) {
    const value = fragment.get(name) ?? query.get(name);
    if (value === null) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }
  game.focus();
}

readUrl();
addEventListener("hashchange", readUrl);
// Without a worker, the game still plays online.
workOffline(game).catch(() => {});
