// Host pages that embed the element.

import { open, startServer } from "./browser.js";

export const SCRIPT = '<script type="module" src="element.js"></script>';

export const html = (body) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>Host</title>${body}`;

/** Opens a page of the given body, beside the built game. */
export async function host(t, body, { serverOptions, ...options } = {}) {
  const server = await startServer(t, { pages: { "/host.html": html(body) }, ...serverOptions });
  return Object.assign(await open(t, "/host.html", { server, ...options }), { server });
}
