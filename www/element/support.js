/**
 * Which browsers can run the game, and what the tag is in the others. This file, and whatever runs as `element.js` is
 * imported, may use only what every browser with modules has. The release build lowers the syntax.
 */

/** Safari 16.4 brought the first, Chrome 111 the second and Firefox 121 the third. `index.html` has the same test. */
const FEATURES = "(height: 1lh) and (color: color-mix(in srgb, red, red)) and selector(:has(a))";

const WORDS = {
  en: "This browser is too old. Brickfall needs Chrome 111, Firefox 121, Safari 16.4 or later.",
  zh: "浏览器版本过旧。Brickfall 需要 Chrome 111、Firefox 121、Safari 16.4 或更高版本。",
};

export const isSupported = () => CSS.supports(FEATURES);

export const tooOldElement = () =>
  class extends HTMLElement {
    ready = Promise.reject(new Error(WORDS.en));

    connectedCallback() {
      if (this.shadowRoot) return;
      const notice = document.createElement("p");
      notice.setAttribute("role", "alert");
      notice.textContent = /^zh\b/i.test(this.lang || navigator.language) ? WORDS.zh : WORDS.en;
      notice.style.cssText = "margin:0;padding:24px;background:#141536;color:#f3f5ff;font:16px sans-serif;text-align:center";
      this.attachShadow({ mode: "open" }).appendChild(notice);
      this.ready.catch(({ message }) => {
        this.dispatchEvent(new CustomEvent("brickfall-error", { bubbles: true, composed: true, detail: { message } }));
      });
    }
  };
