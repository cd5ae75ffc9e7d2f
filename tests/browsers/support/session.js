// One browser window under plain WebDriver, and the first `<brick-fall>` in it.

import { eventually } from "../../e2e/support/eventually.js";

const KEYS = { "<": "\uE012", ">": "\uE014", "^": "\uE013", v: "\uE015", _: " " };
const MODIFIER = process.platform === "darwin" ? "\uE03D" : "\uE009";
const TIMEOUT_MS = 30_000;

async function call(method, url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(4 * TIMEOUT_MS) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

const tap = (value) => [{ type: "keyDown", value }, { type: "keyUp", value }];

/** Runs in the page: the middle of the button with this name, if it is on show. */
function findButton(game, name) {
  for (const button of game.shadowRoot.querySelectorAll("button")) {
    if ((button.getAttribute("aria-label") ?? button.textContent) !== name) continue;
    const { x, y, width, height } = button.getBoundingClientRect();
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    if (button.contains(game.shadowRoot.elementFromPoint(middle.x, middle.y))) return middle;
  }
  return null;
}

export class Session {
  static async start({ url, capabilities }) {
    const alwaysMatch = { ...capabilities, timeouts: { script: TIMEOUT_MS, pageLoad: TIMEOUT_MS } };
    const { sessionId } = await call("POST", `${url}/session`, { capabilities: { alwaysMatch } });
    return Object.assign(new Session(), { url: `${url}/session/${sessionId}` });
  }

  #post(path, body = {}) {
    return call("POST", `${this.url}/${path}`, body);
  }

  end() {
    return call("DELETE", this.url);
  }

  /** Calls `script` in the page, with the element and `args`. */
  run(script, ...args) {
    return this.#post("execute/sync", { script: `return (${script})(document.querySelector("brick-fall"), ...arguments)`, args });
  }

  /** Waits until `script` gives `expected`, through any reloads. */
  until(script, expected = true, ...args) {
    return eventually(() => this.run(script, ...args), expected, undefined, TIMEOUT_MS);
  }

  ready() {
    return this.until((game) => game.ready.then(() => true));
  }

  async open(url) {
    await this.#post("url", { url });
    await this.ready();
  }

  /** WebDriver's own refresh is a forced one in Firefox, which passes the service worker by. */
  async reload() {
    await this.run(() => {
      window.isOldPage = true;
      setTimeout(() => location.reload());
    });
    await this.until(() => !window.isOldPage);
    await this.ready();
  }

  state() {
    return this.run((game) => game.state());
  }

  reaches(phase) {
    return this.until((game) => game.state().phase, phase);
  }

  /** Waits until the text on the screen matches. */
  sees(pattern) {
    const text = () => this.run((game) => [...game.shadowRoot.children].map((part) => part.innerText).join("\n"));
    return eventually(() => text().then((text) => pattern.test(text) || text), true, undefined, TIMEOUT_MS);
  }

  #type(actions) {
    return this.#post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Presses real keys, named with spaces between. `<`, `>`, `^` and `v` are the arrows, and `_` is Space. */
  keys(names) {
    return this.#type(names.split(" ").flatMap((name) => tap(KEYS[name] ?? name)));
  }

  /** Presses a letter with Ctrl, or with Cmd on macOS. */
  shortcut(letter) {
    return this.#type([{ type: "keyDown", value: MODIFIER }, ...tap(letter), { type: "keyUp", value: MODIFIER }]);
  }

  clickAt({ x, y }) {
    const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return this.#post("actions", { actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }] });
  }

  /** Clicks one of the game's buttons with the mouse, once it is on show. */
  async click(name) {
    let middle;
    await eventually(async () => Boolean((middle = await this.run(findButton, name))), true, `no button ${name}`, TIMEOUT_MS);
    await this.clickAt(middle);
  }
}
