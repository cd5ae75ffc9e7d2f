import assert from "node:assert/strict";
import { test } from "node:test";
import { open, startServer } from "./support/browser.js";
import { eventually } from "./support/eventually.js";
import { cellColour, column, events, keys, nextFrame, phase, plan, spy, state } from "./support/play.js";

const BLUE = [0x2f, 0x7f, 0xf0, 255];
const played = (page, name) => page.evaluate((name) => window.played.filter((sound) => sound === name).length, name);

test("Classic is played by real keys through a blinking clear to game over", async (t) => {
  const page = await open(t, "/?seed=3", { init: spy, clock: true });
  const pieces = await plan(page, { rules: "classic", seed: 3 }, 1);
  await page.getByText("Press Space to start").waitFor();
  await keys(page, "_");
  for (const piece of pieces) {
    await keys(page, piece);
    await page.clock.runFor(400);
  }
  const { phase: clearing, board } = await state(page);
  assert.equal(clearing, "clearing");
  assert.equal(await played(page, "clear"), 1);
  assert.equal(await played(page, "rotate"), pieces.join(" ").split(" ").length);

  const row = board.length - 1 - board.findIndex((cells) => !cells.includes("."));
  const lit = [];
  for (const wait of [50, 100, 100, 100, 100]) {
    await page.clock.runFor(wait);
    lit.push(String(await cellColour(page, 14, 0, row)) === String(BLUE));
  }
  assert.deepEqual(lit, [true, false, true, false, true]);
  await page.clock.runFor(60);
  assert.equal((await events(page, "clear"))[0].score, 10);

  while ((await phase(page)) !== "over") {
    await keys(page, "v");
    await page.clock.runFor(400);
  }
  await keys(page, "_");
  assert.equal(await phase(page), "over", "Space is ignored during the sweep");
  await page.clock.runFor(1100);
  assert.equal(await page.locator(".result").textContent(), "10");
  await keys(page, "_");
  assert.deepEqual(await state(page).then(({ phase, score, board }) => [phase, score, board]), ["playing", 0, []]);
});

test("Arcade is picked by the switch and played in real time through a clear to game over", async (t) => {
  const page = await open(t, "/?seed=3", { init: spy });
  const pieces = await plan(page, { rules: "arcade", seed: 3 }, 1);
  await page.getByRole("button", { name: "Arcade" }).click();
  await keys(page, "_");
  assert.deepEqual((await state(page)).board, [], "Space starts without dropping");
  await keys(page, pieces[0]);
  await nextFrame(page);
  const x = (await state(page)).board.at(-1).indexOf("I");
  assert.deepEqual(await cellColour(page, 10, x, 0), [0, 0xf0, 0xf0, 255]);
  assert.deepEqual(await cellColour(page, 10, 0, 10), [0, 0, 0, 0]);
  assert.equal(await page.locator(".frame").evaluate((frame) => getComputedStyle(frame).backgroundColor), "rgb(26, 26, 46)");
  await keys(page, pieces.slice(1).join(" "));
  assert.equal((await state(page)).score, 100);
  while ((await phase(page)) !== "over") await keys(page, "_");
  assert.equal(await page.locator(".result").textContent(), "100");
  assert.deepEqual((await events(page, "over")).map(({ result, score }) => [result, score]), [["toppedOut", 100]]);
});

test("the opening sweep fills the well, and Space cuts it short", async (t) => {
  const page = await open(t, "/", { clock: true });
  await page.clock.runFor(320);
  assert.deepEqual(await cellColour(page, 14, 0, 8), BLUE);
  assert.notDeepEqual(await cellColour(page, 14, 0, 12), BLUE);
  await keys(page, "_");
  await page.clock.runFor(20);
  assert.equal(await phase(page), "playing");
  assert.notDeepEqual(await cellColour(page, 14, 0, 0), BLUE);
});

