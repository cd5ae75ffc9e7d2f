/**
 * The lock by which other tabs know that a game's owner is alive. The browser lets go of it when a tab crashes.
 * A page on plain HTTP has no locks, and takes every owner for gone.
 */

/** @param {string} game */
const nameOf = (game) => `brickfall:open:${game}`;

export function lockHolder() {
  let release = () => {};
  /** @param {string} [game] Its lock takes the place of the one that is held. */
  return (game) => {
    release();
    if (!game) return;
    const released = new Promise((resolve) => (release = () => resolve(undefined)));
    navigator.locks?.request(nameOf(game), { mode: "shared" }, () => released).catch(() => {});
  };
}

/**
 * Those of the games whose locks nobody holds.
 * @param {string[]} games
 */
export async function unlocked(games) {
  const { held = [], pending = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  return games.filter((game) => [...held, ...pending].every(({ name }) => name !== nameOf(game)));
}
