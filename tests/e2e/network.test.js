// Downloads that stall, crawl or fail, and a network that comes back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, startServer } from "./support/browser.js";
import { eventually } from "./support/eventually.js";
import { SCRIPT, host } from "./support/host.js";
import { button, keys, mixerReady, phase, spy, state } from "./support/play.js";

const BOT = "/brickfall-bot_bg.wasm";
/** The game gives up after this long without a byte. */
const STALL_MS = 10_000;

const silence = () => {};
const half = (response, body) => response.write(body.subarray(0, body.length / 2));

/** Moves the page's clock on until `text` shows. */
const waitOut = (page, text) => eventually(() => page.clock.runFor(2000).then(() => page.getByText(text).count()), 1, text);

/** An init script: counts in `received` the bytes of the bot that have reached the page. */
function countBytes() {
  const { read } = ReadableStreamDefaultReader.prototype;
  window.received = 0;
  ReadableStreamDefaultReader.prototype.read = async function () {
    const result = await read.call(this);
    window.received += result.value?.length ?? 0;
    return result;
  };
}

/** Opens the start screen of a match on the game's own page, with its service worker in control or blocked. */
async function openMatch(t, send, serviceWorkers) {
  // The only bytes to count are the bot's.
  const server = await startServer(t, { send: Object.assign(send, { "/audio/effects.mp3": silence }) });
  const page = await open(t, "/?mode=versus", { server, serviceWorkers, clock: true, init: countBytes });
  if (serviceWorkers === "allow") await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state), "activated");
  await page.evaluate(() => (window.received = 0));
  return page;
}

const begins = (page) => eventually(() => page.clock.runFor(200).then(() => phase(page)), "playing");

for (const serviceWorkers of ["block", "allow"]) {
  const through = serviceWorkers === "allow" ? "through the service worker" : "with no service worker";

  for (const [what, path, stall] of [["script never comes", "/bot-host.js", silence], ["module never comes", BOT, silence], ["module stops halfway", BOT, half]]) {
    test(`${through}, a match whose bot's ${what} says so and pauses, and starts at the next try`, async (t) => {
      const send = { [path]: stall };
      const page = await openMatch(t, send, serviceWorkers);
      await keys(page, "_");
      await waitOut(page, "The bot could not be loaded");
      assert.deepEqual(await state(page).then(({ phase, time }) => [phase, time]), ["paused", 0]);
      delete send[path];
      await keys(page, "p");
      await begins(page);
    });
  }

  test(`${through}, the countdown waits for a bot that takes a minute to arrive`, async (t) => {
    const downloads = [];
    const page = await openMatch(t, { [BOT]: (response, body) => downloads.push({ response, body }) }, serviceWorkers);
    await keys(page, "_");
    // The service worker also fetches a copy for its cache.
    await eventually(() => page.evaluate(() => {}).then(() => downloads.length), serviceWorkers === "allow" ? 2 : 1);
    const STEP = 8192;
    for (let sent = STEP; sent <= 8 * STEP; sent += STEP) {
      for (const { response, body } of downloads) response.write(body.subarray(sent - STEP, sent));
      await eventually(() => page.evaluate(() => window.received), sent);
      await page.clock.runFor(STALL_MS - 2000);
      assert.equal(await phase(page), "countdown");
    }
    for (const { response, body } of downloads) response.end(body.subarray(8 * STEP));
    await begins(page);
    assert((await state(page)).time <= 200);
  });
}

for (const path of ["/brickfall_bg.wasm", "/brickfall.js"]) {
  test(`a stalled download of ${path} is reported, and can be tried again`, async (t) => {
    const send = { [path]: half };
    const page = await host(t, `${SCRIPT}<brick-fall></brick-fall>`, { serverOptions: { send }, clock: true, ready: false });
    await waitOut(page, `${path}: the download stalled`);
    delete send[path];
    await button(page, "Try again").click();
    await page.getByText("Press Space").waitFor();
  });
}

test("a stalled download of a language is reported", async (t) => {
  const send = { "/locales/zh-Hans.txt": half };
  const page = await host(t, `${SCRIPT}<brick-fall lang="zh"></brick-fall>`, { serverOptions: { send }, clock: true, ready: false });
  await waitOut(page, "That language could not be loaded");
});

const allVoices = (page, check) => eventually(() => page.locator("audio").evaluateAll((voices, check) => voices.every(eval(check)), String(check)));

const mixerGaveUp = (page) => eventually(() => page.evaluate(() => window.contexts.map(({ state }) => state)), ["suspended"]);

test("a mixer whose script failed to load is fetched again", async (t) => {
  const server = await startServer(t, { fail: ["/mixer.js"] });
  const page = await open(t, "/?mode=practice", { server, serviceWorkers: "block", allowErrors: /404/, init: spy });
  await keys(page, "_");
  await eventually(() => page.evaluate(() => {}).then(() => server.requests.includes("/mixer.js")));
  await mixerGaveUp(page);
  server.fail.length = 0;
  await eventually(() => keys(page, "j").then(() => page.evaluate(() => window.mixers)), 1);
});

for (const [when, recover] of [
  ["the browser is online again", (page) => page.evaluate(() => dispatchEvent(new Event("online")))],
  ["the server is back, at a later key", (page) => page.clock.runFor(5000).then(() => keys(page, "j"))],
]) {
  test(`sound that failed to load plays once ${when}`, async (t) => {
    const server = await startServer(t, { fail: [/audio/] });
    const page = await open(t, "/?mode=practice", { server, serviceWorkers: "block", allowErrors: /404/, clock: "running", init: spy });
    await keys(page, "_");
    await allVoices(page, (voice) => voice.error);
    await mixerGaveUp(page);
    server.fail.length = 0;
    await recover(page);
    await mixerReady(page);
    await allVoices(page, (voice) => voice.duration > 0 && (!voice.loop || voice.currentTime > 0));
  });
}

test("missing sound is not asked for at every key", async (t) => {
  const server = await startServer(t, { fail: [/audio/] });
  const page = await open(t, "/?mode=practice", { server, serviceWorkers: "block", allowErrors: /404/, clock: true });
  for (let key = 0; key < 10; key++) {
    await keys(page, key ? "j" : "_");
    await allVoices(page, (voice) => voice.error);
  }
  const asked = (file) => server.requests.filter((path) => path.endsWith(file)).length;
  assert.equal(asked("valley.mp3"), 2);
  assert([1, 2].includes(asked("effects.mp3")));
});
