// The monkey's own account of the records, to hold the page's store against. See docs/storage.md.

import assert from "node:assert/strict";

const RACES = /^(sprint|daily|dig)/;
const TABLE_LENGTH = 10;

function parse(text) {
  const fields = Object.fromEntries(text.split("\n").map((line) => line.split(" ")));
  const [id, date, score, time] = [fields.id, fields.date, fields.score, fields.time].map(Number);
  const { contest, ranked } = fields;
  return { text, id, date, score, contest, ranked: ranked === "1", merit: RACES.test(contest) ? -time : score };
}

export class Ledger {
  /** The ten best games that each contest has ever had. */
  #tables = new Map();
  #games = [];
  finished = 0;

  get records() {
    return [...this.#tables.values()].flat();
  }

  /** Takes the games that have just ended, and the store if it has changed. */
  check({ ended, store }) {
    if (store) this.#checkStore(new Map(JSON.parse(store)));
    for (const { score, date } of ended) {
      const filed = this.#games.some((game) => game.score === score && game.date === date);
      assert(filed, `Lost record: a game that ended with ${score} points was not stored`);
      this.finished++;
    }
  }

  #checkStore(store) {
    this.#games = [...store.values()].filter(Boolean).map(parse);
    for (const game of this.#games.filter((game) => game.ranked)) {
      const table = this.#tables.get(game.contest) ?? [];
      if (table.every((other) => other.id !== game.id)) table.push(game);
      table.sort((a, b) => b.merit - a.merit || a.date - b.date || a.id - b.id);
      this.#tables.set(game.contest, table.slice(0, TABLE_LENGTH));
    }
    for (const { id, contest, text } of this.records) {
      assert(store.get(`brickfall:game:${id}`) === text, `Lost record: game ${id} has left the top ten of ${contest}`);
      assert(store.has(`brickfall:replay:${id}`), `Lost record: game ${id} has no replay`);
    }
    const aside = [...store.keys()].find((key) => key.startsWith("brickfall:aside:"));
    assert(!aside, `Lost record: the page could not read its own data, which is now at ${aside}`);
  }
}
