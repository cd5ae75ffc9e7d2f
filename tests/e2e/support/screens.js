// Every screen of the game, and the way to it from a new element on a touch screen. The page's clock is the test's.

import { readFileSync } from "node:fs";
import { exportOf } from "./export.js";
import { installMirror } from "./mirror.js";
import { act, button, keys, phase, topOut, withSettings } from "./play.js";

const FUMEN = "v115@bhD8PeTNYSAlM/fDls7LEu4UABD3MTAz3AAAvhA1wQ?SAlvlzByEEfE03+2BlP6RB3fAAA";

const REPLAY = readFileSync(new URL("../../fixtures/released/0.1.0/modern.txt", import.meta.url), "utf8").trim();
const SLOW_SPRINT = readFileSync(new URL("../../fixtures/coach/sprint-slow.txt", import.meta.url), "utf8");
const MATCH = readFileSync(new URL("../../../convert/tests/files/match.ttrm", import.meta.url), "utf8");
/** With the longest names, and a second round that is refused. */
const LONG_NAMES = MATCH.replaceAll("ada", "wwwwwwwwwwwwwwww").replaceAll("bob", "mmmmmmmmmmmmmmmm").replace(/]\s*]\s*}\s*}\s*$/, "],7]}}");
const SLOT = "board=GGGG....../GGG...GGGG/GGGG.GGGGG";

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
<style>html, body { height: 100%; margin: 0 }</style><script>(${shortenHandles})(); (${installMirror})()</script>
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
const restart = [play, drop, call("restart"), start, see(".tags button")];
const openMenu = (name) => [tap("Menu"), tap(name)];
const openLink = async (page) => call("open", await page.locator(".share .field").first().inputValue())(page);
const watch = [call("pause"), tap("Share"), openLink, see(".lights")];
const race = [play, call("pause"), tap("Share"), openLink, tap("Race")];
const progress = [call("open", exportOf(12, REPLAY)), tap("Dismiss"), openMenu("Progress")];
const review = [play, drop, drop, watch, tap("Review"), see(".lane i")];
const hardDrop = (page) => act(page, "hardDrop");
/** The coach answers in real time. */
const judged = async (page) => {
  while (!(await page.locator(".outcome").isVisible())) await page.clock.runFor(500);
};
const tapText = (text) => (page) => page.getByText(text, { exact: true }).tap();
const course = (name) => [(page) => page.locator(".logo-button").tap(), tapText(name), see(".panel")];
const refuse = [call("focus"), paste("v100@"), see(".notice span")];

