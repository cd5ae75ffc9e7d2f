// Time and chance in the page, put in the monkey's hands. Playwright's own clock replays every call made to it at
// each reload, which a long run cannot afford.

/**
 * An init script. Timeouts, frames, `performance.now` and `Date.now` move only by `window.time`, and each load's
 * entropy follows from `seed`. Intervals stay real, because they watch the bot's worker.
 */
export function controlTime(seed) {
  const FRAME_MS = 50;
  const FIRST_DATE = Date.UTC(2027, 2, 14, 12);
  const loadDate = Number(sessionStorage.date ?? FIRST_DATE);
  const realFrame = window.requestAnimationFrame.bind(window);
  const tasks = new Map();
  let [now, lastId, hidden] = [0, 0, false];

  const schedule = (task) => (tasks.set(++lastId, task), lastId);
  window.setTimeout = (run, delay = 0, ...values) => schedule({ due: now + Math.max(delay, 1), run: () => run(...values) });
  window.requestAnimationFrame = (run) => schedule({ due: now + FRAME_MS, run: () => run(now), isFrame: true });
  window.clearTimeout = window.cancelAnimationFrame = (id) => tasks.delete(id);
  performance.now = () => now;
  Date.now = () => loadDate + now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  Object.defineProperty(document, "hidden", { get: () => hidden });
  addEventListener("pagehide", () => (sessionStorage.date = Date.now() + 1000));
  crypto.getRandomValues = (bytes) => {
    bytes.set(new Uint8Array(Uint32Array.of(seed, loadDate - FIRST_DATE).buffer).subarray(0, bytes.length));
    return bytes;
  };

  function soonest(until) {
    const ready = [...tasks].filter(([, task]) => task.due <= until && !(hidden && task.isFrame));
    return ready.sort(([, a], [, b]) => a.due - b.due)[0];
  }

  window.time = {
    /** Lets time pass, and runs what falls due. */
    pass(milliseconds) {
      const until = now + milliseconds;
      for (let next; (next = soonest(until)); ) {
        const [id, task] = next;
        tasks.delete(id);
        now = Math.max(now, task.due);
        try {
          task.run();
        } catch (error) {
          reportError(error);
        }
      }
      now = until;
    },
    /** Lets time pass with nothing running, as on a machine that sleeps. */
    skip: (milliseconds) => void (now += milliseconds),
    hide(value) {
      hidden = value;
      document.dispatchEvent(new Event("visibilitychange"));
    },
    /** Whether anything would soon happen without an input. */
    isAwaited: () => soonest(now + 2000) !== undefined,
    /** Waits for the browser to lay the page out, and to tell its observers. */
    layout: () => new Promise((done) => realFrame(() => realFrame(done))),
  };
}
