/**
 * Keeps one history entry for each screen that lies over the game, so that Back closes the top one.
 *
 * The game counts its screens in an attribute, and follows when it is set. An entry's state is the count that it stands
 * for. All entries share one address, which is written into each as it is reached.
 */

const SCREENS = "data-screens";

/**
 * @param {HTMLElement} game
 * @param {() => string} address The URL that a reload should open.
 * @param {() => void} followLink Takes up the link that is in the address bar.
 * @returns {() => void} To be called when the address changes.
 */
export function keepHistory(game, address, followLink) {
  // A frame shares its history with the page around it.
  const isOurs = window === top;
  /** The count of the entry on show. A reload keeps it. */
  let here = Number(history.state) || 0;
  /** The browser has been sent back, and has yet to arrive. */
  let returning = false;

  function update() {
    if (returning) return;
    const state = isOurs ? here : null;
    if (history.state !== state || location.href !== address()) history.replaceState(state, "", address());
    if (!isOurs || !game.hasAttribute(SCREENS)) return;
    const wanted = Number(game.getAttribute(SCREENS));
    for (let count = here + 1; count <= wanted; count++) history.pushState(count, "");
    // A browser drops entries that are added too fast.
    here = history.state;
    returning = wanted < here;
    if (returning) history.go(wanted - here);
  }

  addEventListener("popstate", ({ state }) => {
    if (state === null) {
      // A link to a fragment of this page has added an entry, unless it is the very same address.
      if (location.href !== address()) here++;
      followLink();
    } else {
      here = state;
      if (!returning) game.setAttribute(SCREENS, state);
    }
    returning = false;
    update();
  });
  new MutationObserver(update).observe(game, { attributeFilter: [SCREENS] });
  update();
  return update;
}
