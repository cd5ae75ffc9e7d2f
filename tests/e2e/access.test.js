import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { open } from "./support/browser.js";
import { PHONE, cellColour, keys, nextFrame, plan, state, topOut, withSettings } from "./support/play.js";

for (const [name, options] of [["English on a desktop", {}], ["Chinese on a phone", { ...PHONE, locale: "zh-CN" }]]) {
  test(`axe-core finds nothing on any screen in ${name}`, async (t) => {
    const page = await open(t, "/", options);
    const game = page.locator("brick-fall");
    await assertAccessible(page, "start");
    await page.locator(".switch button").last().click();
    await game.evaluate((game) => game.start());
    await assertAccessible(page, "playing");
    await game.evaluate((game) => game.pause());
    await assertAccessible(page, "paused");
    await topOut(page);
    await assertAccessible(page, "result");
    await page.locator(".tools button").last().click();
    for (const tab of await page.locator(".tabs button").all()) {
      await tab.click();
      await assertAccessible(page, await tab.textContent());
    }
  });
}

test("start, clears and pause are announced", async (t) => {
  const page = await open(t, "/?rules=arcade&seed=3", { clock: true });
  const said = [];
  for (const presses of ["_", (await plan(page, { rules: "arcade", seed: 3 }, 1)).join(" "), "p"]) {
    await keys(page, presses);
    said.push(await page.locator("[aria-live=polite]").textContent());
  }
  assert.deepEqual(said, ["Game started", "Single. Lines: 1", "Paused"]);
});

test("with patterns on, the seven pieces differ in shape and not only in shade", async (t) => {
  const page = await open(t, "/?mode=practice&seed=1", { init: withSettings("patterns 1\ncolourBlind 1") });
  await keys(page, "_");
  const patterns = new Set();
  for (let piece = 0; piece < 7; piece++) {
    await keys(page, "v v");
    await nextFrame(page);
    const [x, y] = (await state(page)).piece.cells[0];
    const greys = [];
    for (let point = 0; point < 36; point++) {
      const [red, green, blue] = await cellColour(page, 10, x - 0.27 + (point % 6) / 10, y - 0.23 + Math.floor(point / 6) / 10);
      greys.push(0.3 * red + 0.59 * green + 0.11 * blue);
    }
    const [darkest, lightest] = [Math.min(...greys), Math.max(...greys)];
    assert(lightest - darkest > 60);
    patterns.add(greys.map((grey) => Number(grey > (darkest + lightest) / 2)).join(""));
    await keys(page, piece % 2 ? "< < < _" : "> > > _");
  }
  assert.equal(patterns.size, 7);
});

test("reduced motion has no sweep", async (t) => {
  const page = await open(t, "/", { reducedMotion: "reduce", clock: true });
  const empty = await cellColour(page, 14, 0, 0);
  await page.clock.runFor(300);
  assert.deepEqual(await cellColour(page, 14, 0, 0), empty);
});
