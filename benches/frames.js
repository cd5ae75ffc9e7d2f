// From a key press to its pixels, and the work for one frame on a slow processor, with calm effects.

import { chooseCalm, openPage, percentile, pressKeys, printRow, withBrowser } from "./support/browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ name: string, ph: string, pid: number, tid: number, ts: number, dur: number }} TraceEvent */
/**
 * In milliseconds: the game's callback, if the frame has one; the whole task, with the browser's layout, paint and commit; and that with the
 * inputs, timers and messages of the sixtieth of a second before it.
 * @typedef {{ script: number, task: number, all: number }} Work
 */

const PRESSES = 300;
const THROTTLE = 4;
const FRAME_MICROSECONDS = 16_667;
/** Starting the trace and the throttle stalls any page for a moment, even a bare canvas. */
const SETTLING_MS = 300;

/** Runs in the page: notes, for each move, whether a cell that the piece enters is painted by the next frame. */
function watchMoves() {
  const game = /** @type {any} */ (document.querySelector("brick-fall"));
  const [canvas, well] = ["canvas", ".frame"].map((selector) => game.shadowRoot.querySelector(selector));
  /** @param {number[]} cell */
  const colour = ([x, y]) => {
    const read = (/** @type {Element} */ part, /** @type {string} */ name) => Number(getComputedStyle(part).getPropertyValue(`--${name}`));
    const [left, top, height, side] = [read(well, "x") - read(canvas, "x"), read(well, "y") - read(canvas, "y"), read(well, "h"), read(well, "cell")];
    return String(canvas.getContext("2d").getImageData(left + (x + 0.5) * side, top + height - (y + 0.5) * side, 1, 1).data);
  };
  /** @type {boolean[]} */
  const painted = [];
  /** @type {string[]} */
  let before = [];
  addEventListener("keydown", () => (before = game.state().piece?.cells.map(String) ?? []), true);
  addEventListener("keydown", () => {
    const entered = game.state().piece?.cells.find((/** @type {number[]} */ cell) => !before.includes(String(cell)));
    if (!entered) return;
    const old = colour(entered);
    requestAnimationFrame(() => painted.push(colour(entered) !== old));
  });
  Reflect.set(window, "painted", painted);
}

/** @param {Page} page */
async function latency(page) {
  await page.keyboard.press("Space");
  await page.evaluate(watchMoves);
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(press % 2 ? "ArrowLeft" : "ArrowRight");
    // Uneven waits put the presses at every phase of a frame.
    await page.waitForTimeout(40 + ((press * 7) % 17));
  }
  /** @type {boolean[]} */
  const painted = await page.evaluate(() => Reflect.get(window, "painted"));
  return `${painted.filter(Boolean).length} of ${painted.length} moves by the next frame`;
}

/**
 * The main thread's work for each frame of `play`.
 * @param {Page} page
 * @param {() => Promise<unknown>} play
 * @returns {Promise<Work[]>}
 */
async function frameWork(page, play) {
  const browser = /** @type {import("playwright-core").Browser} */ (page.context().browser());
  const client = await page.context().newCDPSession(page);
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await client.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await page.waitForTimeout(SETTLING_MS);
  await play();
  await client.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const named = (/** @type {string} */ wanted) => events.filter(({ name }) => name === wanted);
  const [callbacks, commits] = [named("FireAnimationFrame"), named("Commit")];
  const tasks = named("RunTask").filter(({ ph, pid, tid }) => ph === "X" && pid === callbacks[0].pid && tid === callbacks[0].tid);
  const work = [];
  let since = [];
  for (const task of tasks.toSorted((a, b) => a.ts - b.ts)) {
    since.push(task);
    const isWithin = (/** @type {TraceEvent} */ { tid, ts }) => tid === task.tid && ts >= task.ts && ts < task.ts + task.dur;
    const callback = callbacks.find(isWithin);
    // A frame that changes only words has no callback.
    if (!callback && !commits.some(isWithin)) continue;
    const all = since.filter(({ ts }) => ts > task.ts - FRAME_MICROSECONDS).reduce((sum, { dur = 0 }) => sum + dur, 0);
    work.push({ script: (callback?.dur ?? 0) / 1000, task: task.dur / 1000, all: all / 1000 });
    since = [];
  }
  return work;
}

