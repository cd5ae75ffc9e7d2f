// How Chromium is found and started.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // A scroll is then over by the next frame.
  "--disable-smooth-scrolling",
];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  assert(found, "Chromium is not on PATH: set CHROMIUM to its full path");
  return found;
}

export const launchOptions = () => ({ executablePath: process.env.CHROMIUM || findChromium(), args: QUIET_FLAGS });
