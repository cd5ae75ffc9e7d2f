import assert from "node:assert/strict";
import { test } from "node:test";
import { open, startServer } from "./support/browser.js";
import { eventually } from "./support/eventually.js";
import { SCRIPT, host, html } from "./support/host.js";
import { button, events, keys, spy, state } from "./support/play.js";

const TAG = '<brick-fall rules="arcade"></brick-fall>';
const CORS = { "Access-Control-Allow-Origin": "*" };
const policy = (origin) =>
  `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; media-src ${origin}; img-src ${origin}; require-trusted-types-for 'script'`;

/** Drops a piece by real keys in `frame`, and waits for the music. */
async function assertPlays(page, frame = page) {
  await frame.getByText("Press Space").click();
  await keys(page, "^ _");
  assert((await state(frame)).board.length > 0);
  await eventually(() => frame.locator("audio[loop]").evaluate((audio) => audio.currentTime > 0), true, "the music plays");
}

test("from a second origin and a sub-path, under a strict policy, contacting no one else", async (t) => {
  const cdn = await startServer(t, { base: "/vendor/brickfall/", headers: CORS });
  const pages = { "/host.html": `<!doctype html><link rel="icon" href="${cdn.url}art/icon.svg"><script type="module" src="${cdn.url}element.js"></script>${TAG}` };
  const site = await startServer(t, { pages, headers: { "Content-Security-Policy": policy(cdn.origin) } });
  const page = await open(t, "/host.html", { server: site });
  await assertPlays(page);
  await button(page, "Classic").click();
  await button(page, "Menu").click();
  assert.deepEqual(site.requests, ["/host.html"]);
  assert(cdn.requests.every((path) => path.startsWith("/vendor/brickfall/")));
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
});

test("the game's own page under a sub-path", async (t) => {
  const server = await startServer(t, { base: "/games/brickfall/" });
  await assertPlays(await open(t, "./?rules=arcade", { server }));
});

test("in a frame sandboxed to allow-scripts", async (t) => {
  const frame = '<iframe sandbox="allow-scripts" src="frame.html" width="600" height="700"></iframe>';
  const pages = { "/host.html": html(frame), "/frame.html": html(SCRIPT + TAG) };
  const page = await host(t, "", { serverOptions: { pages, headers: CORS }, ready: false });
  await assertPlays(page, page.frameLocator("iframe"));
});

test("on a server that mislabels wasm", async (t) => {
  await assertPlays(await host(t, SCRIPT + TAG, { serverOptions: { mime: { ".wasm": "text/plain" } } }));
});

test("a policy without wasm-unsafe-eval is explained", async (t) => {
  const headers = { "Content-Security-Policy": "script-src 'self'" };
  const page = await host(t, SCRIPT + TAG, { serverOptions: { headers }, ready: false, allowErrors: /Content Security/i });
  await page.getByRole("alert").filter({ hasText: "needs 'wasm-unsafe-eval'" }).waitFor();
});

for (const file of ["/brickfall_bg.wasm", "/brickfall.js"]) {
  test(`a failed download of ${file} gives its reason, an event and a retry that works`, async (t) => {
    const page = await host(t, SCRIPT + TAG, { serverOptions: { fail: [file] }, init: spy, ready: false, allowErrors: /404/ });
    await page.getByRole("alert").filter({ hasText: file }).waitFor();
    assert.equal((await events(page, "error")).length, 1);
    page.server.fail.length = 0;
    await button(page, "Try again").click();
    await assertPlays(page);
  });
}
