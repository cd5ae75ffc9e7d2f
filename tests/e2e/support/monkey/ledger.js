// The monkey's own account of the games that it has played, to hold the page's library against.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { Game } from "../engine.js";

/** A later press can share the sighting's millisecond, so the one before counts too. */
function shows(replay, { time, board, score }) {
  return [time, time - 1].some((moment) => {
    const game = Game.fromReplay(replay, moment);
    const state = game.state();
    game.free();
    return isDeepStrictEqual([state.board, state.score], [board, score]);
  });
}

export class Ledger {
  ended = [];
  /** The latest sighting of each run of ten pieces or more. */
  runs = new Map();

  note({ ended, run, game }) {
    this.ended.push(...ended);
    if (run) this.runs.set(run, game);
  }

  /** Takes the stored games once none is left unfinished, and the keys of `localStorage`. */
  check(games, keys) {
    for (const { score, date } of this.ended) {
      const isFiled = games.some((game) => game.score === score && game.date === date && game.replay);
      assert(isFiled, `Lost game: one that ended with ${score} points is not stored`);
    }
    for (const sighting of this.runs.values()) {
      const isFiled = games.some(({ time, score, replay }) => time >= sighting.time && score >= sighting.score && shows(replay, sighting));
      assert(isFiled, `Lost game: one that was left with ${sighting.score} points is not stored`);
    }
    const aside = keys.find((key) => key.startsWith("brickfall:aside:"));
    assert(!aside, `Lost game: the page could not read its own data, which is now at ${aside}`);
  }
}
