// Writes docs/screenshot.png by playing a seeded Classic game in the release build. Run `./dev build` first.
// Node 20 needs `--no-turbo-inline-js-wasm-calls`, or its optimiser aborts in these loops.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";
import init, { Game } from "../dist/brickfall.js";

/** @typedef {import("../dist/brickfall.js").GameState} GameState */

const SEED = 7;
const SCORE = 100;
const MOST_BYTES = 250_000;
/** The rows to build before the last column is used to clear any. */
const STACK = 7;
const ROOT = resolve(import.meta.dirname, "..");
const KEYS = /** @type {const} */ ({ ArrowUp: "rotateCw", ArrowLeft: "left", ArrowRight: "right", ArrowDown: "sonicDrop" });

/** @typedef {keyof typeof KEYS} Key */

/** @type {(key: Key, times: number) => Key[]} */
const repeat = (key, times) => Array(times).fill(key);

/** Every turn and column. */
const CHOICES = [0, 1, 2, 3].flatMap((turns) =>
  Array.from({ length: 15 }, (_, n) => [
    ...repeat("ArrowUp", turns),
    ...(n < 7 ? repeat("ArrowLeft", 7 - n) : repeat("ArrowRight", n - 7)),
    ...repeat("ArrowDown", 1),
  ]),
);

/**
 * How untidy the well is after placing the falling piece with `keys`.
 * @param {GameState} state
 * @param {Key[]} keys
 */
function cost({ board, piece }, keys) {
  const game = new Game({ board, queue: piece?.kind, seed: SEED });
  for (const key of keys) {
    game.press(KEYS[key], 0);
    game.release(KEYS[key], 0);
  }
  game.advance(400);
  const rows = game.state().board;
  game.free();
  let total = 0;
  rows.forEach((row, depth) => {
    [...row].forEach((cell, x) => {
      if (cell !== ".") total += rows.length - depth + (x === row.length - 1 && board.length < STACK ? 30 : 0);
      else if (rows.slice(0, depth).some((above) => above[x] !== ".")) total += 25;
    });
  });
  return total;
}

// Imported by URL, because the test support has no type annotations.
const { launchOptions } = await import(new URL("../tests/e2e/support/launch.js", import.meta.url).href);

await init({ module_or_path: readFileSync(join(ROOT, "dist/brickfall_bg.wasm")) });
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  await page.route("**/*", (route) => {
    const path = join(ROOT, "dist", new URL(route.request().url()).pathname);
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
  // With the clock stopped, the game is the same on a machine of any speed.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`http://localhost/index.html?rules=classic&seed=${SEED}`);

  const element = page.locator("brick-fall");
  const state = () => element.evaluate((game) => /** @type {HTMLElement & { state(): GameState }} */ (game).state());
  await element.evaluate((game) => /** @type {HTMLElement & { ready: Promise<void> }} */ (game).ready);
  await page.keyboard.press("Space");

  let now = await state();
  while (now.score < SCORE || now.board.length < STACK - 1) {
    const before = now;
    const [best] = CHOICES.map((keys) => ({ keys, cost: cost(before, keys) })).sort((a, b) => a.cost - b.cost);
    for (const key of best.keys) await page.keyboard.press(key);
    while (now.phase === "clearing" || String(now.board) === String(before.board)) {
      await page.clock.fastForward(200);
      now = await state();
    }
    if (now.phase !== "playing") throw new Error("the game ended before the well was ready: try another seed");
  }
  await page.clock.runFor(1300);

  const png = await page.screenshot({ animations: "disabled" });
  if (png.length > MOST_BYTES) throw new Error(`the screenshot is ${png.length} B, above ${MOST_BYTES} B`);
  writeFileSync(join(ROOT, "docs/screenshot.png"), png);
  console.log(`docs/screenshot.png: ${png.length} B`);
} finally {
  await browser.close();
}
