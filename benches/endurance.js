// The bot plays one long Arcade game in the page, on a clock that skips every wait: node benches/endurance.js [PIECES]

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
    /** @param {() => void} callback */
    setTimeout(callback) {
      const id = ++lastId;
      timers.set(id, () => [timers.delete(id), (skipped += 800), callback()]);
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
});