const ROOM = "relay=ws://127.0.0.1/ room=WWWWWMMMMM";
const seats = (text) => (page) => page.evaluate((text) => window.mirror.seats(text), text);
/** Lets the page's time pass, a little at a time, until this is on show. */
const comes = (selector) => async (page) => {
  while (!(await page.locator(selector).first().isVisible())) await page.clock.runFor(500);
};
const meet = [see(".seats"), seats("0 self 1 friend 1 2"), comes(".seat bdi:has-text('WW')")];
const playOnline = [meet, play];
const friendLeaves = [playOnline, seats("0 self 1 friend 0 0")];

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
  "Arcade's restart": ["rules=arcade", restart],
  "Arcade's result": ["rules=arcade", finish],
  "Modern's first start": ["rules=modern", FIRST_VISIT, see(".lesson")],
  "Modern's first piece": ["rules=modern", FIRST_VISIT, start, see(".lesson")],
  "Modern in play": ["rules=modern", play],
  "Modern by gestures": ["rules=modern", GESTURES_ONLY, play],
  "Modern by keyboard": ["rules=modern", play, useKeyboard],
  "Modern's restart": ["rules=modern", restart],
  "Modern's restart, by keyboard": ["rules=modern", restart, useKeyboard],
  "Modern paused": ["rules=modern", pause],
  "Modern's result": ["rules=modern", finish],
  "the question before a hint": ["rules=modern", pause, tap("Hint")],
  "an aided game": ["rules=modern", pause, tap("Hint"), tap("Show the hint"), see(".aided")],
  "a Sprint's countdown": ["mode=sprint", FIRST_VISIT, call("start")],
  "a demo": ["rules=modern autoplay"],
  "Versus's start": ["mode=versus"],
  "Versus with a bot": ["mode=versus", play],
  "Versus's restart, by keyboard": ["mode=versus", restart, useKeyboard],
  "Versus paused": ["mode=versus", pause],
  "Versus with a friend": ["mode=versus", FRIEND, play],
  "Versus with a friend, by keyboard": ["mode=versus", FRIEND, play, call("focus"), press("a")],
  "two friends' restart": ["mode=versus", FRIEND, restart],
  "a round's result": ["mode=versus", FRIEND, finish],
  "a match's replay": ["mode=versus", FRIEND, finish, finish, play, watch],
  "Online with no relay": ["room=WWWWWMMMMM", see(".room")],
  "an empty room": [ROOM, see(".seats")],
  "a room with a friend": [ROOM, meet, tap("Good luck!"), see(".bubble")],
  "an online round": [ROOM, playOnline],
  "an online pause": [ROOM, playOnline, call("pause")],
  "the menu over an online match": [ROOM, playOnline, tap("Menu"), see(".panel .notice span")],
  "a lost friend": [ROOM, friendLeaves, comes("small:has-text('You can claim')")],
  "the question before resigning": [ROOM, friendLeaves, tap("Resign")],
  "an online round's result": [ROOM, playOnline, topOut, comes(".outcome .greetings")],
  "an online match's result": [ROOM, playOnline, (page) => page.evaluate(() => window.mirror.write("l")), comes(".outcome .greetings"), tap("Good game!")],
  "Practice's first start": ["mode=practice", FIRST_VISIT, see(".lesson")],
  Practice: ["mode=practice", play],
  "Practice paused": ["mode=practice", pause],
  "Practice by keyboard": ["mode=practice", play, useKeyboard],
  "Practice's editor": ["mode=practice", play, tap("Edit")],
  "a replay": ["rules=modern", play, watch],
  "a fumen, by keyboard": [`fumen=${FUMEN}`, useKeyboard],
  "a review's summary": ["rules=modern", review],
  "a race's review": ["rules=modern", call("open", SLOW_SPRINT), tap("Review"), see(".tip")],
  "a match's review": ["mode=versus", FRIEND, finish, finish, tap("Review"), see(".tip")],
  "a converted match": ["rules=modern", call("open", LONG_NAMES), see(".file")],
  "a converted round": ["rules=modern", call("open", LONG_NAMES), tap("Watch the replay")],
  "a converted round's details": ["rules=modern", call("open", LONG_NAMES), tap("Watch the replay"), tap("Details"), see("table")],
  "a converted round's review": ["rules=modern", call("open", LONG_NAMES), tap("Review"), see(".accuracy b:has-text('%')")],
  "a review's mistake": ["rules=modern", review, tap("Next mark")],
  "a review's mistake, by keyboard": ["rules=modern", review, tap("Next mark"), useKeyboard],
  "a try at a mistake": ["rules=modern", review, tap("Learn from your mistakes")],
  "a judged try": ["rules=modern", review, tap("Learn from your mistakes"), wait(400), hardDrop, judged],
  "the lessons": ["rules=modern", course("Lessons")],
  "the openers": ["rules=modern", course("Openers")],
  "the puzzles": ["rules=modern", course("Puzzles")],
  "a lesson": ["rules=modern", course("Lessons"), tapText("T-spin triples"), see(".presses")],
  "an opener": ["rules=modern", course("Openers"), (page) => page.locator(".side").nth(5).tap(), see(".brief")],
  "a puzzle's result": ["puzzle=1", see(".brief"), start, wait(400), finish],
  "a notice": ["rules=modern", play, refuse],
  "a notice in Practice": ["mode=practice", play, refuse],
  "the home screen": ["rules=modern", (page) => page.locator(".logo-button").tap(), see(".home")],
  "the Settings page": ["rules=modern", openMenu("Settings")],
  "the Controls page": ["rules=modern", openMenu("Controls")],
  "the Share page": ["rules=modern", pause, tap("Share")],
  "the Records page": ["rules=modern", finish, openMenu("Records"), see(".entry")],
  "the Replays page": ["rules=modern", finish, openMenu("Replays"), see(".entry")],
  "the question before a deletion": ["mode=sprint", finish, openMenu("Replays"), tap("Delete")],
  "a Sprint's result": ["mode=sprint", finish],
  "the Daily's start": ["mode=daily"],
  "a ghost race's start": ["mode=ultra", race],
  "a ghost race": ["mode=ultra", race, play],
  "a ghost race's result": ["mode=ultra", race, finish],
  "a match's details": ["mode=versus", FRIEND, finish, (page) => page.locator(".figures").tap(), see("table")],
  "the chart": ["rules=arcade", progress, see(".chart")],
  "the calendar": ["rules=arcade", progress, tap("Calendar")],
  "the achievements": ["rules=arcade", progress, tap("Achievements")],
  "an exercise": [`${SLOT} queue=TI goal=dig`, start],
  "an exercise's result": [`${SLOT} queue=T goal=dig`, finish],
};

/** Replaces the page's element with a new one that has no game waiting, and takes that to a screen. It can then change to any of `languages` at once. */
export async function reach(page, [attributes, ...rest], languages = ["zh"]) {
  const isSetting = (step) => typeof step === "string";
  const settings = rest.filter(isSetting);
  if (!settings.includes(FIRST_VISIT)) settings.push("gesturesShown 1");
  // The old element saves its game as it goes.
  await page.evaluate(() => document.querySelector("brick-fall").remove());
  await page.evaluate(`localStorage.clear(); ${withSettings(settings.join("\n"))}`);
  await page.evaluate(async ([attributes, languages]) => {
    window.mirrorSeats = "0 self 1 - 0 0";
    const game = document.createElement("brick-fall");
    for (const attribute of `seed=4 lang=${languages[0]} muted ${attributes}`.split(" ")) {
      const [name, value = ""] = attribute.split("=");
      game.setAttribute(name, value);
    }
    await document.body.appendChild(game).ready;
    const screen = game.shadowRoot.querySelector(".game");
    for (const language of languages) {
      game.lang = language;
      if (!screen.lang.startsWith(language)) await new Promise((changed) => new MutationObserver(changed).observe(screen, { attributeFilter: ["lang"] }));
    }
    game.lang = "en";
  }, [attributes, languages]);
  for (const step of rest.flat(Infinity).filter((step) => !isSetting(step))) {
    await step(page);
    await page.clock.runFor(17);
  }
}
