// What the monkey sees of the page.

/** An init script that defines `window.eyes`. It only reads, apart from scrolling a control into view. */
export function installEyes() {
  const game = () => document.querySelector("brick-fall");
  const find = (selector) => game().shadowRoot.querySelector(selector);
  const isPlayers = () => find(".game").dataset.running === "true";

  // A demo is never filed, and by its end it looks like any other game.
  let playerIsPlaying = false;
  let ended = [];
  let lastStore;
  let started;
  addEventListener("brickfall-start", ({ detail }) => {
    playerIsPlaying = isPlayers();
    started = `${detail.rules} ${detail.mode}`;
  });
  addEventListener("brickfall-over", ({ detail }) => {
    if (playerIsPlaying && detail.mode !== "versus") ended.push({ score: detail.score, date: Date.now() });
  });

  /** The middle of an element, if a click there would reach it. */
  function reach(element) {
    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const point = { x: left + width / 2, y: top + height / 2 };
    return element.contains(game().shadowRoot.elementFromPoint(point.x, point.y)) ? { ...point, width } : undefined;
  }

  /** The results' texts, and every key, if they differ from the last time. */
  function changedStore() {
    const keys = Object.keys(localStorage).sort();
    const store = JSON.stringify(keys.map((key) => [key, key.includes(":game:") ? localStorage[key] : ""]));
    return store === lastStore ? undefined : (lastStore = store);
  }

  function screen() {
    if (find(".panel")) return `menu ${find(".panel .body").classList[1]}`;
    if (find(".finding")) return "review";
    if (find(".track")) return "viewer";
    const { phase } = game().state();
    if (["ready", "paused", "over"].includes(phase)) return phase;
    return isPlayers() ? "playing" : "demo";
  }

  window.eyes = {
    /** Where to click the control `share` of the way through those that match, or the next that can be reached. */
    aim(selector, share) {
      const all = [...game().shadowRoot.querySelectorAll(`:is(${selector}):not(:disabled, [inert] *)`)];
      const first = Math.floor(share * all.length);
      for (const element of [...all.slice(first), ...all.slice(0, first)]) {
        const point = reach(element);
        if (point) return point;
      }
    },

    look() {
      playerIsPlaying ||= isPlayers();
      const { time, score, board } = game().state();
      const { rules } = find(".game").dataset;
      const sight = { screen: screen(), game: { rules, time, score, board }, started, ended, store: changedStore() };
      ended = [];
      // A paused demo has no buttons under its prompt.
      return { ...sight, isAwaited: window.time.isAwaited(), isUnfinished: sight.screen === "playing" || (sight.screen === "paused" && !!find(".mask .actions")) };
    },
  };
}
