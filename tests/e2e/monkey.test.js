// `MONKEY=ACTIONS:SEED` sets the length and the seed of the first test's run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Monkey } from "./support/monkey/monkey.js";
import { act, games, topOut } from "./support/play.js";

const REPORT_EVERY = 10_000;

const setting = /^([1-9]\d*)(?::(\d+))?$/.exec(process.env.MONKEY || "1000");
assert(setting, "MONKEY must be a count of actions, or a count and a seed such as 100000:7");
const [actions, seed] = [Number(setting[1]), Number(setting[2] ?? 1)];

test(`${actions} random actions cause no page error, stuck screen or lost game`, async (t) => {
  const monkey = await Monkey.open(t, seed);
  for (let goal = REPORT_EVERY; goal < actions; goal += REPORT_EVERY) {
    await monkey.play(goal);
    console.log(`${goal} actions so far`);
  }
  await monkey.play(actions);
  const { counts, ledger, modes, screens } = monkey;
  t.diagnostic(Object.entries(counts).map(([kind, count]) => `${count} ${kind}`).join(", "));
  t.diagnostic(`${ledger.ended.length} games finished, ${ledger.runs.size} runs of ten pieces or more`);
  t.diagnostic(`Started: ${[...modes].sort().join(", ")}`);
  t.diagnostic(`Screens: ${[...screens].sort().join(", ")}`);
});

/** Each breaks the page in one way, and then gives the complaint that the monkey must make. */
const SABOTAGE = {
  async "a key's handler throws"({ page }) {
    await inEveryLoad(page, () => addEventListener("keyup", () => reportError(new Error("sabotage"))));
    return /Page error: .*sabotage/;
  },
  async "no click reaches the game"({ page }) {
    await inEveryLoad(page, () => addEventListener("click", (event) => event.stopPropagation(), true));
    return /Stuck screen: no way back/;
  },
  async "timers and frames never come"({ page }) {
    await inEveryLoad(page, () => void (window.setTimeout = window.requestAnimationFrame = () => 0));
    return /Stuck screen/;
  },
  async "a result is not stored"({ page }) {
    await page.evaluate(() => void (Storage.prototype.setItem = IDBObjectStore.prototype.add = () => {}));
    await finishGame(page);
    return /Lost game: one that ended/;
  },
  async "a stored game disappears"({ page }) {
    await finishGame(page);
    await games(page);
    await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("brickfall").onsuccess = done)));
    return /Lost game: one that ended/;
  },
  async "a game that was left disappears"(monkey) {
    const element = monkey.page.locator("brick-fall");
    await element.evaluate((game) => [Object.assign(game, { rules: "modern", seed: 9 }), game.start()]);
    for (let piece = 0; piece < 10; piece++) {
      await act(monkey.page, `${["left ", "right ", ""][piece % 3].repeat(4)}hardDrop`);
      await monkey.look(100);
    }
    await element.evaluate((game) => [(game.rules = "arcade"), localStorage.clear()]);
    return /Lost game: one that was left/;
  },
};

async function inEveryLoad(page, script) {
  await page.addInitScript(script);
  await page.evaluate(script);
}

async function finishGame(page) {
  await page.locator("brick-fall").evaluate((game) => game.setAttribute("rules", "modern"));
  await topOut(page);
}

for (const [fault, sabotage] of Object.entries(SABOTAGE)) {
  test(`the monkey notices when ${fault}`, async (t) => {
    const monkey = await Monkey.open(t, 1, /sabotage/);
    const complaint = await sabotage(monkey);
    await assert.rejects(monkey.play(50), complaint);
  });
}
