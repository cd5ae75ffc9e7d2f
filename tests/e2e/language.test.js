import assert from "node:assert/strict";
import { test } from "node:test";
import { open, startServer } from "./support/browser.js";
import { button, menu } from "./support/play.js";

const catalogues = (server) => server.requests.filter((path) => path.includes("/locales/"));
const HOST = { pages: { "/host.html": '<script type="module" src="element.js"></script><brick-fall></brick-fall>' } };

test("English needs no download, and Chinese is fetched when it is chosen", async (t) => {
  const server = await startServer(t, HOST);
  const page = await open(t, "/host.html", { server });
  await menu(page, "Settings");
  assert.deepEqual(catalogues(server), []);
  await button(page, "中文").click();
  await button(page, "设置").waitFor();
  assert.deepEqual(catalogues(server), ["/locales/zh-Hans.txt"]);
});

test("a language that fails to load is reported in English, and can be chosen again", async (t) => {
  const server = await startServer(t, { ...HOST, fail: [/locales/] });
  const page = await open(t, "/host.html", { server, locale: "zh-CN", allowErrors: /404/ });
  await page.getByText("That language could not be loaded").waitFor();
  server.fail.length = 0;
  await menu(page, "中文");
  await button(page, "设置").waitFor();
  assert.deepEqual(await page.getByRole("status").allInnerTexts(), ["", ""]);
});
