/** The host's calls that the game answers later, as promises. */

/** @typedef {{ date: number }} StoredGame */

export function callServices() {
  /** @type {Map<number, { games: StoredGame[], resolve(games: StoredGame[]): void, reject(error: Error): void }>} */
  const calls = new Map();
  let last = 0;

  /**
   * @param {number} call
   * @param {string} [error]
   */
  function answer(call, error) {
    const waiting = calls.get(call);
    calls.delete(call);
    if (error) waiting?.reject(new Error(error));
    else waiting?.resolve(waiting.games);
  }

  return {
    answer,

    /** @type {(start: (call: number) => void) => Promise<StoredGame[]>} */
    call: (start) =>
      new Promise((resolve, reject) => {
        calls.set(++last, { games: [], resolve, reject });
        start(last);
      }),

    /** @type {(call: number, games: StoredGame[]) => void} */
    collect: (call, games) => games.forEach((game) => calls.get(call)?.games.push(game)),

    abandonCalls: () => [...calls.keys()].forEach((call) => answer(call, "brick-fall stopped before it could answer")),
  };
}
