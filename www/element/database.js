/**
 * The finished games, in IndexedDB. `src/storage/database.rs` makes the keys and says what each request means.
 * Each is one transaction, and is answered only when that has committed.
 */

/**
 * @typedef {[id: string, keys: string[], document: string, replay: string]} Row
 * @typedef {[after: string, before: string, limit: number]} Range
 * @typedef {{ id: string, keys: string[], document: string }} Game
 * @typedef {(games: IDBObjectStore, replays: IDBObjectStore) => () => string[]} Work
 *   It makes its requests, and gives a function that reads their results.
 */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
let hasAskedToPersist = false;

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("brickfall", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("games", { keyPath: "id" }).createIndex("keys", "keys", { multiEntry: true });
      request.result.createObjectStore("replays");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      // A newer release must be able to upgrade it, and the player to clear it.
      database.onversionchange = database.onclose = () => {
        database.close();
        connection = undefined;
      };
      resolve(database);
    };
  });

/**
 * @param {IDBTransactionMode} mode
 * @param {Work} work
 * @returns {Promise<string[]>}
 */
async function transact(mode, work) {
  let transaction;
  try {
    // What leaves the journal must be on the disk.
    transaction = (await (connection ??= connect())).transaction(["games", "replays"], mode, { durability: "strict" });
  } catch (error) {
    connection = undefined;
    throw error;
  }
  const results = work(transaction.objectStore("games"), transaction.objectStore("replays"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(results());
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Firefox alone would show a prompt. */
function askToPersist() {
  if (!hasAskedToPersist && !navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @type {(rows: Row[]) => Work} */
const add = (rows) => (games, replays) => {
  askToPersist();
  const found = rows.map(([id, keys, document, replay]) => {
    const [game, hasReplay] = [games.get(id), replays.count(id)];
    hasReplay.onsuccess = () => {
      if (!game.result) games.add({ id, keys, document });
      if (replay && !hasReplay.result && (game.result?.document ?? document) === document) replays.add(replay, id);
    };
    return game;
  });
  return () => found.map(({ result }) => result?.document ?? "");
};

/** @type {(ranges: Range[], withReplays: boolean) => Work} */
const list = (ranges, withReplays) => (games, replays) => {
  /** @type {[Game, IDBRequest?][]} */
  const found = [];
  for (const [after, before, limit] of ranges) {
    const range = games.index("keys").getAll(IDBKeyRange.bound(after, before, true, true), limit);
    range.onsuccess = () => range.result.forEach((game) => found.push([game, withReplays ? replays.get(game.id) : undefined]));
  }
  return () => found.flatMap(([{ document }, replay]) => (replay ? [document, replay.result ?? ""] : [document]));
};

/** @type {(id: string) => Work} */
const readReplay = (id) => (_, replays) => {
  const replay = replays.get(id);
  return () => [replay.result ?? ""];
};

/** @type {(id: string) => Work} */
const remove = (id) => (games, replays) => {
  games.delete(id);
  replays.delete(id);
  return () => [];
};

/** @param {() => import("./brickfall.js")._Mount | undefined} mount */
export function databaseServices(mount) {
  /** @type {(id: number, mode: IDBTransactionMode, work: Work) => void} */
  const run = (id, mode, work) =>
    void transact(mode, work).then(
      (texts) => mount()?.databaseReply(id, texts),
      (error) => mount()?.databaseFailed(id, String(error?.name)),
    );
  return {
    /** @type {(id: number, rows: Row[]) => void} */
    addGames: (id, rows) => run(id, "readwrite", add(rows)),
    /** @type {(id: number, ranges: Range[], withReplays: boolean) => void} */
    listGames: (id, ranges, withReplays) => run(id, "readonly", list(ranges, withReplays)),
    /** @type {(id: number, game: string) => void} */
    readReplay: (id, game) => run(id, "readonly", readReplay(game)),
    /** @type {(id: number, game: string) => void} */
    deleteGame: (id, game) => run(id, "readwrite", remove(game)),
  };
}
