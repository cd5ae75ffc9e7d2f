import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/browser.js";
import { fingers } from "./support/devices.js";
import { PHONE, menu } from "./support/play.js";

test("a sideways swipe in the menu does not go back a page, and an upward one scrolls it", async (t) => {
  const page = await open(t, "/", { hasTouch: true, viewport: PHONE.viewport });
  await menu(page, "Controls");
  const [touch, body] = [await fingers(page), page.locator(".panel .body")];
  const { x, y } = await body.boundingBox();
  // The browser cancels a pointer when it takes the gesture for itself.
  await page.evaluate(() => ["pointerup", "pointercancel"].forEach((type) => addEventListener(type, () => (window.ending = type))));
  await touch.swipe({ x: x + 6, y: y + 300 }, 280, 0, 8);
  assert.equal(await page.waitForFunction(() => window.ending).then((ending) => ending.jsonValue()), "pointerup");
  await touch.swipe({ x: x + 6, y: y + 300 }, 0, -200, 8);
  await page.waitForFunction((body) => body.scrollTop > 0, await body.elementHandle());
});
