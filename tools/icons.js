// Renders www/art/icon.svg to the PNG files that the manifest names. Set CHROMIUM if `chromium` is not on PATH.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { chromium } from "playwright-core";

const WWW = resolve(import.meta.dirname, "../www");

const executablePath = process.env.CHROMIUM || execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${readFileSync(`${WWW}/art/icon.svg`, "utf8")}`);
  await page.screenshot({ path: `${WWW}/page/icons/${size}.png` });
}
await browser.close();
