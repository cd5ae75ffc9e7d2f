// The mixer, the music and vibration in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { renderEffects, renderPlainSounds } from "../../tools/audio/effects.js";
import { PIECES } from "../../tools/audio/music.js";
import { SAMPLE_RATE, peak } from "../../tools/audio/signal.js";
import { CEILING } from "../../www/element/mixer.js";
import { open, startServer } from "./support/browser.js";
import { plugPad } from "./support/devices.js";
import { eventually } from "./support/eventually.js";
import { SCRIPT, host } from "./support/host.js";
import { PHONE, act, button, effectsHeard, keys, mixerReady, phase, plan, spy, state, topOut, withSettings } from "./support/play.js";

const PRACTICE = '<brick-fall mode="practice"></brick-fall>';

const music = (page, read) => page.locator("audio[loop]").evaluate(read);
const plays = (page, file) => eventually(() => music(page, ({ src, paused, currentTime }) => !paused && currentTime > 0 && src.split("/").pop()), file);
const contextsAre = (page, states) => eventually(() => page.evaluate(() => window.contexts.map(({ state }) => state)), states);
const fetched = (page, pattern) => [...new Set(page.server.requests.filter((path) => pattern.test(path)))];

/** Starts the game in a host's page, and waits for its effects. */
async function started(t, tag, options) {
  const page = await host(t, SCRIPT + tag, { init: spy, ...options });
  await page.getByText("Press Space").first().click();
  await mixerReady(page);
  return page;
}

test("the mixer cuts each effect from its file just where the generator put it", async (t) => {
  const page = await host(t, "", { init: spy, ready: false });
  await page.mouse.click(1, 1);
  const expected = Object.entries(renderEffects()).map(([name, [left]]) => [name, [...left.subarray(0, 0.1 * SAMPLE_RATE)]]);
  const unlike = await page.evaluate(
    async ([expected, rate]) => {
      const context = new AudioContext();
      const mixer = await (await import("./mixer.js")).createMixer(context);
      await context.resume();
      for (const [name] of expected) mixer.play(performance.now(), name, 0, 100, 0, 0);
      const likeness = ([, wanted], { offset, source: { buffer } }) => {
        const decoded = buffer.getChannelData(0);
        const heard = wanted.map((_, index) => decoded[Math.round((offset + index / rate) * buffer.sampleRate)]);
        const dot = (a, b) => a.reduce((sum, sample, index) => sum + sample * b[index], 0);
        return dot(heard, wanted) / Math.max(dot(heard, heard), dot(wanted, wanted));
      };
      return expected.map((effect, index) => [effect[0], likeness(effect, window.mixed[index])]).filter(([, like]) => !(like > 0.8));
    },
    [expected, SAMPLE_RATE],
  );
  assert.deepEqual(unlike, []);
});

test("each piece decodes in stereo, ends in silence, and leaves room for a clear and a full mixer", async (t) => {
  const page = await host(t, "", { ready: false });
  for (const name of Object.keys(PIECES)) {
    const [loudest, widest, last] = await page.evaluate(
      async ([name, rate]) => {
        const buffer = await new OfflineAudioContext(2, 1, rate).decodeAudioData(await (await fetch(`audio/music/${name}.mp3`)).arrayBuffer());
        const [left, right] = [0, 1].map((side) => buffer.getChannelData(side));
        let [loudest, widest] = [0, 0];
        for (let at = 0; at < left.length; at++) {
          loudest = Math.max(loudest, Math.abs(left[at]), Math.abs(right[at]));
          widest = Math.max(widest, Math.abs(left[at] - right[at]));
        }
        return [loudest, widest, Math.max(...left.subarray(-0.05 * rate).map(Math.abs))];
      },
      [name, SAMPLE_RATE],
    );
    assert(loudest > 0.25 && loudest + peak(renderPlainSounds().clear) + CEILING < 1, `${name} peaks at ${loudest}`);
    assert(widest > 0.1 && last < 0.001, `${name}: ${widest}, ${last}`);
  }
});

