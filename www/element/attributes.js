/** The element's attributes, and the properties that mirror them. */

import { ASSET_ATTRIBUTES } from "./assets.js";

const FLAGS = ["muted", "remember", "autoplay"];
const VALUES = ["storage", "rules", "mode", "seed", "replay", "fumen", "share-url", ...ASSET_ATTRIBUTES];

/** `lang` has a property already. `data-link` is for the game's own page alone. */
export const ATTRIBUTES = ["lang", "data-link", ...VALUES, ...FLAGS];

/** @param {string} attribute */
const propertyName = (attribute) => attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

/** @param {HTMLElement} prototype */
export function mirrorAttributes(prototype) {
  for (const name of [...VALUES, ...FLAGS]) {
    Object.defineProperty(prototype, propertyName(name), {
      configurable: true,
      /** @this {HTMLElement} */
      get() {
        const value = this.getAttribute(name);
        if (FLAGS.includes(name)) return value !== null;
        return name === "seed" && value ? Number(value) : value;
      },
      /**
       * @this {HTMLElement}
       * @param {unknown} value
       */
      set(value) {
        if (FLAGS.includes(name)) this.toggleAttribute(name, Boolean(value));
        else if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
}

/**
 * A property set before the tag was defined sits on the element itself, and would hide the mirror.
 * @param {HTMLElement} element
 */
export function adoptEarlyProperties(element) {
  for (const name of ATTRIBUTES.map(propertyName).filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
