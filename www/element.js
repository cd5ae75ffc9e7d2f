/** Defines `<brick-fall>`: its lifecycle and its load errors. The game itself is in the wasm module. */

import { botServices } from "./asking.js";
import { ASSET_ATTRIBUTES, assets, cssUrl, replaceAsset } from "./assets.js";
import { ATTRIBUTES, adoptEarlyProperties, mirrorAttributes } from "./attributes.js";
import { fileServices } from "./files.js";
import { failureNotice, frameSheet } from "./frame.js";
import { loadEngine, loadedEngine, panicListeners } from "./loader.js";

/** @typedef {import("./brickfall.js")._Mount} Mount */
/** @typedef {import("./brickfall.js").Action} Action */

/**
 * What each key types, where the browser tells.
 * @returns {Promise<string>}
 */
async function keyboardLayout() {
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  return [...(layout ?? [])].map(([code, key]) => `${code} ${key.toUpperCase()}`).join("\n");
}

// A server that renders the host's page has no HTMLElement.
class BrickFallElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open" });
  #root = Object.assign(document.createElement("div"), { className: "root", tabIndex: -1 });
  /** @type {Mount | undefined} */
  #mount;
  /** @type {Promise<void> | undefined} */
  #ready;

  constructor() {
    super();
    this.#root.style.setProperty("--scene", cssUrl(assets.scene));
    this.#shadow.adoptedStyleSheets = [frameSheet()];
    this.#shadow.append(this.#root);
    adoptEarlyProperties(this);
  }

  get ready() {
    return this.#ready ?? this.#load();
  }

  connectedCallback() {
    if (!this.#mount) this.#load();
  }

  disconnectedCallback() {
    // A move disconnects and reconnects at once, and loses the focus without a blur in Firefox.
    queueMicrotask(() => (this.isConnected ? this.#mount?.moved() : this.#unmount()));
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (value !== before) this.#pass(name);
  }

  /** @param {string} attribute */
  #pass(attribute) {
    if (!this.#mount) return;
    if (ASSET_ATTRIBUTES.includes(attribute)) replaceAsset(this, this.#root, attribute, (message) => this.#complain({ attribute, message }));
    else this.#mount.attribute(attribute, attribute === "share-url" ? this.#shareUrl : this.getAttribute(attribute));
  }

  /** The page that opens shared links: the host's choice, or else the game's own page beside this script. */
  get #shareUrl() {
    const url = this.getAttribute("share-url") || import.meta.url.replace(/[^/]*$/, "");
    return Object.assign(document.createElement("a"), { href: url }).href.split("#")[0];
  }

  #load() {
    const ready = loadEngine().then(() => this.#open());
    ready.catch((error) => this.#ready === ready && this.#fail("load", String(error?.message ?? error)));
    return (this.#ready = ready);
  }

  #open() {
    const engine = loadedEngine();
    if (!engine || this.#mount || !this.isConnected) return;
    const focused = this.#shadow.activeElement;
    this.#shadow.adoptedStyleSheets = [frameSheet(), engine.sheet];
    this.#root.replaceChildren();
    this.#root.style.removeProperty("--picture");
    panicListeners.add(this.#onPanic);
    const services = { ...fileServices(this.#root, () => this.#mount), ...botServices(() => this.#mount) };
    const mount = (this.#mount = new engine.Mount(this, this.#root, assets, services));
    ATTRIBUTES.filter((name) => name === "share-url" || this.hasAttribute(name)).forEach((name) => this.#pass(name));
    mount.open();
    if (focused) mount.focus();
    keyboardLayout().then((keys) => this.#mount?.layout(keys));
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
    this.#complain({ message });
  }

  /** @param {{ message: string, attribute?: string }} detail */
  #complain(detail) {
    this.dispatchEvent(new CustomEvent("brickfall-error", { bubbles: true, composed: true, detail }));
  }

  get #game() {
    this.#open();
    if (!this.#mount) throw new Error("brick-fall is not running: add it to the page and await its ready promise");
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

if (globalThis.customElements && !customElements.get("brick-fall")) {
  mirrorAttributes(BrickFallElement.prototype);
  customElements.define("brick-fall", BrickFallElement);
}
