/**
 * The service worker of the game's own page. It serves one release, from files checked against that release's hashes.
 * `./dev build` puts `self.release` above this text. Without it, as under `trunk serve`, the worker removes itself.
 */

/**
 * TypeScript's worker library cannot be loaded beside the DOM's, so these are the parts in use.
 * @typedef {{ id: string, type: string, url: string }} Client
 * @typedef {{ waitUntil(work: Promise<unknown>): void }} Extendable
 * @typedef {object} Scope
 * @property {{ id: string, files: Record<string, string> }} [release] `files` gives the start of each path's SHA-256.
 * @property {ServiceWorkerRegistration} registration
 * @property {{ claim(): Promise<void>, get(id: string): Promise<Client | undefined>, matchAll(options: object): Promise<Client[]> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(event: Extendable) => void} oninstall
 * @property {(event: Extendable) => void} onactivate
 * @property {(event: Extendable & { data: unknown }) => void} onmessage
 * @property {(event: { request: Request, clientId: string, respondWith(response: Promise<Response>): void }) => void} onfetch
 */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { release, registration, clients } = worker;

const PAGE = "index.html";
/** The files that the page opens without. They are not fetched until the player has made a gesture. */
const LATE = /^(audio|icons)\/|bot|worker/;
/** Caches belong to the whole origin, which may hold other apps and other copies of the game. */
const PREFIX = `brickfall ${registration.scope} `;
const CACHE = PREFIX + release?.id;

const hashes = release?.files ?? {};
const paths = Object.keys(hashes);
const latePaths = paths.filter((path) => LATE.test(path));

/** @param {string} url */
const pathOf = (url) => (url.startsWith(registration.scope) ? url.slice(registration.scope.length).split(/[?#]/)[0] || PAGE : "");

/** @param {Client} client */
const isGame = (client) => pathOf(client.url) === PAGE;

const openGames = async () => (await clients.matchAll({ includeUncontrolled: true })).filter(isGame);

const otherReleases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/**
 * Copies a response if it is this release's file. The copy has no redirect in its past, which a navigation would refuse.
 * @param {string} path
 * @param {Response | undefined} response
 */
async function verified(path, response) {
  if (!response?.ok) return;
  const body = await response.arrayBuffer();
  const digest = new DataView(await crypto.subtle.digest("SHA-256", body));
  if (digest.getBigUint64(0) === BigInt(`0x${hashes[path]}`)) return new Response(body, { headers: response.headers });
}

/**
 * Gives a file from this release's cache, filling that from an earlier release, the HTTP cache or the server.
 * @param {string} path
 */
async function load(path) {
  const cached = await caches.match(path, { cacheName: CACHE });
  if (cached) return cached;
  const response =
    (await verified(path, await caches.match(path))) ??
    (await verified(path, await fetch(path))) ??
    (await verified(path, await fetch(path, { cache: "reload" })));
  if (!response) throw new Error(`${path} is missing or from another release`);
  await (await caches.open(CACHE)).put(path, response.clone());
  return response;
}

/** A player who has the sounds keeps them through an update. */
async function install() {
  const earlier = (await otherReleases()).flatMap((cacheName) => latePaths.map((path) => caches.match(path, { cacheName })));
  const whole = (await Promise.all(earlier)).some(Boolean);
  await Promise.all(paths.filter((path) => whole || !LATE.test(path)).map(load));
}

async function activate() {
  for (const name of await otherReleases()) await caches.delete(name);
  if (!release) return registration.unregister();
  // Pages inherited from the last worker run its code. They are noted in the cache, which outlasts this worker's memory.
  const cache = await caches.open(CACHE);
  for (const { id } of await clients.matchAll({})) await cache.put(`outdated/${id}`, new Response());
  return clients.claim();
}

/**
 * Cuts out the part that a Range header names. Audio cannot seek or loop without it, and Safari will not play at all.
 * @param {Response} response
 * @param {string | null} range
 */
async function part(response, range) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range ?? "") ?? [];
  if (!from && !to) return response;
  const body = await response.blob();
  const { size } = body;
  const first = from ? Number(from) : Math.max(size - Number(to), 0);
  const end = from && to ? Math.min(Number(to) + 1, size) : size;
  const fits = first < end;
  return new Response(body.slice(first, end, body.type), {
    status: fits ? 206 : 416,
    headers: { "Content-Range": `bytes ${fits ? `${first}-${end - 1}` : "*"}/${size}` },
  });
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} clientId
 */
async function respond(request, path, clientId) {
  if (path !== PAGE) {
    // A host page in this folder gets every file from the server. A worker's owner is unknown, so an open game claims it.
    const client = await clients.get(clientId);
    const ours = client?.type === "window" ? isGame(client) : (await openGames()).length > 0;
    if (!ours) return fetch(request);
  }
  try {
    if (path !== PAGE && (await caches.match(`outdated/${clientId}`))) throw new Error("The page is from another release");
    return await part(await load(path), request.headers.get("Range"));
  } catch (error) {
    // Another release's sound does no harm. Its code would.
    if (request.destination === "audio") return fetch(request);
    throw error;
  }
}

worker.oninstall = (event) => event.waitUntil(release ? install() : worker.skipWaiting());

worker.onactivate = (event) => event.waitUntil(activate());

worker.onmessage = (event) => {
  if (event.data === "used") event.waitUntil(Promise.allSettled(latePaths.map(load)));
  // The sender has no game to lose, but another tab might.
  if (event.data === "idle") event.waitUntil(openGames().then((games) => games.length === 1 && void worker.skipWaiting()));
};

worker.onfetch = (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method === "GET" && paths.includes(path)) event.respondWith(respond(request, path, event.clientId));
};
