/** Carries one game's requests to the bot, whose code is fetched on first use. */

import { unlessStalled } from "./download.js";
import { retryingImport } from "./loader.js";

const HOST = new URL("./bot-host.js", import.meta.url);
const importHost = retryingImport(() => import("./bot-host.js"), HOST);
/** @type {ReturnType<typeof importHost> | undefined} */
let host;

/** @param {(id: number, text: string) => void} reply */
export function jobServices(reply) {
  /** @type {Map<number, () => void>} How to cancel each unfinished job. */
  const jobs = new Map();

  /** @param {number} id */
  function cancelJob(id) {
    jobs.get(id)?.();
    jobs.delete(id);
  }

  /**
   * @param {number} id
   * @param {string} request
   */
  async function startJob(id, request) {
    /** @type {(text: string, done: boolean) => void} */
    const deliver = (text, done) => {
      if (done) jobs.delete(id);
      reply(id, text);
    };
    jobs.set(id, () => {});
    const bot = await (host ??= unlessStalled(HOST, importHost)).catch(() => (host = undefined));
    if (!jobs.has(id)) return;
    if (bot) jobs.set(id, bot.ask(request, deliver));
    else deliver("failed", true);
  }

  return { startJob, cancelJob, cancelAllJobs: () => [...jobs.keys()].forEach(cancelJob) };
}
