// What the monkey can do. A move takes the monkey, and counts each key, tap, click, resize, hide and reload.

import assert from "node:assert/strict";

const GAME_KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown KeyZ KeyX KeyA KeyD KeyW KeyS KeyC".split(" ");
const OTHER_KEYS = "Space Enter Escape Tab Shift+Tab KeyP KeyR KeyH KeyU KeyY KeyT Control+KeyZ Backspace Digit7 End".split(" ");
const SIZES = [[320, 480], [360, 640], [640, 360], [480, 320], [800, 600], [1280, 720]];
const CONTROLS = "button, input, .trial, .graph i";

async function keys(monkey, ...names) {
  monkey.count("keys", names.length);
  await monkey.hands.press(...names);
}

/** Steers a piece and drops it, with the drop key of the rules on show. */
async function piece(monkey) {
  const steering = Array.from({ length: monkey.below(16) }, () => monkey.pick(GAME_KEYS));
  const classic = monkey.sight.game.rules === "classic";
  await keys(monkey, ...steering, classic ? "ArrowDown" : "Space");
  await monkey.look(classic ? 650 : monkey.below(200));
}

/** Plays on for a while, often to the end of the game. */
async function pieces(monkey) {
  for (let left = monkey.below(40); left > 0 && monkey.sight.screen === "playing"; left--) await piece(monkey);
}

/** Leaves a key down, or lets it go, so that other moves happen while it repeats. */
async function hold(monkey) {
  monkey.count("keys");
  await monkey.hands.key(monkey.pick(["keyDown", "keyUp"]), monkey.pick(GAME_KEYS.slice(0, 4)));
}

/** Clicks or taps anywhere along one of the controls that match. */
async function choose(monkey, selector) {
  const [control, along, byFinger] = [await monkey.aim(selector), monkey.random() - 0.5, monkey.below(4) === 0];
  if (!control) return;
  monkey.count("choices");
  await monkey.hands[byFinger ? "touch" : "click"]({ x: control.x + along * control.width * 0.9, y: control.y });
}

/** A tap or a swipe, anywhere at all. */
async function touch(monkey) {
  const { width, height } = monkey.page.viewportSize();
  const points = Array.from({ length: 1 + monkey.below(2) }, () => ({ x: monkey.below(width), y: monkey.below(height) }));
  monkey.count("taps");
  await monkey.hands.touch(...points);
}

async function resize(monkey) {
  const [width, height] = monkey.pick(SIZES);
  monkey.count("resizes");
  await monkey.page.setViewportSize({ width: width + monkey.below(40), height: height + monkey.below(40) });
  await monkey.run(() => window.time.layout());
}

async function hide(monkey) {
  monkey.count("hides");
  await monkey.run((span) => {
    window.time.hide(true);
    window.time.pass(span);
    window.time.hide(false);
  }, monkey.below(5000));
}

/** Up to a day, so that the Daily changes. */
const sleep = (monkey) => monkey.run((span) => window.time.skip(span), monkey.below(86_400_000));

/** Gives the coach's worker, which runs in real time, the time to finish. */
const awaitCoach = (monkey) => monkey.page.locator("progress").waitFor({ state: "detached", timeout: 0 });

export async function reload(monkey) {
  // `state()` is as old as the last event, and any event brings it up to date.
  await monkey.run(() => dispatchEvent(new Event("resize")));
  const before = await monkey.look(0);
  monkey.count("reloads");
  await monkey.page.reload();
  await monkey.arrive();
  if (before.isUnfinished) assert.deepEqual(monkey.sight.game, before.game, "Lost game: the game in progress did not come back");
}

/** Each move's weight in play, in a menu, in a viewer, and on the other screens. */
const MOVES = [
  [[50, 0, 0, 0], pieces],
  [[40, 4, 10, 10], (monkey) => keys(monkey, monkey.pick(GAME_KEYS))],
  [[10, 15, 8, 20], (monkey) => keys(monkey, monkey.pick(OTHER_KEYS))],
  [[8, 2, 2, 2], hold],
  [[8, 40, 5, 15], (monkey) => choose(monkey, CONTROLS)],
  [[8, 0, 40, 40], (monkey) => choose(monkey, `:is(.mask, .deck, .pad) :is(${CONTROLS})`)],
  [[0, 20, 0, 0], (monkey) => choose(monkey, ".tabs button, .way button, .entry button, .actions button")],
  [[2, 0, 1, 6], (monkey) => choose(monkey, ".tools button:last-child")],
  [[1, 0, 1, 4], (monkey) => choose(monkey, ".logo-button")],
  [[20, 6, 6, 6], touch],
  [[4, 1, 4, 3], (monkey) => monkey.look(monkey.below(3000))],
  [[0, 0, 3, 0], awaitCoach],
  [[4, 1.5, 2, 2], resize],
  [[4, 2, 3, 3], hide],
  [[0.5, 0.2, 0.2, 0.2], sleep],
  [[2, 0.3, 0.5, 1], reload],
];

/** Draws a move that suits the screen on show. */
export function drawMove(monkey) {
  const { screen } = monkey.sight;
  const column = [/^playing/, /^menu/, /^(viewer|review)/, /^/].findIndex((pattern) => pattern.test(screen));
  let lot = monkey.random() * MOVES.reduce((sum, [weights]) => sum + weights[column], 0);
  return MOVES.find(([weights]) => (lot -= weights[column]) < 0)[1];
}
