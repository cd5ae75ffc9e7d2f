// The proof that a screen is not stuck: its visible controls lead back to a game that runs and can be paused.

import assert from "node:assert/strict";

const CLOSE = "[aria-label=Close], [aria-label=关闭]";
const PAUSE = "[aria-label=Pause], [aria-label=暂停]";
/** Longer than a countdown, and than the sweep after a game. */
const PATIENCE_MS = 2000;
const MOST_STEPS = 12;

function wayOut(screen) {
  if (screen.startsWith("menu")) return `:is(.panel, .home) :is(${CLOSE})`;
  if (screen === "viewer") return `.deck :is(${CLOSE})`;
  if (screen === "review") return ".deck .foot button:last-child";
  return ".prompt";
}

async function click(monkey, selector) {
  const control = await monkey.aim(selector);
  if (control) await monkey.hands.click(control);
  return monkey.look(0);
}

export async function escape(monkey) {
  const route = [];
  while (route.length < MOST_STEPS) {
    const { screen, game } = monkey.sight;
    route.push(screen);
    if (screen !== "playing") {
      if ((await click(monkey, wayOut(screen))).screen === screen) await monkey.look(PATIENCE_MS);
      continue;
    }
    const later = await monkey.look(PATIENCE_MS);
    if (later.screen === "playing" && later.game.time > game.time && (await click(monkey, PAUSE)).screen === "paused") return;
  }
  assert.fail(`Stuck screen: no way back to a running game, by ${route.join(", ")}`);
}
