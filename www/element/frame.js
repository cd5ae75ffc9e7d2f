/** What the element shows without wasm: its box, and the words for a failure. */

/** `::before` gives the size that the page does not, since Safari 16 lacks `contain-intrinsic-size`. */
const STYLE = `
:host { display: block; height: 100%; contain: content !important }
:host::before { all: initial !important; content: "" !important; display: block !important;
  width: 480px !important; height: 640px !important; max-width: 100% !important; max-height: 100% !important }
:host([hidden]) { display: none }
.root { all: initial; --picture: initial; visibility: inherit; direction: ltr; position: absolute; inset: 0; container-type: size; background: #141536 }
.root[data-translating] > * { opacity: 0 }
.failure { position: absolute; inset: 0; display: grid; place-content: center; justify-items: center; gap: 12px;
  padding: 24px; color: #f3f5ff; font: 14px/1.4 system-ui, sans-serif; text-align: center; overflow-wrap: anywhere }
.failure strong { font-size: 20px }
.failure button { padding: 12px 24px; border: 0; border-radius: 12px; background: #ffc857; color: #201a08;
  font: inherit; font-weight: 600; cursor: pointer }`;

const WORDS = {
  en: { load: "Brickfall could not load.", panic: "Brickfall stopped because of a fault.", retry: "Try again" },
  zh: { load: "Brickfall 加载失败。", panic: "Brickfall 因故障而停止。", retry: "重试" },
};

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** @returns {CSSStyleSheet} */
export function frameSheet() {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLE);
  return sheet;
}

/**
 * @param {"load" | "panic"} kind
 * @param {string} reason
 * @param {string} language A BCP 47 tag.
 * @param {() => void} retry
 * @returns {HTMLElement}
 */
export function failureNotice(kind, reason, language, retry) {
  const words = /^zh\b/i.test(language) ? WORDS.zh : WORDS.en;
  const notice = Object.assign(document.createElement("div"), { className: "failure", role: "alert" });
  notice.append(
    Object.assign(document.createElement("strong"), { textContent: words[kind] }),
    Object.assign(document.createElement("span"), { textContent: reason }),
    Object.assign(document.createElement("button"), { textContent: words.retry, onclick: retry }),
  );
  return notice;
}
