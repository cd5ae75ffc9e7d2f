/** Carries one game's requests to the bot, whose code is fetched on first use. */

import { retryingImport } from "./loader.js";

/** @typedef {import("./brickfall.js")._Mount} Mount */

const importHost = retryingImport(() => import("./bot-host.js"), new URL("./bot-host.js", import.meta.url));
/** @type {ReturnType<typeof importHost> | undefined} */
let host;

/** @param {() => Mount | undefined} mount */
export function botServices(mount) {
  /** @type {(() => void) | undefined} */
  let cancel;
  let turns = 0;
  return {
    /** @param {[question: number, request: string]} order It cancels the one before. An empty request does only that. */
    async ask([question, request]) {
      const turn = ++turns;
      cancel?.();
      if (!request) return;
      /** @type {(text: string, done: boolean) => void} */
      const reply = (text, done) => mount()?.answer(question, text, done);
      const bot = await (host ??= importHost()).catch(() => (host = undefined));
      if (turn !== turns) return;
      if (bot) cancel = bot.ask(request, reply);
      else reply("", true);
    },
  };
}
