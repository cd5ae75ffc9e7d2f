// The library of finished games in a real IndexedDB, and the element's `games()` and `open()`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { open, whenReady } from "./support/browser.js";
import { Game } from "./support/engine.js";
import { eventually } from "./support/eventually.js";
import { exportOf } from "./support/export.js";
import { SCRIPT, host } from "./support/host.js";
import { button, games, menu, phase, state, stored, topOut } from "./support/play.js";

const REPLAY = new Game({ rules: "arcade", seed: 1 }).replay();

const openText = (page, text) => page.locator("brick-fall").evaluate((game, text) => game.open(text).catch((error) => error.message), text);
const journal = async (page) => Object.keys(await stored(page)).filter((key) => /:(game|replay):/.test(key));

test("games() gives every game, newest first, with a replay that ends as it did", async (t) => {
  const page = await open(t, "/?rules=modern", { clock: true });
  const expected = [];
  for (let game = 0; game < 45; game++) {
    await page.clock.runFor(10);
    await topOut(page);
    const { score, lines, time } = await state(page);
    expected.unshift({ contest: "marathon", date: await page.evaluate(() => Date.now()), score, lines, time, ranked: true });
  }
  await page.reload().then(() => whenReady(page));
  const all = await games(page);
  assert.deepEqual(all, expected.map((game, index) => ({ ...game, replay: all[index].replay })));
  assert.deepEqual(all.map(({ replay }) => Game.fromReplay(replay).state().score), expected.map(({ score }) => score));
  await eventually(() => journal(page), []);
});

test("open() takes text or a file, and rejects with the reason", async (t) => {
  const page = await host(t, `${SCRIPT}<brick-fall></brick-fall>`);
  assert.match(await openText(page, "hello"), /not a replay/);
  assert.match(await openText(page, REPLAY.slice(0, -3)), /cut off/);
  assert.match(await openText(page, 7), /textOrFile must be a string or a File/);
  assert.equal(await phase(page), "ready");
  await page.locator("brick-fall").evaluate((game, text) => game.open(new File([text], "game.txt")), REPLAY);
  assert(await button(page, "Play from here").isVisible());
  assert.equal(await openText(page, exportOf(3, REPLAY)), undefined);
  assert.equal((await games(page)).length, 3);
});

test("an export of 2,005 games is imported, listed by pages, and exported whole", async (t) => {
  const page = await open(t, "/");
  await openText(page, exportOf(5, REPLAY));
  await openText(page, exportOf(2005, REPLAY));
  await page.getByText("Games added: 2000. Skipped, as already here: 5.").waitFor();
  await menu(page, "Replays");
  await button(page, "Older").click();
  await eventually(() => page.locator(".entry b").allTextContents(), Array.from({ length: 50 }, (_, row) => String(1955 - row)));
  await assertAccessible(page, "a page of replays");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export everything").click()]);
  const other = await open(t, "/");
  await openText(other, readFileSync(await download.path(), "utf8"));
  assert.deepEqual(await games(other), await games(page));
});

test("a double click deletes nothing, and Delete for good does", async (t) => {
  const page = await open(t, "/");
  await openText(page, exportOf(2, REPLAY));
  await menu(page, "Replays");
  await button(page, "Delete").first().dblclick();
  assert.equal((await games(page)).length, 2);
  await button(page, "Delete").first().click();
  await button(page, "Delete for good").dblclick();
  await page.reload().then(() => whenReady(page));
  assert.deepEqual((await games(page)).map(({ score }) => score), [1]);
});

test("an import that passes the quota stores nothing, and says so", async (t) => {
  const page = await open(t, "/", { serviceWorkers: "block" });
  const client = await page.context().newCDPSession(page);
  await client.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize: 100_000 });
  await page.reload().then(() => whenReady(page));
  assert.match(await openText(page, exportOf(3000, REPLAY)), /Nothing was imported/);
  await page.getByText("Nothing was imported").waitFor();
  assert.deepEqual(await games(page), []);
});

test("with localStorage full, a finished game is still kept and no other goes", async (t) => {
  const page = await open(t, "/?rules=modern");
  await topOut(page);
  await eventually(() => journal(page), []);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage[`host${key}`] = "x".repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await topOut(page);
  await games(page);
  await page.reload().then(() => whenReady(page));
  assert.equal((await games(page)).length, 2);
});

test("where IndexedDB is refused, the game says so and keeps its games", async (t) => {
  const init = () => (IDBFactory.prototype.open = () => { throw new DOMException("no", "SecurityError"); });
  const page = await open(t, "/?rules=modern", { init });
  await page.getByText("refuses the games' database").waitFor();
  await topOut(page);
  await page.reload().then(() => whenReady(page));
  await menu(page, "Replays");
  await button(page, "Watch the replay").click();
  await button(page, "Play from here").waitFor();
});

test("it asks once for storage that lasts, when there is a game to keep", async (t) => {
  const init = () => (navigator.storage.persist = async () => void (window.asked = (window.asked ?? 0) + 1));
  const page = await open(t, "/?rules=modern", { init });
  await games(page);
  assert.equal(await page.evaluate(() => window.asked), undefined);
  for (let game = 0; game < 2; game++) await topOut(page);
  await games(page);
  assert.equal(await page.evaluate(() => window.asked), 1);
});