/** @param {Page} page */
async function quads(page) {
  const work = [];
  for (let round = 0; round < 8; round++) {
    await page.evaluate(async (seed) => {
      const { Game } = await import(`${location.origin}/brickfall.js`);
      const game = new Game({ rules: "modern", seed, queue: "IIIII", board: ["GGGG.GGGGG", ...Array(16).fill("JJLLS.ZTOO")].reverse() });
      Reflect.set(document.querySelector("brick-fall") ?? {}, "replay", game.replay());
    }, round);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(500);
    const clearFour = async () => {
      for (const key of Array(4).fill(["ArrowUp", "Space"]).flat()) {
        await page.keyboard.press(key, { delay: 50 });
        await page.waitForTimeout(key === "Space" ? 450 : 100);
      }
    };
    work.push(...(await frameWork(page, clearFour)));
    const { lines } = await page.evaluate(() => /** @type {any} */ (document.querySelector("brick-fall")).state());
    if (lines !== 16) throw new Error(`four quads cleared ${lines} lines`);
  }
  return work;
}

/** @param {Page} page */
async function versus(page) {
  await page.getByRole("button", { name: /^Comet/ }).click();
  const work = [];
  for (let round = 0; round < 4; round++) {
    await page.keyboard.press("r");
    await page.waitForTimeout(3000);
    work.push(...(await frameWork(page, () => pressKeys(page, 8, "Space"))));
  }
  return work;
}

/** Runs in an empty page: paints nine rows of bricks on a canvas of a well's size, thirty times a second. */
function paintBricks() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 280, height: 588 });
  const context = /** @type {CanvasRenderingContext2D} */ (document.body.appendChild(canvas).getContext("2d"));
  const paint = () => {
    context.clearRect(0, 0, 280, 9 * 28);
    for (const [layer, colour] of ["navy", "blue", "skyblue", "white"].entries()) {
      context.fillStyle = colour;
      for (let cell = 0; cell < 90; cell++) context.fillRect((cell % 10) * 28, Math.floor(cell / 10) * 28, 27, 27 - 8 * layer);
    }
  };
  setInterval(() => requestAnimationFrame(paint), 33);
}

/**
 * What the machine and the browser take with no game at all.
 * @param {Page} page
 */
async function bareCanvas(page) {
  await page.goto("about:blank");
  await page.evaluate(paintBricks);
  return frameWork(page, () => page.waitForTimeout(15_000));
}

await withBrowser(async (browser, url) => {
  /**
   * @template T
   * @param {string} query
   * @param {(page: Page) => Promise<T>} run
   */
  const inPage = async (query, run) => {
    const page = await openPage(browser, url + query, chooseCalm);
    return run(page).finally(() => page.context().close());
  };
  for (const rules of ["classic", "arcade", "modern"]) printRow(`Key to pixels, ${rules}`, await inPage(`?rules=${rules}&seed=1`, latency));
  const works = {
    "a quad clear": await inPage("", quads),
    versus: await inPage("?mode=versus&seed=1", versus),
    "a bare canvas": await inPage("", bareCanvas),
  };
  for (const [name, work] of Object.entries(works)) {
    printRow(`Frames at ${THROTTLE}× throttle, ${name}`, `${work.length} frames`);
    for (const key of /** @type {const} */ (["script", "task", "all"])) {
      const figures = [50, 99].map((percent) => `${percent}%: ${percentile(work.map((frame) => frame[key]), percent).toFixed(1)} ms`);
      printRow(`  ${{ script: "the game's script", task: "with the browser's rendering", all: "with the inputs before it" }[key]}`, figures.join(", "));
    }
  }
});