test("a gesture fetches the effects, and only play fetches music", async (t) => {
  const page = await host(t, `${SCRIPT}<brick-fall></brick-fall>`, { init: spy });
  assert.deepEqual([fetched(page, /audio|mixer/), await page.evaluate("contexts")], [[], []]);
  await page.locator("brick-fall").evaluate((game) => game.focus());
  await keys(page, "j");
  await mixerReady(page);
  await contextsAre(page, ["suspended"]);
  assert.deepEqual(fetched(page, /music/), []);
  await page.locator("brick-fall").evaluate((game) => (game.rules = "arcade"));
  await keys(page, "_");
  await plays(page, "funfair.mp3");
  assert.deepEqual(fetched(page, /music/), ["/audio/music/funfair.mp3"]);
});

test("the context sleeps while the game is paused or muted, and closes with the element", async (t) => {
  const page = await started(t, PRACTICE);
  await contextsAre(page, ["running"]);
  await keys(page, "p");
  await contextsAre(page, ["suspended"]);
  await keys(page, "p _");
  await eventually(() => effectsHeard(page), ["drop"]);
  await button(page, "Mute").click();
  await keys(page, "_");
  await contextsAre(page, ["suspended"]);
  assert.deepEqual([await effectsHeard(page), await phase(page)], [["drop"], "playing"]);
  await page.locator("brick-fall").evaluate((game) => game.remove());
  await contextsAre(page, ["closed"]);
});

test("a muted game has no mixer until it is unmuted", async (t) => {
  const page = await host(t, `${SCRIPT}<brick-fall mode="practice" muted></brick-fall>`, { init: spy });
  await page.getByText("Press Space").click();
  await keys(page, "_");
  assert.deepEqual([fetched(page, /mp3|mixer/), await page.evaluate("contexts")], [[], []]);
  await page.locator("brick-fall").evaluate((game) => (game.muted = false));
  await mixerReady(page);
  await plays(page, "valley.mp3");
});

test("two games share the effects, and one plays on when the other is removed", async (t) => {
  const page = await started(t, `<div style="display:flex;height:600px">${PRACTICE}${PRACTICE}</div>`);
  await page.getByText("Press Space").last().click();
  await eventually(() => page.evaluate("mixers"), 2);
  await page.locator("brick-fall").first().evaluate((game) => game.remove());
  await contextsAre(page, ["closed", "running"]);
  await keys(page, "_");
  await eventually(() => effectsHeard(page), ["drop"]);
  assert.equal(page.server.requests.filter((path) => path.endsWith("effects.mp3")).length, 1);
});

