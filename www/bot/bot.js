/** `brickfall/bot`: the bot's advice on a `Game`. */

import { ask } from "./bot-host.js";

const DEFAULT_NODES = 25_000;
const MAX_NODES = 1_000_000;
/** More pieces than any rule set shows. */
const DEPTH = 7;

/** @param {import("./brickfall.js").Game} game */
function positionOf(game) {
  let position;
  try {
    position = /** @type {{ _position(): string }} */ (/** @type {unknown} */ (game))._position();
  } catch {
    throw new Error("game must be a Game that has not been freed");
  }
  if (position) return position;
  if (game.state().phase === "over") throw new Error("game is over, so it has no piece to place");
  throw new Error("game is clearing rows, so it has no piece to place: advance it until its phase is \"playing\"");
}

/** @param {unknown} options */
function nodesOf(options) {
  if (typeof options !== "object" || Array.isArray(options)) throw new Error("options must be an object, such as { nodes: 25000 }");
  const { nodes = DEFAULT_NODES, ...others } = /** @type {{ nodes?: number }} */ (options ?? {});
  const [unknown] = Object.keys(others);
  if (unknown) throw new Error(`unknown option "${unknown}": the only one is nodes`);
  if (!Number.isInteger(nodes) || nodes < 1 || nodes > MAX_NODES) throw new Error(`nodes must be a whole number from 1 to ${MAX_NODES}`);
  return nodes;
}

/**
 * The taps that place the falling piece, as the game stands at this call.
 * @param {import("./brickfall.js").Game} game
 * @param {{ nodes?: number }} [options]
 */
export async function suggest(game, options = {}) {
  const position = positionOf(game);
  const request = `move ${nodesOf(options)} ${DEPTH}\n${position}`;
  /** @type {string} */
  const reply = await new Promise((resolve) => ask(request, resolve));
  const [kind, ...words] = reply.split(" ");
  if (kind !== "move") throw new Error("the bot could not be loaded or run: check that brickfall-bot_bg.wasm is served beside bot.js");
  // The first four words are the piece where it locks.
  return { actions: /** @type {import("./brickfall.js").Action[]} */ (words.slice(4)) };
}
