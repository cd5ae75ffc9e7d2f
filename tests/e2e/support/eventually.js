// Waiting for a condition that Playwright has no wait for.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";

const TIMEOUT_MS = 15_000;

/**
 * Calls `read` until it gives `expected`, and fails with the difference if it never does. A call that rejects, as
 * during a reload, is tried again. `read` must ask the browser, whose answers pace the loop.
 */
export async function eventually(read, expected = true, message, timeout = TIMEOUT_MS) {
  const deadline = Date.now() + timeout;
  let seen;
  do seen = await read().catch(String);
  while (!isDeepStrictEqual(seen, expected) && Date.now() < deadline);
  assert.deepEqual(seen, expected, message);
}
