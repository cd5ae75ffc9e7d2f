import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { open } from "./support/browser.js";
import { Game } from "./support/engine.js";
import { PHONE, button, home, keys, phase, state, topOut } from "./support/play.js";

/** The second piece, an I, is laid across a well that it could have filled. */
function withBlunder() {
  const game = new Game({ rules: "arcade", seed: 1, queue: "OIOO", board: Array(4).fill("GGGGGGGGG.") });
  let time = 0;
  for (const action of "left left left left hardDrop right right right hardDrop left left hardDrop hardDrop".split(" ")) {
    game.press(action, (time += 50));
    game.release(action, time);
  }
  return game.replay();
}

for (const [name, options] of [["a desktop", {}], ["a phone", PHONE]]) {
  test(`on ${name}, the coach finds a replay's blunder, and Try again goes back to it`, async (t) => {
    const page = await open(t, `/#replay=${withBlunder()}`, options);
    await button(page, "Review").click();
    assert.match(await page.locator(".finding:has(~ .graph)").textContent(), /^Piece 2 (missed a quad|blocks your well|covers a hole)\.$/);
    assert.deepEqual(await page.locator(".caption").allTextContents(), ["Yours", "The coach's"]);
    assert.match(await page.locator(".graph path").getAttribute("d"), /^M/);
    await assertAccessible(page, "review");
    await button(page, "Try again").click();
    const again = await state(page);
    assert.deepEqual([again.phase, again.piece.kind, again.board.length], ["playing", "I", 6]);
    await keys(page, "^ > > > > > _ p");
    assert.equal((await state(page)).lines, 4);
    await button(page, "Back to the review").click();
    await button(page, "Close").click();
    await button(page, "Play from here").waitFor();
    await button(page, "Close").click();
    await button(page, "Back to the review").waitFor();
  });
}

test("a review shows its progress and can be cancelled, and the result offers it again", async (t) => {
  const page = await open(t, "/?rules=modern&seed=4", { serviceWorkers: "block" });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/brickfall-bot_bg.wasm", (route) => held.then(() => route.continue()));
  await topOut(page);
  await button(page, "Review").click();
  await page.getByRole("progressbar").waitFor();
  await assertAccessible(page, "progress");
  await button(page, "Cancel").click();
  release();
  assert.equal(await phase(page), "over");
  await button(page, "Review").click();
  const first = await page.locator(".finding:has(~ .graph)").textContent();
  await keys(page, ">");
  assert.notEqual(await page.locator(".finding").textContent(), first);
  await keys(page, "Escape");
  await page.getByText("Game over", { exact: true }).waitFor();
});

test("Practice is reviewed from its pause screen", async (t) => {
  const page = await open(t, "/?mode=practice&seed=4");
  await keys(page, "_ _ _ _ _ _ p");
  await button(page, "Review").click();
  assert.match(await page.locator(".finding:has(~ .graph)").textContent(), /^Piece \d/);
});

const INTERRUPTIONS = {
  "choosing the mode in play": (page) => home(page, "Practice"),
  "removing the replay attribute": (page) => page.locator("brick-fall").evaluate((game) => game.removeAttribute("replay")),
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} cancels a review, whose answer is not reported as a failure`, async (t) => {
    const page = await open(t, "/?mode=practice", { serviceWorkers: "block" });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/brickfall-bot_bg.wasm", (route) => held.then(() => route.continue()));
    await keys(page, "_ _");
    await page.locator("brick-fall").evaluate((game, replay) => (game.replay = replay), withBlunder());
    await button(page, "Review").click();
    await page.getByRole("progressbar").waitFor();
    await interrupt(page);
    release();
    // Jobs take turns, so a review that was left running ends before these do.
    await page.evaluate(async () => {
      const [{ Game }, { suggest }] = await Promise.all([import("./brickfall.js"), import("./bot.js")]);
      for (let search = 0; search < 3; search++) await suggest(new Game({ rules: "modern" }), { nodes: 1_000_000 });
    });
    assert.deepEqual([await phase(page), await page.locator(".notice").innerText()], ["paused", ""]);
  });
}
