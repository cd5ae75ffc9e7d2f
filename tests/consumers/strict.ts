// Must compile in a strict project. Each expected error shows that a type is not `any`.

import "brickfall";
import type { BrickFallElement } from "brickfall";
import { suggest } from "brickfall/bot";
import init, { Game } from "brickfall/engine";
// @ts-expect-error The class is internal.
import { _Mount } from "brickfall/engine";

await init();
const game = new Game({ rules: "modern", queue: "TIO" });
game.advance(1000).map((event): number => (event.type === "lock" ? event.attack : event.time));
// @ts-expect-error No such action.
game.press("jump", 0);
for (const action of (await suggest(game, { nodes: 1000 })).actions) game.press(action, 0);
// @ts-expect-error The count is a number.
await suggest(game, { nodes: "many" });

const element: BrickFallElement = document.createElement("brick-fall");
await element.ready;
element.seed = 7;
element.rotateSound = null;
element.press("hardDrop");
export const paused: boolean = element.state().phase === "paused";
element.addEventListener("brickfall-lock", ({ detail }): number => detail.rows + detail.score);
document.addEventListener("brickfall-over", ({ detail }): boolean => detail.result === "finished");
window.addEventListener("brickfall-error", ({ detail }): string => detail.message);
// @ts-expect-error No such rules.
document.querySelector("brick-fall")!.rules = "chess";
// @ts-expect-error Only a lock has a spin.
element.addEventListener("brickfall-start", ({ detail }) => detail.spin);
