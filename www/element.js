/** Defines `<brick-fall>`: its lifecycle and its load errors. The game itself is in the wasm module. */

import { assets } from "./assets.js";
import { failureNotice, frameSheet } from "./frame.js";
import { loadEngine, panicListeners } from "./loader.js";

/** @typedef {import("./brickfall.js")._Mount} Mount */
/** @typedef {import("./brickfall.js").Action} Action */

const FLAGS = ["muted", "remember"];
const ATTRIBUTES = ["lang", "storage", "rules", "mode", "seed", ...FLAGS];

/**
 * What each key types, where the browser tells.
 * @returns {Promise<string>}
 */
async function keyboardLayout() {
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  return [...(layout ?? [])].map(([code, key]) => `${code} ${key.toUpperCase()}`).join("\n");
}

class BrickFallElement extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open" });
  #root = Object.assign(document.createElement("div"), { className: "root", tabIndex: -1 });
  /** @type {Mount | undefined} */
  #mount;
  /** @type {Promise<void> | undefined} */
  #ready;

  constructor() {
    super();
    this.#root.style.setProperty("--scene", `url("${assets.scene}")`);
    this.#shadow.adoptedStyleSheets = [frameSheet()];
    this.#shadow.append(this.#root);
  }

  get ready() {
    return this.#ready ?? this.#load();
  }

  connectedCallback() {
    if (!this.#ready) this.#load();
  }

  disconnectedCallback() {
    // A move disconnects and reconnects at once, and loses the focus without a blur in Firefox.
    queueMicrotask(() => (this.isConnected ? this.#mount?.run("pause") : this.#unmount()));
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (value !== before) this.#mount?.attribute(name, value);
  }

  #load() {
    this.#ready = loadEngine().then(({ Mount, sheet }) => {
      if (this.#mount) return;
      const focused = this.#shadow.activeElement;
      this.#shadow.adoptedStyleSheets = [frameSheet(), sheet];
      this.#root.replaceChildren();
      panicListeners.add(this.#onPanic);
      const mount = (this.#mount = new Mount(this, this.#root, assets));
      for (const name of ATTRIBUTES.filter((name) => this.hasAttribute(name))) mount.attribute(name, this.getAttribute(name));
      mount.open();
      if (focused) mount.focus();
      keyboardLayout().then((keys) => this.#mount?.layout(keys));
    });
    this.#ready.catch((error) => this.#fail("load", String(error?.message ?? error)));
    return this.#ready;
  }

  #unmount() {
    panicListeners.delete(this.#onPanic);
    try {
      this.#mount?.free();
    } catch {
      // After a panic inside a method, wasm-bindgen still counts the object as in use.
    }
    this.#mount = this.#ready = undefined;
  }

  /** @param {string} reason */
  #onPanic = (reason) => {
    this.#unmount();
    this.#fail("panic", reason);
  };

  /**
   * @param {"load" | "panic"} kind
   * @param {string} message
   */
  #fail(kind, message) {
    this.#root.replaceChildren(failureNotice(kind, message, this.lang || navigator.language, () => this.#load()));
    this.dispatchEvent(new CustomEvent("brickfall-error", { bubbles: true, composed: true, detail: { message } }));
  }

  get #game() {
    if (!this.#mount) throw new Error("brick-fall has not loaded: await its ready promise first");
    return this.#mount;
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    if (this.#mount) this.#mount.focus();
    else this.#root.focus(options);
  }

  start() {
    this.#game.run("start");
  }

  pause() {
    this.#game.run("pause");
  }

  resume() {
    this.#game.run("resume");
  }

  restart() {
    this.#game.run("restart");
  }

  /** @param {Action} action */
  press(action) {
    this.#game.button(action, true);
  }

  /** @param {Action} action */
  release(action) {
    this.#game.button(action, false);
  }

  state() {
    return this.#game.state();
  }
}

if (!customElements.get("brick-fall")) customElements.define("brick-fall", BrickFallElement);
