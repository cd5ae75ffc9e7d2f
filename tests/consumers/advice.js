// Takes the bot's advice where four rows wait for an I.

import { suggest } from "brickfall/bot";
import init, { Game } from "brickfall/engine";

await init();
const game = new Game({ rules: "modern", seed: 1, queue: "I", board: Array(4).fill("GGGGGGGGG.") });
for (const action of (await suggest(game)).actions) {
  game.press(action, 0);
  game.release(action, 0);
}
console.log(`lines ${game.state().lines}`);
