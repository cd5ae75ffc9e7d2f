// The file picker, and dropped files.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/browser.js";
import { Game } from "./support/engine.js";
import { eventually } from "./support/eventually.js";
import { button, menu, state } from "./support/play.js";

const BOARDS = [["G........."], ["GG........"]];
const REPLAYS = BOARDS.map((board) => new Game({ rules: "modern", seed: 1, board }).replay());

/** An init script: `log` has the name of each file that is read, and a complaint if another is still being read. */
function watchReads() {
  const { readAsText } = FileReader.prototype;
  const readers = [];
  window.log = [];
  FileReader.prototype.readAsText = function (file) {
    window.log.push(readers.every((reader) => reader.readyState === FileReader.DONE) ? file.name : "too soon");
    readers.push(this);
    readAsText.call(this, file);
  };
}

async function assertOpenedInTurn(page) {
  await eventually(async () => (await state(page)).board, BOARDS[1]);
  assert.deepEqual(await page.evaluate(() => window.log.splice(0)), ["0", "1"]);
}

test("the picker's input is in the document, and opens several files in turn, again and again", async (t) => {
  const page = await open(t, "/", { init: watchReads });
  for (let again = 0; again < 2; again++) {
    await menu(page, "Replays");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open or import a file").click()]);
    assert(await chooser.element().evaluate((input) => input.isConnected));
    await chooser.setFiles(REPLAYS.map((text, index) => ({ name: `${index}`, mimeType: "text/plain", buffer: Buffer.from(text) })));
    await assertOpenedInTurn(page);
    await button(page, "Close").click();
  }
});

test("dropped files open in turn, past one that is too large to read", async (t) => {
  const page = await open(t, "/", { init: watchReads });
  const dataTransfer = await page.evaluateHandle(([first, second]) => {
    const data = new DataTransfer();
    for (const [name, content] of [["0", first], ["huge", new Uint8Array(64e6 + 1)], ["1", second]]) data.items.add(new File([content], name));
    return data;
  }, REPLAYS);
  await page.locator(".arena").dispatchEvent("drop", { dataTransfer });
  await assertOpenedInTurn(page);
  await page.getByText("That is too large.").waitFor();
});
