// Every screen of the game, and the way to it from a new element on a touch screen. The page's clock is the test's.

import { act, button, keys, phase, topOut, withSettings } from "./play.js";

const FUMEN = "v115@bhD8PeTNYSAlM/fDls7LEu4UABD3MTAz3AAAvhA1wQ?SAlvlzByEEfE03+2BlP6RB3fAAA";

/** The test's clock gives handles that overflow the game's 32 bits, so a removed element could not cancel its timers. */
function shortenHandles() {
  const handles = [0];
  for (const [set, clear] of [["setTimeout", "clearTimeout"], ["requestAnimationFrame", "cancelAnimationFrame"]]) {
    const [longSet, longClear] = [window[set], window[clear]];
    window[set] = (...args) => handles.push(longSet(...args)) - 1;
    window[clear] = (handle) => longClear(handles[handle]);
  }
}

/** A page with nothing on it but the element's script. */
export const EMPTY_PAGE = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
<style>html, body { height: 100%; margin: 0 }</style><script>(${shortenHandles})()</script>
<script type="module" src="element.js"></script><brick-fall></brick-fall>`;

// The steps. Each takes the page.
const call = (method, ...args) => (page) => page.locator("brick-fall").evaluate((game, [method, args]) => game[method](...args), [method, args]);
const wait = (time) => (page) => page.clock.fastForward(time);
const tap = (name) => (page) => button(page, name).last().tap();
const press = (names) => (page) => keys(page, names);
const see = (selector) => (page) => page.locator(selector).first().waitFor();
const paste = (text) => (page) => page.locator(".arena").evaluate((arena, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  arena.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }));
}, text);
const drop = (page) => act(page, "hold left left left hardDrop right right right hardDrop rotateCw hardDrop");

/** A match's countdown waits for the bot, which answers in real time. */
const start = async (page) => {
  await call("start")(page);
  while ((await phase(page)) !== "playing") await page.clock.runFor(500);
};
const play = [start, drop];
const pause = [play, call("pause")];
const finish = [start, topOut, wait(4000)];
const useKeyboard = [call("focus"), press("<")];
const openMenu = (name) => [tap("Menu"), tap(name)];
const openLink = async (page) => call("open", await page.locator(".share .field").first().inputValue())(page);
const watch = [call("pause"), tap("Share"), openLink, see(".lights")];
const refuse = [call("focus"), paste("v100@"), see(".notice span")];

// The steps that are stored settings.
const FIRST_VISIT = "gesturesShown 0";
const GESTURES_ONLY = "touch 1";
const FRIEND = "opponent 0";

/** By name: the element's attributes, then any settings, then the steps. */
export const SCREENS = {
  "Classic's first start": ["rules=classic", FIRST_VISIT, see(".lesson")],
  "Classic's start": ["rules=classic"],
  "Classic in play": ["rules=classic", start],
  "Classic paused": ["rules=classic", pause],
  "Arcade in play": ["rules=arcade", start],
  "Arcade's restart": ["rules=arcade", play, drop, drop, drop, call("restart"), see(".tags button")],
  "Arcade's result": ["rules=arcade", finish],
  "Modern's first start": ["rules=modern", FIRST_VISIT, see(".lesson")],
  "Modern's first piece": ["rules=modern", FIRST_VISIT, start, see(".lesson")],
  "Modern in play": ["rules=modern", play],
  "Modern by gestures": ["rules=modern", GESTURES_ONLY, play],
  "Modern by keyboard": ["rules=modern", play, useKeyboard],
  "Modern paused": ["rules=modern", pause],
  "Modern's result": ["rules=modern", finish],
  "the question before a hint": ["rules=modern", pause, tap("Hint")],
  "an aided game": ["rules=modern", pause, tap("Hint"), tap("Show the hint"), see(".aided")],
  "a Sprint's countdown": ["mode=sprint", FIRST_VISIT, call("start")],
  "a demo": ["rules=modern autoplay"],
  "Versus's start": ["mode=versus"],
  "Versus with a bot": ["mode=versus", play],
  "Versus paused": ["mode=versus", pause],
  "Versus with a friend": ["mode=versus", FRIEND, play],
  "Versus with a friend, by keyboard": ["mode=versus", FRIEND, play, call("focus"), press("a")],
  "a round's result": ["mode=versus", FRIEND, finish],
  "a match's replay": ["mode=versus", FRIEND, finish, finish, play, watch],
  "Practice's first start": ["mode=practice", FIRST_VISIT, see(".lesson")],
  Practice: ["mode=practice", play],
  "Practice paused": ["mode=practice", pause],
  "Practice by keyboard": ["mode=practice", play, useKeyboard],
  "Practice's editor": ["mode=practice", play, tap("Edit")],
  "a replay": ["rules=modern", play, watch],
  "a fumen, by keyboard": [`fumen=${FUMEN}`, useKeyboard],
  "a review": ["rules=modern", play, drop, drop, watch, tap("Review"), see(".graph")],
  "a notice": ["rules=modern", play, refuse],
  "a notice in Practice": ["mode=practice", play, refuse],
  "the home screen": ["rules=modern", (page) => page.locator(".logo-button").tap(), see(".home")],
  "the Settings page": ["rules=modern", openMenu("Settings")],
  "the Controls page": ["rules=modern", openMenu("Controls")],
  "the Share page": ["rules=modern", pause, tap("Share")],
  "the Records page": ["rules=modern", finish, openMenu("Records"), see(".entry")],
  "the Replays page": ["rules=modern", finish, openMenu("Replays"), see(".entry")],
};

/** Replaces the page's element with a new one that has no game waiting, and takes that to a screen. */
export async function reach(page, [attributes, ...rest]) {
  const isSetting = (step) => typeof step === "string";
  const settings = rest.filter(isSetting);
  if (!settings.includes(FIRST_VISIT)) settings.push("gesturesShown 1");
  // The old element saves its game as it goes.
  await page.evaluate(() => document.querySelector("brick-fall").remove());
  await page.evaluate(`localStorage.clear(); ${withSettings(settings.join("\n"))}`);
  await page.evaluate(async (attributes) => {
    const game = document.createElement("brick-fall");
    for (const attribute of `seed=4 lang=zh muted ${attributes}`.split(" ")) {
      const [name, value = ""] = attribute.split("=");
      game.setAttribute(name, value);
    }
    // Once it is ready it has its Chinese, and can change language at once.
    await document.body.appendChild(game).ready;
    game.lang = "en";
  }, attributes);
  for (const step of rest.flat(Infinity).filter((step) => !isSetting(step))) {
    await step(page);
    await page.clock.runFor(17);
  }
}
