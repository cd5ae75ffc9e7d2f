import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/browser.js";
import { Game } from "./support/engine.js";
import { eventually } from "./support/eventually.js";
import { button, column, effectsHeard, events, home, keys, mixerReady, phase, plan, spy, state, withSettings } from "./support/play.js";

test("a Sprint counts down, is played by keys to 40 lines, and is compared with the best", async (t) => {
  const page = await open(t, "/?rules=modern&seed=3", { init: spy, clock: true });
  // A host's seed deals every game, where a link's deals only the first.
  await page.locator("brick-fall").evaluate((game) => game.removeAttribute("data-link"));
  const pieces = await plan(page, { rules: "modern", seed: 3 }, 40);
  await button(page, "More ways to play").click();
  await page.getByRole("button", { name: /^Sprint/ }).click();
  for (const [start, wait, verdict] of [["_", 1234, /0:01\.234New best!/], ["r", 2000, /0:02\.000Best 0:01\.234 \(\+0\.766\)/]]) {
    await keys(page, start);
    assert.equal(await phase(page), "countdown");
    await page.clock.runFor(900);
    await page.clock.runFor(900);
    await keys(page, pieces.slice(0, -1).join(" "));
    await keys(page, pieces.at(-1).slice(0, -1));
    await page.clock.runFor(wait);
    await keys(page, "_");
    // The ending, and the frame after it.
    await page.clock.runFor(1120);
    assert.match(await page.locator(".mask").textContent(), verdict);
  }
  assert.deepEqual((await events(page, "over")).map(({ result, time }) => [result, time]), [["finished", 1234], ["finished", 2000]]);
  assert.match(await page.locator("[aria-live]").textContent(), /Finished\. Time 0:02\.000/);
});

test("DAS charges during the countdown", async (t) => {
  const page = await open(t, "/?mode=ultra", { init: withSettings("arr 0"), clock: true });
  await keys(page, "_");
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(1799);
  assert((await column(page)) > 0);
  await page.clock.runFor(1);
  assert.equal(await column(page), 0);
});

test("hold, every turn and a hard drop work by their keys, each with its sound", async (t) => {
  const page = await open(t, "/?rules=modern&seed=5", { init: spy, clock: true });
  await keys(page, "_");
  await mixerReady(page);
  await keys(page, "c x z a _ Shift");
  const game = new Game({ rules: "modern", seed: 5 });
  for (const action of ["hold", "rotateCw", "rotateCcw", "rotate180", "hardDrop", "hold"]) game.press(action, 0);
  assert.deepEqual(await state(page), game.state());
  assert.deepEqual(await page.evaluate("played"), ["music", "rotate", "rotate", "rotate"]);
  await eventually(() => effectsHeard(page), ["hold", "drop", "hold"]);
});

test("a combo is named over the well, and then goes", async (t) => {
  const page = await open(t, "/?rules=modern&seed=3", { init: spy, clock: true });
  await keys(page, "_");
  for (const piece of await plan(page, { rules: "modern", seed: 3 }, 20)) {
    await keys(page, piece);
    if ((await events(page, "lock")).at(-1).combo === 1) break;
  }
  assert.match(await page.locator(".callout").textContent(), /Combo 1/);
  await page.clock.runFor(1500);
  assert.equal(await page.locator(".callout").count(), 0);
});

test("the daily Sprint is seeded by the UTC date, wherever the player is", async (t) => {
  const page = await open(t, "/?mode=daily", { clock: true, timezoneId: "Pacific/Kiritimati" });
  assert.equal((await state(page)).next, new Game({ rules: "modern", seed: 20270314 }).state().next);
});

test("Marathon starts at the chosen level", async (t) => {
  const page = await open(t, "/?rules=modern");
  await home(page);
  await button(page, "Start a level higher").click({ clickCount: 8 });
  await keys(page, "Escape _");
  assert.equal((await state(page)).level, 9);
});
