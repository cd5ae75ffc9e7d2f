import type { Action, Game } from "../dist/brickfall.js";

export interface SuggestOptions {
  /** The placements that the bot may weigh: a whole number from 1 to 1,000,000. 25,000 if absent. */
  nodes?: number | undefined;
}

export interface Suggestion {
  /** The taps that place the falling piece, each a press and a release. The last is the drop. */
  actions: Action[];
}

/**
 * The bot's move for the game as it stands at this call. The same position and `nodes` always give the same move.
 * Rejects with an `Error` if no piece is falling, an argument is bad, or the bot cannot be loaded.
 */
export function suggest(game: Game, options?: SuggestOptions): Promise<Suggestion>;
