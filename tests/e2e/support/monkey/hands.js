// Real input through the DevTools protocol. Playwright's own helpers wait for each event, and cost several times more.

const KEY_CODES = { Backspace: 8, Tab: 9, Enter: 13, Escape: 27, Space: 32, End: 35, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
const TEXTS = { Space: " ", Enter: "\r" };
const MODIFIERS = { Control: 2, Shift: 8 };

/** `name` is a `KeyboardEvent.code`, perhaps after `Control+` or `Shift+`. */
function describe(name) {
  const [code, modifier] = name.split("+").reverse();
  const letter = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const text = letter?.toLowerCase() ?? TEXTS[code];
  return {
    code,
    key: code === "Enter" ? code : (text ?? code),
    text: modifier ? undefined : text,
    modifiers: MODIFIERS[modifier],
    windowsVirtualKeyCode: letter?.charCodeAt(0) ?? KEY_CODES[code],
  };
}

/** @param {import("playwright-core").CDPSession} client */
export function hands(client) {
  const key = (type, name) => client.send("Input.dispatchKeyEvent", { type, ...describe(name) });
  const mouse = (type, { x, y }) => client.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
  const finger = (type, ...touchPoints) => client.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    key,
    press: (...names) => Promise.all(names.flatMap((name) => [key("keyDown", name), key("keyUp", name)])),
    click: (point) => Promise.all([mouse("mousePressed", point), mouse("mouseReleased", point)]),
    /** A tap, or with more points a swipe. */
    touch: (first, ...rest) => Promise.all([finger("touchStart", first), ...rest.map((point) => finger("touchMove", point)), finger("touchEnd")]),
  };
}