test("music is fetched after the first gesture, loops, and obeys pause and mute", async (t) => {
  const server = await startServer(t);
  const page = await open(t, "/", { server, clock: "running" });
  const music = page.locator('audio[data-sound="music"]');
  await page.clock.runFor(300);
  // By now the service worker has fetched all that it will.
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  assert.deepEqual(server.requests.filter((path) => path.includes("audio")), []);
  await keys(page, "_");
  await page.waitForFunction((audio) => audio.currentTime > 0.1, await music.elementHandle());
  assert.deepEqual(await music.evaluate((audio) => [audio.loop, audio.duration > 30]), [true, true]);
  await keys(page, "_");
  assert(await music.evaluate((audio) => audio.paused));
  await keys(page, "_");
  await page.getByRole("button", { name: "Mute" }).click();
  assert(await page.locator("audio").evaluateAll((all) => all.every((audio) => audio.muted)));
  assert.equal(await phase(page), "playing");
});

test("missing sounds never stop the game", async (t) => {
  const server = await startServer(t, { fail: [/audio/] });
  const page = await open(t, "/?rules=arcade", { server, allowErrors: /404/ });
  await keys(page, "_ ^ ^ ^ ^ _");
  await eventually(() => page.locator("audio").evaluateAll((all) => all.length > 0 && all.every((audio) => audio.error !== null)));
  await keys(page, "^ _");
  assert.equal((await state(page)).board.join("").replaceAll(".", "").length, 8);
});

test("a paused game ignores every game key and asks for no frames", async (t) => {
  const page = await open(t, "/?rules=arcade", { init: spy, clock: true });
  await keys(page, "_ < p");
  await page.clock.runFor(20);
  const [before, frames] = [await state(page), await page.evaluate("framesAsked")];
  await keys(page, "< > > ^ v");
  await page.clock.runFor(1000);
  assert.deepEqual(await state(page), before);
  assert.equal(await page.evaluate("framesAsked"), frames);
});

for (const [cause, leave] of Object.entries({
  "focus moving elsewhere": () => document.body.appendChild(document.createElement("input")).focus(),
  "the window losing focus": () => dispatchEvent(new Event("blur")),
  "the tab being hidden": () => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  },
})) {
  test(`${cause} pauses, and leaves no key stuck`, async (t) => {
    const page = await open(t, "/?rules=arcade", { clock: true });
    await keys(page, "_");
    await page.keyboard.down("ArrowLeft");
    await page.evaluate(leave);
    assert.equal(await phase(page), "paused");
    await page.locator("brick-fall").evaluate((game) => [game.focus(), game.resume(), game.press("hardDrop")]);
    const start = await column(page);
    await page.clock.runFor(400);
    assert.equal(await column(page), start);
  });
}

test("a long stall counts as a pause, with no catching up", async (t) => {
  const page = await open(t, "/", { init: spy, clock: true });
  await keys(page, "_");
  await page.clock.fastForward(30_000);
  assert.equal(await phase(page), "paused");
  assert.deepEqual(await events(page, "lock"), []);
});

test("the language follows the browser, and `lang` overrides it", async (t) => {
  const page = await open(t, "/", { locale: "zh-CN" });
  await page.getByText("按空格开始游戏").waitFor();
  await page.locator("brick-fall").evaluate((game) => (game.lang = "en"));
  await page.getByText("Press Space to start").waitFor();
});

test("a bad attribute falls back to its default and says so", async (t) => {
  const page = await open(t, "/?rules=<b>nope</b>&seed=-1&lang=xx", { init: spy });
  const errors = await events(page, "error");
  assert.deepEqual(errors.map(({ attribute }) => attribute).sort(), ["lang", "rules", "seed"]);
  assert.match(errors.find(({ attribute }) => attribute === "rules").message, /<b>nope<\/b>.*classic/);
  assert.equal(await page.getByRole("button", { name: "Classic" }).getAttribute("aria-pressed"), "true");
});

test("a panic is explained in words, and the game comes back as last saved", async (t) => {
  const page = await open(t, "/", { init: spy, allowErrors: /panicked|unreachable|^Error: no\n/ });
  await keys(page, "_");
  await page.evaluate(() => {
    document.createElement = () => {
      delete document.createElement;
      throw new Error("no");
    };
  });
  await keys(page, "_");
  await page.getByRole("alert").filter({ hasText: /stopped because of a fault.*refused to create/ }).waitFor();
  assert.equal((await events(page, "error")).length, 1);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByText("Press Space to resume").waitFor();
});
