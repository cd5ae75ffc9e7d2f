// Download size and main-thread CPU, beside any other static game page: node benches/cpu.js [FOLDER]
// The other game must start and drop with Space, move and turn with the arrows, and pause with P.

import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { chooseCalm, openPage, percentile, pressKeys, printRow, withBrowser } from "./support/browser.js";

const RUNS = 3;
const PLAY_SECONDS = 12;
const PAUSE_SECONDS = 4;

/**
 * @typedef {{ name: string, query?: string, folder?: string, drop: string, pause: string, init?: () => void }} Subject
 * @typedef {{ bytes: number, playing: number, paused: number }} Figures
 */

/** @type {Subject[]} */
const subjects = [
  { name: "Arcade", query: "?rules=arcade&seed=1", drop: "Space", pause: "p" },
  { name: "Classic", query: "?rules=classic&seed=1", drop: "ArrowDown", pause: "Space" },
  { name: "Modern, calm", query: "?rules=modern&seed=1", drop: "Space", pause: "p", init: chooseCalm },
  { name: "Modern, full", query: "?rules=modern&seed=1", drop: "Space", pause: "p" },
  ...process.argv.slice(2, 3).map((folder) => ({ name: "The other game", folder: resolve(folder), drop: "Space", pause: "p" })),
];

/**
 * Milliseconds of the main thread's CPU for each second that `work` takes.
 * @param {import("playwright-core").CDPSession} client
 * @param {() => Promise<unknown>} work
 */
async function cpuDuring(client, work) {
  const read = async () => Object.fromEntries((await client.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const before = await read();
  await work();
  const after = await read();
  return (1000 * (after.ThreadTime - before.ThreadTime)) / (after.Timestamp - before.Timestamp);
}

/**
 * @param {Subject} subject
 * @returns {Promise<Figures>}
 */
const measure = ({ query = "", folder, drop, pause, init }) =>
  withBrowser(async (browser, url) => {
    const page = await openPage(browser, url + query, init);
    const client = await page.context().newCDPSession(page);
    await client.send("Performance.enable");
    await page.waitForTimeout(1500);
    const fetched = await page.evaluate(() => [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)]);
    await page.keyboard.press("Space");
    let bytes = 0;
    for (const file of new Set(fetched.filter((file) => file.startsWith(url) && /(\/|\.(html|css|js|wasm))(\?|$)/.test(file)))) {
      bytes += gzipSync(await (await fetch(file)).arrayBuffer(), { level: 9 }).length;
    }
    await page.waitForTimeout(1500);
    const playing = await cpuDuring(client, () => pressKeys(page, PLAY_SECONDS, drop));
    await page.keyboard.press(pause);
    await page.waitForTimeout(1000);
    return { bytes, playing, paused: await cpuDuring(client, () => page.waitForTimeout(PAUSE_SECONDS * 1000)) };
  }, folder);

// Taking turns spreads any drift in the machine's speed over all of them.
const runs = subjects.map(() => /** @type {Figures[]} */ ([]));
for (let run = 0; run < RUNS; run++) {
  for (const [index, subject] of subjects.entries()) runs[index].push(await measure(subject));
}

/**
 * @param {number} index
 * @param {keyof Figures} key
 */
const median = (index, key) => percentile(runs[index].map((figures) => figures[key]), 50);
const other = subjects.findIndex(({ folder }) => folder);

for (const [index, { name, folder }] of subjects.entries()) {
  /** @param {"playing" | "paused"} key */
  const cpu = (key) => `${key} ${median(index, key).toFixed(1)} ms/s` + (other < 0 || folder ? "" : ` (${(median(index, key) / median(other, key)).toFixed(2)}×)`);
  printRow(name, `${(median(index, "bytes") / 1000).toFixed(1)} kB, ${cpu("playing")}, ${cpu("paused")}`);
}
