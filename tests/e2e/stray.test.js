// Clicks and taps that land on a screen which has just appeared.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/browser.js";
import { centre } from "./support/devices.js";
import { PHONE, button, keys, phase, state, topOut } from "./support/play.js";

test("the second click of a double click does not restart a race", async (t) => {
  const page = await open(t, "/?mode=sprint", { clock: true });
  await keys(page, "_");
  await page.clock.runFor(2000);
  await keys(page, "_ p");
  const [before, { x, y }] = [await state(page), await centre(button(page, "Restart"))];
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.deepEqual(await state(page), before);
  await page.mouse.click(x, y);
  assert.equal(await phase(page), "countdown");
});

test("a result stays for as long as a finger keeps tapping on it", async (t) => {
  const page = await open(t, "/?rules=modern", { ...PHONE, clock: true });
  await topOut(page);
  const tap = async () => {
    const { x, y } = await centre(page.locator(".mask .title, .banner"));
    await page.touchscreen.tap(x, y);
  };
  for (let taps = 0; taps < 8; taps++) {
    await page.clock.runFor(400);
    await tap();
    assert.equal(await phase(page), "over");
  }
  await page.clock.runFor(900);
  await tap();
  assert.equal(await phase(page), "playing");
});

test("the bar can be used while a result has moved the well aside", async (t) => {
  const page = await open(t, "/?rules=modern", { ...PHONE, viewport: { width: 844, height: 390 } });
  await topOut(page);
  await page.locator(".outcome").waitFor();
  await page.locator(".stage").evaluate((stage) => Promise.all(stage.getAnimations().map(({ finished }) => finished)));
  await page.locator(".logo-button").tap();
  await page.getByRole("dialog", { name: "Home" }).waitFor();
});
