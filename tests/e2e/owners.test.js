// A game in progress has one owner, among tabs and among the elements of one page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, whenReady } from "./support/browser.js";
import { SCRIPT, host } from "./support/host.js";
import { act, games, keys, phase, state, topOut, until } from "./support/play.js";

async function anotherTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path).then(() => whenReady(tab));
  return tab;
}

test("a second tab leaves the first its game, and takes it up once that has closed", async (t) => {
  const first = await open(t, "/?rules=modern");
  await keys(first, "_ _ _ p");
  const { board } = await state(first);
  const second = await anotherTab(first, "/?rules=modern");
  assert.equal(await phase(second), "ready");
  await topOut(second);
  await first.goto("about:blank");
  await second.reload().then(() => whenReady(second));
  assert.deepEqual((await state(second)).board, board);
  await topOut(second);
  assert.deepEqual((await games(second)).map(({ ranked }) => ranked), [true, true]);
});

test("the game of a tab that died without a word comes back", async (t) => {
  const init = () => addEventListener("pagehide", (event) => event.stopImmediatePropagation(), true);
  const first = await open(t, "/?rules=modern", { init });
  await keys(first, "_ _ _");
  const { board } = await state(first);
  const second = await anotherTab(first, "/");
  await first.close();
  await second.waitForFunction(async () => (await navigator.locks.query()).held.length === 0);
  await second.reload().then(() => whenReady(second));
  assert.deepEqual([await phase(second), (await state(second)).board], ["paused", board]);
});

test("of two elements, one has the saved game", async (t) => {
  const page = await host(t, `${SCRIPT}${'<brick-fall remember rules="modern"></brick-fall>'.repeat(2)}`);
  await page.locator("brick-fall").first().evaluate((game) => game.start());
  await act(page, "hardDrop hardDrop");
  await page.reload();
  await page.evaluate(() => customElements.whenDefined("brick-fall").then(() => Promise.all([...document.querySelectorAll("brick-fall")].map((game) => game.ready))));
  assert.deepEqual([await phase(page, 0), await phase(page, 1)], ["paused", "ready"]);
});

test("an element that is removed in a match keeps the round", async (t) => {
  const page = await host(t, `${SCRIPT}<brick-fall remember mode="versus"></brick-fall>`);
  await page.locator("brick-fall").evaluate((game) => game.start());
  await until(page, ({ phase }) => phase === "playing");
  await act(page, "hardDrop hardDrop hardDrop");
  const { board } = await state(page);
  await page.locator("brick-fall").evaluate(async (game) => {
    game.remove();
    await null;
    document.body.append(game);
    await game.ready;
  });
  assert.deepEqual([await phase(page), (await state(page)).board], ["paused", board]);
});

test("two tabs that change different settings at one moment lose neither", async (t) => {
  const first = await open(t, "/");
  const tabs = [first, await anotherTab(first, "/")];
  const names = ["Music", "Effects"];
  for (const tab of tabs) await tab.getByRole("button", { name: "Menu" }).click();
  const slide = (slider) => {
    for (let value = 1; value <= 40; value++) Object.assign(slider, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  };
  await Promise.all(tabs.map((tab, index) => tab.getByRole("slider", { name: names[index] }).evaluate(slide)));
  const third = await anotherTab(first, "/");
  await third.getByRole("button", { name: "Menu" }).click();
  for (const name of names) assert.equal(await third.getByRole("slider", { name }).inputValue(), "40");
});
