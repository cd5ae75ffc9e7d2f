// A copy of the build, over which a second release can be put.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { DIST } from "./server.js";

const STAMP = resolve(import.meta.dirname, "../../../tools/dev/stamp.sh");

/** `publish` makes the release that sets `window.edition` to 2, and `stamp` renews the hashes after any other change. */
export function releases(t) {
  const root = mkdtempSync(join(tmpdir(), "brickfall-"));
  t.after(() => rmSync(root, { recursive: true }));
  cpSync(DIST, root, { recursive: true });
  const stamp = () => execFileSync("sh", [STAMP, root]);
  function publish() {
    appendFileSync(join(root, "element.js"), ";window.edition=2");
    appendFileSync(join(root, "audio/clear.wav"), "\0\0");
    stamp();
  }
  return { root, publish, stamp };
}
