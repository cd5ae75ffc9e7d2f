// The styles that are fetched only when a screen needs them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, startServer } from "./support/browser.js";
import { eventually } from "./support/eventually.js";
import { button, menu } from "./support/play.js";

const OPTIONS = { serviceWorkers: "block" };
const asked = (server) => server.requests.filter((path) => path.startsWith("/style/"));
const corner = (page) => page.locator(".panel").evaluate((panel) => getComputedStyle(panel).borderRadius);

test("a start screen fetches none, and the menu fetches each once", async (t) => {
  const server = await startServer(t);
  const page = await open(t, "/", { server, ...OPTIONS });
  assert.deepEqual(asked(server), []);
  await menu(page, "Records");
  assert.equal(await corner(page), "16px");
  assert.deepEqual(asked(server), [...new Set(asked(server))]);
});

test("an element that opens on a later screen is not ready before them", async (t) => {
  const page = await open(t, "/?mode=practice", OPTIONS);
  assert.equal(await page.locator(".deck").evaluate((deck) => getComputedStyle(deck).display), "grid");
});

test("the menu can be used when they fail, and gets them once they can be had", async (t) => {
  const server = await startServer(t, { fail: [/^\/style\//] });
  const page = await open(t, "/", { server, ...OPTIONS, clock: true, allowErrors: /404/ });
  await menu(page, "Records");
  await page.getByText("No records yet").waitFor();
  assert.equal(await corner(page), "0px");
  server.fail.length = 0;
  await page.clock.runFor(3000);
  await button(page, "Replays").click();
  await eventually(() => corner(page), "16px");
});
