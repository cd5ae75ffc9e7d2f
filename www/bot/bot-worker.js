/**
 * Runs the bot's jobs in short slices, taking turns. It is a worker's whole script, and the main thread's stand-in for
 * one. It imports nothing, because bundlers copy it as it is.
 */

/**
 * @typedef {{ id: number, request?: string }} Order Starts a job, or without a request cancels it.
 * @typedef {{ id: number, text: string, done: boolean }} Reply
 * @typedef {object} Exports See src/bin/bot.rs.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} text
 * @property {() => number} length
 * @property {(id: number) => void} begin
 * @property {(id: number) => number} step
 * @property {(id: number) => void} end
 */

const SLICE_MS = 4;
const HEARTBEAT_MS = 200;
/** `Status` in src/bin/bot.rs. */
const [WORKING, , DONE] = [0, 1, 2];

/** `Reply::Failed`. */
export const FAILED = "failed";

/**
 * The module's only imports are wasm-bindgen's own, which none of its exports needs.
 * @param {WebAssembly.Module} module
 */
export async function instantiate(module) {
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const entry of WebAssembly.Module.imports(module)) (imports[entry.module] ??= {})[entry.name] = () => {};
  return /** @type {Exports} */ ((await WebAssembly.instantiate(module, imports)).exports);
}

/**
 * @param {Exports} bot
 * @param {number} id
 * @param {string} request
 */
export function begin(bot, id, request) {
  const bytes = new TextEncoder().encode(request);
  const address = bot.text(bytes.length);
  new Uint8Array(bot.memory.buffer).set(bytes, address);
  bot.begin(id);
}

/**
 * @param {Exports} bot
 * @param {number} id
 * @returns {Reply | undefined}
 */
export function step(bot, id) {
  const status = bot.step(id);
  if (status === WORKING) return;
  const length = bot.length();
  const address = bot.text(length);
  const text = new TextDecoder().decode(new Uint8Array(bot.memory.buffer, address, length));
  if (status === DONE) bot.end(id);
  return { id, text, done: status === DONE };
}

/** Lets other tasks run. Timers would be slowed to 4 ms, and to a second in a hidden tab. */
const breathe = () =>
  new Promise((resume) => {
    // Node runs a port's messages ahead of its timers.
    if (globalThis.setImmediate) return void globalThis.setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });

/**
 * @param {WebAssembly.Module} module
 * @param {(replies: Reply[]) => void} report Also called now and then with none, so that silence means trouble.
 * @returns {(order: Order) => void}
 */
export function runner(module, report) {
  /** @type {Map<number, { request: string, begunIn?: Exports }>} The first has the next turn. */
  const jobs = new Map();
  /** @type {Exports | undefined} */
  let bot;
  let running = false;

  function slice() {
    const replies = [];
    const deadline = performance.now() + SLICE_MS;
    for (const [id, job] of jobs) {
      /** @type {Reply | undefined} */
      let reply = { id, text: FAILED, done: true };
      try {
        if (bot && job.begunIn !== bot) begin((job.begunIn = bot), id, job.request);
        if (bot) reply = step(bot, id);
      } catch {
        // A trap spoils the instance. The other jobs begin again in a new one.
        bot = undefined;
      }
      jobs.delete(id);
      if (!reply?.done) jobs.set(id, job);
      if (reply) replies.push(reply);
      if (!bot || reply?.done || performance.now() >= deadline) break;
    }
    return replies;
  }

  async function run() {
    running = true;
    let reported = performance.now();
    while (jobs.size > 0) {
      bot ??= await instantiate(module).catch(() => undefined);
      await breathe();
      const replies = slice();
      if (replies.length === 0 && performance.now() - reported < HEARTBEAT_MS) continue;
      reported = performance.now();
      report(replies);
    }
    running = false;
  }

  return ({ id, request }) => {
    if (request !== undefined) jobs.set(id, { request });
    else if (jobs.delete(id)) bot?.end(id);
    if (!running) run();
  };
}

if ("WorkerGlobalScope" in globalThis && self.name === "brickfall-bot") {
  self.onmessage = ({ data: module }) => {
    const obey = runner(module, (replies) => self.postMessage(replies));
    self.onmessage = ({ data }) => obey(data);
  };
  self.postMessage([]);
}
