// The bot's speed and memory, and the time of a review, in the release build's wasm in Node. Times are CPU time.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { begin, instantiate, step } from "../www/bot-worker.js";
import { printRow } from "./support/browser.js";

const DIST = resolve(process.env.BRICKFALL_DIST ?? join(import.meta.dirname, "../dist"));
/** @type {import("../dist/brickfall.js").Action[]} */
const ACTIONS = ["left", "right", "softDrop", "sonicDrop", "hardDrop", "rotateCw", "rotateCcw", "rotate180", "hold"];
const NODES = 25_000;

const { default: init, Game } = await import(pathToFileURL(join(DIST, "brickfall.js")).href);
await init({ module_or_path: readFileSync(join(DIST, "brickfall_bg.wasm")) });
const module = await WebAssembly.compile(readFileSync(join(DIST, "brickfall-bot_bg.wasm")));
let bot = await instantiate(module);

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const megabytes = () => `${(bot.memory.buffer.byteLength / 1e6).toFixed(1)} MB`;

/** @param {string} request */
function answer(request) {
  begin(bot, 1, request);
  for (;;) {
    const reply = step(bot, 1);
    if (reply?.done && !reply.text) throw new Error(`no answer to ${request.slice(0, 80)}`);
    if (reply?.done) return reply.text;
  }
}

/**
 * A Modern game that the bot has played.
 * @param {number} pieces
 * @param {string} limits
 */
function play(pieces, limits) {
  const game = new Game({ rules: "modern", mode: "practice", seed: 2027 });
  for (let piece = 0; piece < pieces; piece++) {
    for (const index of answer(`move ${limits}\n${game._position()}`).split(" ").slice(4)) {
      game.press(ACTIONS[Number(index)], piece * 500);
      game.release(ACTIONS[Number(index)], piece * 500);
    }
  }
  return game;
}

// A Modern search on a low stack spends all its nodes.
let start = cpuSeconds();
const game = play(300, `${NODES} 7`);
printRow("300 moves of 25,000 nodes", `${Math.round((300 * NODES) / (cpuSeconds() - start)).toLocaleString("en-US")} nodes/s, ${megabytes()}`);

answer(`move 1000000 7\n${game._position()}`);
printRow("One move of 1,000,000 nodes", megabytes());

for (const pieces of [100, 1000, 10_000]) {
  // Shallow play gives the coach plenty to study.
  const replay = play(pieces, "300 2").replay();
  bot = await instantiate(module);
  start = cpuSeconds();
  const marks = answer(`review\n${replay}`).split("\n").length - 1;
  printRow(`Review of ${pieces.toLocaleString("en-US")} pieces`, `${(cpuSeconds() - start).toFixed(2)} s, ${megabytes()}, ${marks} marks`);
}
