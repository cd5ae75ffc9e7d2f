// The bot plays one long Arcade game in the page, on a clock that skips every wait: node benches/endurance.js [PIECES]

import { readFileSync } from "node:fs";
import { openPage, printRow, withBrowser } from "./support/browser.js";

const PIECES = Number(process.argv[2] ?? 100_000);
const REPORTS = 5;

/** Runs in the page: makes each timer and frame jump the clock on, and keeps count in `tally`. */
function hurry() {
  const tally = { pieces: 0, games: 0, frames: /** @type {number[]} */ ([]) };
  const [now, requestFrame] = [performance.now.bind(performance), requestAnimationFrame];
  const { port1, port2 } = new MessageChannel();
  /** @type {Map<number, () => void>} */
  const timers = new Map();
  let [skipped, lastId] = [0, 0];
  port1.onmessage = ({ data: id }) => timers.get(id)?.();
  performance.now = () => now() + skipped;
  Object.assign(window, {
    tally,
    /** @type {(callback: Function, delay: number, ...given: unknown[]) => number} */
    setTimeout(callback, _, ...given) {
      const id = ++lastId;
      timers.set(id, () => [timers.delete(id), (skipped += 800), callback(...given)]);
      port2.postMessage(id);
      return id;
    },
    /** @param {number} id */
    clearTimeout: (id) => timers.delete(id),
    /** @param {() => void} callback */
    requestAnimationFrame: (callback) =>
      requestFrame(() => {
        const start = now();
        skipped += 400;
        callback();
        tally.frames.push(now() - start);
      }),
  });
  addEventListener("brickfall-lock", () => tally.pieces++);
  addEventListener("brickfall-start", () => tally.games++);
}

/** Runs in the page. */
function takeReading() {
  const { pieces, games, frames } = Reflect.get(window, "tally");
  const times = frames.splice(0).sort((/** @type {number} */ a, /** @type {number} */ b) => a - b);
  return { pieces, games, frame: times[times.length >> 1], wasm: Reflect.get(window, "wasmMemory").buffer.byteLength };
}

/**
 * Takes the demo over, and saves its replay as a player would.
 * @param {import("playwright-core").Page} page
 */
async function saveReplay(page) {
  await page.locator("brick-fall").evaluate((/** @type {any} */ game) => [game.press("left"), game.pause()]);
  await page.getByRole("button", { name: "Share" }).click();
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save the replay as a file" }).click()]);
  return readFileSync(await file.path(), "utf8");
}

/**
 * Runs in a fresh page: the memory that a bare engine needs to hold the same replay.
 * @param {string} replay
 */
async function holdReplay(replay) {
  const { Game } = await import(`${location.origin}/brickfall.js`);
  const { lines } = Game.fromReplay(replay).state();
  return { lines, wasm: Reflect.get(window, "wasmMemory").buffer.byteLength };
}

await withBrowser(async (browser, url) => {
  const page = await openPage(browser, `${url}?rules=arcade&seed=1&autoplay`, hurry);
  page.on("pageerror", (error) => {
    throw error;
  });
  const client = await page.context().newCDPSession(page);
  for (let report = 1; report <= REPORTS; report++) {
    while ((await page.evaluate(() => Reflect.get(window, "tally").pieces)) < (PIECES * report) / REPORTS) await page.waitForTimeout(500);
    const { pieces, games, frame, wasm } = await page.evaluate(takeReading);
    await client.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [await client.send("Runtime.getHeapUsage"), await client.send("Memory.getDOMCounters")];
    const memory = `wasm ${(wasm / 1e6).toFixed(1)} MB, JavaScript ${(usedSize / 1e6).toFixed(1)} MB, ${nodes} nodes`;
    printRow(`${pieces} pieces, in game ${games}`, `${memory}, median frame ${frame.toFixed(2)} ms`);
  }
  const replay = await saveReplay(page);
  const { lines, wasm } = await (await openPage(browser, url)).evaluate(holdReplay, replay);
  printRow(`Its replay of ${lines} lines, alone`, `wasm ${(wasm / 1e6).toFixed(1)} MB, ${Math.round(replay.length / 1000)} kB of text`);
});
