// The oldest browsers that are supported, and what older ones show. Chromium stands in for them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { open, startServer } from "./support/browser.js";
import { SCRIPT, host } from "./support/host.js";
import { events, spy } from "./support/play.js";
import { DIST } from "./support/server.js";

const TOO_OLD = "This browser is too old. Brickfall needs Chrome 111, Firefox 121, Safari 16.4 or later.";
const read = (file) => readFileSync(join(DIST, file), "utf8");

/** An init script: takes away what the first browsers with modules lacked, apart from what Playwright needs. */
function makeOld() {
  CSS.supports = () => false;
  for (const [owner, names] of [
    [window, ["ResizeObserver", "queueMicrotask", "structuredClone", "WeakRef", "BroadcastChannel", "AbortController", "WebAssembly"]],
    [Object, ["hasOwn"]],
    [ShadowRoot.prototype, ["adoptedStyleSheets"]],
    [CSSStyleSheet.prototype, ["replaceSync"]],
    [Element.prototype, ["replaceChildren", "toggleAttribute"]],
  ]) {
    for (const name of names) delete owner[name];
  }
}

test("an old browser says so in an embed, in the element's language, and fetches no more", async (t) => {
  const body = `${SCRIPT}<brick-fall rules="modern"></brick-fall><brick-fall lang="zh"></brick-fall>`;
  const page = await host(t, body, { init: `(${spy})();(${makeOld})()`, ready: false });
  await page.getByRole("alert").getByText(TOO_OLD).waitFor();
  await page.getByRole("alert").getByText("浏览器版本过旧").waitFor();
  await assert.rejects(page.evaluate(() => document.querySelector("brick-fall").ready), /too old/);
  assert.deepEqual((await events(page, "error")).map(({ message }) => message), [TOO_OLD, TOO_OLD]);
  assert.deepEqual(page.server.requests, ["/host.html", "/element.js"]);
});

test("an old browser says so on the game's own page", async (t) => {
  const page = await open(t, "/?rules=modern", { init: makeOld, ready: false });
  await page.getByRole("alert").getByText(TOO_OLD).waitFor();
});

test("the page says so with no script at all, but only where its style's test fails", async (t) => {
  const [, features] = /@supports (.*?) \{/.exec(read("index.html"));
  assert(read("element.js").includes(features), "the page and the element make the same test");
  const pages = { "/old.html": read("index.html").replace(features, "(no-such: property)"), "/page.js": "" };
  const page = await open(t, "/old.html", { server: await startServer(t, { pages }), ready: false });
  assert(await page.getByText(TOO_OLD).isVisible());
  await page.goto("/");
  assert(await page.getByText(TOO_OLD).isHidden());
});

test("the scripts that say so have no syntax newer than 2017, but for import", () => {
  const supported = { "dynamic-import": true, "import-meta": true };
  for (const file of ["element.js", "page.js"]) {
    const [lowered, asBuilt] = ["es2017", "esnext"].map((target) => transformSync(read(file), { target, supported }).code);
    assert(lowered === asBuilt, file);
  }
});

/** An init script: drops the declarations that one of the oldest supported browsers would. */
function dropNewStyles() {
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (text) {
    replaceSync.call(this, text.replace(/contain-intrinsic-[^;}]*|[\w-]+: (un)?safe [^;}]*/g, ""));
  };
}

test("without the styles that Safari 16 lacks, one tag has its size and its start screen is centred", async (t) => {
  const body = `${SCRIPT}<style>*::before { content: none; display: inline }</style><brick-fall></brick-fall><brick-fall style="float:left"></brick-fall>`;
  const page = await host(t, body, { init: dropNewStyles });
  const sizes = await page.locator("brick-fall").evaluateAll((games) => games.map((game) => [game.offsetWidth, game.offsetHeight]));
  assert.deepEqual(sizes, [[1264, 640], [480, 640]]);
  const [above, below] = await page.locator(".mask").first().evaluate((mask) => {
    const [box, first, last] = [mask, mask.firstElementChild, mask.lastElementChild].map((part) => part.getBoundingClientRect());
    return [first.top - box.top, box.bottom - last.bottom];
  });
  assert(Math.abs(above - below) < 2, `${above} px above and ${below} below`);
});
