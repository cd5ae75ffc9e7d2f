// Opening the page and saving a game, with an empty library and with a large one: node benches/library.js [GAMES]

import { readFileSync } from "node:fs";
import { exportOf, openPage, percentile, printRow, withBrowser } from "./support/browser.js";

const GAMES = Number(process.argv[2] ?? 50_000);
const GAMES_IN_A_FILE = 10_000;
const RUNS = 15;
const REPLAY = readFileSync(new URL("../tests/fixtures/released/0.1.0/modern.txt", import.meta.url), "utf8").trim();

/** @typedef {import("../types/element.js").BrickFallElement} Element */

/** Milliseconds from the start of the navigation until the page's first transaction, for the records, has committed. */
function timeFirstRead() {
  const { transaction } = IDBDatabase.prototype;
  const firstRead = new Promise((resolve) => {
    IDBDatabase.prototype.transaction = function (...parameters) {
      const begun = transaction.apply(this, parameters);
      begun.addEventListener("complete", () => {
        resolve(performance.now());
        dispatchEvent(new Event(begun.mode));
      });
      return begun;
    };
  });
  Object.assign(window, { firstRead });
}

/**
 * Milliseconds from the drop that ends a game until its transaction has committed.
 * @param {Element} game
 */
async function timeSave(game) {
  const committed = new Promise((resolve) => addEventListener("readwrite", resolve, { once: true }));
  game.start();
  await new Promise((resolve) => addEventListener("readonly", resolve, { once: true }));
  let start = 0;
  while (game.state().phase === "playing") {
    start = performance.now();
    game.press("hardDrop");
  }
  await committed;
  return performance.now() - start;
}

for (const count of [0, GAMES]) {
  await withBrowser(async (browser, url) => {
    const page = await openPage(browser, `${url}?rules=arcade`);
    const game = page.locator("brick-fall");
    const importing = performance.now();
    for (let first = 1; first <= count; first += GAMES_IN_A_FILE) {
      const text = exportOf(Math.min(GAMES_IN_A_FILE, count - first + 1), REPLAY, first);
      await game.evaluate((/** @type {Element} */ game, text) => game.open(text), text, { timeout: 0 });
    }
    const importSeconds = (performance.now() - importing) / 1000;
    await page.addInitScript(timeFirstRead);
    const [opens, saves] = /** @type {number[][]} */ ([[], []]);
    for (let run = 0; run < RUNS; run++) {
      await page.reload();
      opens.push(await page.evaluate(() => Reflect.get(window, "firstRead")));
      saves.push(await game.evaluate(timeSave));
    }
    const figures = `opens in ${percentile(opens, 50).toFixed(0)} ms, saves in ${percentile(saves, 50).toFixed(1)} ms`;
    printRow(`${count} games`, count ? `${figures}, imported in ${importSeconds.toFixed(0)} s` : figures);
  });
}