test("the effects play from a second origin under the strictest policy", async (t) => {
  const { origin, url } = await startServer(t, { headers: { "Access-Control-Allow-Origin": "*" } });
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; media-src ${origin}; img-src ${origin}; require-trusted-types-for 'script'`;
  const pages = { "/host.html": `<!doctype html><link rel="icon" href="${url}art/icon.svg"><script type="module" src="${url}element.js"></script>${PRACTICE}` };
  const page = await open(t, "/host.html", { server: await startServer(t, { pages, headers: { "Content-Security-Policy": policy } }), init: spy });
  await page.getByText("Press Space").click();
  await mixerReady(page);
  await keys(page, "_");
  await eventually(() => effectsHeard(page), ["drop"]);
});

test("without Web Audio the game and its music play", async (t) => {
  const page = await host(t, SCRIPT + PRACTICE, { init: () => delete window.AudioContext });
  await page.getByText("Press Space").click();
  await keys(page, "_");
  await plays(page, "valley.mp3");
  assert((await state(page)).board.length > 0);
});

/** Plays Marathon from level 3 into level 4, where its second chapter begins, on a stopped clock. */
async function reachDunes(t, attributes, firstFile) {
  const page = await started(t, `<brick-fall rules="modern" remember seed="5" ${attributes}></brick-fall>`, {
    clock: true,
    init: `(${spy})();${withSettings("level 3")}`,
  });
  await plays(page, firstFile);
  const actions = { "<": "left", ">": "right", "^": "rotateCw", _: "hardDrop" };
  const pieces = await plan(page, { rules: "modern", seed: 5 }, 10);
  await act(page, pieces.join(" ").replace(/\S/g, (key) => actions[key]));
  assert.equal((await state(page)).level, 4);
  return page;
}

test("a new chapter fades the music out, and begins its own", async (t) => {
  const page = await reachDunes(t, "", "valley.mp3");
  await page.clock.runFor(600);
  assert.deepEqual(await music(page, ({ dataset, volume }) => [dataset.piece, volume.toFixed(3)]), ["valley", "0.175"]);
  await page.clock.runFor(700);
  await plays(page, "dunes.mp3");
  assert.equal(await music(page, ({ volume }) => volume), 0.7);
  await page.locator("brick-fall").evaluate((game) => game.restart());
  await plays(page, "valley.mp3");
});

test("a host's music stays through every chapter, and the chapter's own follows it", async (t) => {
  const page = await reachDunes(t, 'music="audio/music/orbit.mp3"', "orbit.mp3");
  await page.clock.runFor(600);
  assert.equal(await music(page, ({ volume }) => volume), 0.7);
  await page.clock.runFor(1000);
  await plays(page, "orbit.mp3");
  assert.deepEqual(fetched(page, /music/), ["/audio/music/orbit.mp3"]);
  await page.locator("brick-fall").evaluate((game) => game.removeAttribute("music"));
  await plays(page, "dunes.mp3");
});

test("the music quickens in danger, in the same key, and a new game starts at ease", async (t) => {
  const page = await started(t, '<brick-fall rules="arcade" seed="1"></brick-fall>', { clock: true });
  while (!(await page.locator("[data-danger]").count())) await act(page, "hardDrop");
  assert.deepEqual(await music(page, ({ playbackRate, preservesPitch }) => [playbackRate, preservesPitch]), [1.14, true]);
  await topOut(page);
  await eventually(() => effectsHeard(page), ["danger", "over"]);
  await page.locator("brick-fall").evaluate((game) => game.restart());
  assert.equal(await music(page, ({ playbackRate }) => playbackRate), 1);
});

/** An init script: keeps in `felt` what the phone is asked for, and lets the real call go ahead. */
function feel() {
  const { vibrate } = Navigator.prototype;
  window.felt = [];
  navigator.vibrate = (pattern) => (window.felt.push(["phone", ...pattern]), vibrate.call(navigator, pattern));
}

test("a phone vibrates for a finger's game, and not for a keyboard's", async (t) => {
  const page = await open(t, "/?mode=practice", { ...PHONE, init: feel, clock: true });
  await page.locator(".arena").tap();
  await eventually(() => phase(page), "playing");
  await act(page, "hardDrop");
  assert.deepEqual(await page.evaluate("felt"), [["phone", 10]]);
  await page.clock.runFor(1000);
  await keys(page, "_");
  assert.deepEqual([await page.evaluate("felt.length"), (await state(page)).board.join("").replaceAll(".", "").length], [1, 8]);
});

test("a phone that has not been touched is not asked to vibrate", { timeout: 60_000 }, async (t) => {
  const script = `<script type="module">
    await customElements.whenDefined("brick-fall");
    const game = document.querySelector("brick-fall");
    await game.ready;
    game.start();
    game.press("hardDrop");
    await fetch("/icons/192.png");
  </script>`;
  let send;
  const dropped = new Promise((done) => (send = { "/icons/192.png": (response) => done(void response.end()) }));
  const page = await host(t, SCRIPT + PRACTICE + script, { ...PHONE, serverOptions: { send }, init: feel, ready: false });
  // Any call into the page would count as a gesture.
  await dropped;
  assert.deepEqual([await page.evaluate("felt"), (await state(page)).board.length > 0], [[], true]);
});

test("only the pad in use rumbles, and one that refuses does no harm", async (t) => {
  const page = await open(t, "/?mode=practice", { init: feel, clock: true });
  const [, pad] = [await plugPad(page, 0), await plugPad(page, 1), await plugPad(page, 2)];
  await page.evaluate(() => {
    const motor = (slot) => ({ playEffect: (kind, { duration }) => (window.felt.push([slot, kind, duration]), Promise.reject(new Error("refused"))) });
    window.pads.forEach((pad, slot) => pad && (pad.vibrationActuator = motor(slot)));
  });
  await pad.tap("start up");
  assert.deepEqual(await page.evaluate("felt"), [[1, "dual-rumble", 50]]);
});
