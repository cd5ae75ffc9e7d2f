/** The game's own page: it hosts the element, and keeps its attributes and the URL's parameters in step. */

import "./element.js";
import { keepHistory } from "./history.js";
import { workOffline } from "./offline.js";

const PARAMETERS = ["rules", "mode", "seed", "lang", "replay", "fumen", "autoplay"];

const game = /** @type {HTMLElement} */ (document.querySelector("brick-fall"));

/** The attributes that stand in the URL. Removing any other would leave the game in play. */
const given = new Set();

/** The link that was followed, less the parameters that have served. */
const address = new URL(location.href);

const parameters = () => [address.search, address.hash].map((part) => new URLSearchParams(part.slice(1)));

function readUrl() {
  address.href = location.href;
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
  if (spent.length) Object.assign(address, { search: parts[0], hash: parts[1] });
  showAddress();
}

game.setAttribute("data-link", "");
readUrl();
const showAddress = keepHistory(game, () => address.href, readUrl);
new MutationObserver(pruneUrl).observe(game, { attributeFilter: PARAMETERS });
// Without a worker, the game still plays online.
workOffline(game).catch(() => {});
