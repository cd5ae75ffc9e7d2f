/** The game's own page: it hosts the element, and keeps its attributes and the URL's parameters in step. */

import "./element.js";
import { workOffline } from "./offline.js";

const PARAMETERS = ["rules", "mode", "seed", "lang", "replay", "fumen", "autoplay"];

const game = /** @type {HTMLElement} */ (document.querySelector("brick-fall"));

/** The attributes that stand in the URL. Removing any other would leave the game in play. */
const given = new Set();

const parameters = () => [location.search, location.hash].map((part) => new URLSearchParams(part.slice(1)));

function readUrl() {
  const [query, fragment] = parameters();
  for (const name of PARAMETERS) {
    const value = fragment.get(name) ?? query.get(name);
    if (value !== null) game.setAttribute(name, value);
    else if (given.has(name)) game.removeAttribute(name);
    given[value === null ? "delete" : "add"](name);
  }
  game.focus();
}

/** The game removes a link's attribute once it has served, and a reload must not bring it back. */
function pruneUrl() {
  const [parts, spent] = [parameters(), [...given].filter((name) => !game.hasAttribute(name))];
  for (const name of spent) [...parts, given].forEach((names) => names.delete(name));
  if (spent.length) history.replaceState(null, "", Object.assign(new URL(location.href), { search: parts[0], hash: parts[1] }));
}

game.setAttribute("data-link", "");
readUrl();
new MutationObserver(pruneUrl).observe(game, { attributeFilter: PARAMETERS });
addEventListener("hashchange", readUrl);
// Without a worker, the game still plays online.
workOffline(game).catch(() => {});
