// Starts and stops each browser's WebDriver server, on the loopback interface.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "../../e2e/support/eventually.js";

/** Each program leads a process group, so that stopping it stops the browser that it started. */
const running = new Set();
let home;

function start(program, args, options) {
  const child = spawn(program, args, { detached: true, stdio: "ignore", ...options });
  running.add(child);
  return child;
}

export function stopDrivers() {
  for (const { pid } of running) {
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
  running.clear();
  if (home) rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}

process.on("exit", stopDrivers);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives the server's address once it answers. Profiles and caches go to a folder that is deleted with it. */
async function startServer(program, variables) {
  home = mkdtempSync(join(tmpdir(), "brickfall-"));
  const folders = { TMPDIR: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const port = await freePort();
  const args = ["--host=127.0.0.1", `--port=${port}`, ...(program === "geckodriver" ? ["--websocket-port=0"] : [])];
  await once(start(program, args, { env: { ...process.env, ...folders, ...variables } }), "spawn");
  const url = `http://127.0.0.1:${port}`;
  await eventually(async () => (await fetch(`${url}/status`)).ok, true, `${program} did not start`, 60_000);
  return url;
}

/** Each gives its server's `url`, and the `capabilities` to ask it for. */
export const DRIVERS = {
  async firefox() {
    // The first is Firefox's own default, which its driver turns off: no sound before a gesture.
    const prefs = { "media.autoplay.default": 1, "intl.accept_languages": "en-US" };
    const options = { args: ["-headless"], prefs, ...(process.env.FIREFOX && { binary: process.env.FIREFOX }) };
    return { url: await startServer("geckodriver"), capabilities: { "moz:firefoxOptions": options } };
  },

  async webkit() {
    // Xvfb picks a free display, and writes its number when it is ready.
    const screen = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    await once(screen, "spawn");
    const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const variables = { DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: "x11", LC_ALL: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    const options = { binary: process.env.MINIBROWSER, args: ["--automation"] };
    return { url: await startServer("WebKitWebDriver", variables), capabilities: { "webkitgtk:browserOptions": options } };
  },
};
