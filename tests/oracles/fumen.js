// An independent fumen codec, installed on first use, and seeded valid fumens to compare it on.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";

if (!existsSync(new URL("node_modules/tetris-fumen/package.json", import.meta.url))) {
  execFileSync("npm", ["ci", "--no-audit", "--no-fund", "--ignore-scripts"], { cwd: new URL(".", import.meta.url) });
}
export const { decoder, encoder, Field, Mino } = createRequire(import.meta.url)("tetris-fumen");

const KINDS = "ILOZTJS";
const ROTATIONS = ["reverse", "right", "spawn", "left"];
const COMMENTS = ["", "Opener", "100% <b>sure</b> + more?", "开幕定式 テンプレ", "🧱 café 👍🏽", "%41 %u3042 \\"];

/** A function that gives a whole number below its argument. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const pick = (below, items) => items[below(items.length)];
const several = (count, make) => Array.from({ length: count }, make);

/** Up to `height` rows as `Game` takes them, some of them full. */
export function randomRows(below, height) {
  const row = () => {
    const cells = below(4) ? `......G${KINDS}` : `G${KINDS}`;
    return several(10, () => pick(below, cells)).join("");
  };
  return several(below(height + 1), row);
}

const fieldText = (rows) => rows.join("").padStart(10, ".").replaceAll(".", "_").replaceAll("G", "X");

function randomOperation(below, kinds) {
  for (;;) {
    const operation = { type: pick(below, kinds), rotation: pick(below, ROTATIONS), x: below(10), y: below(23) };
    if (Mino.from(operation).positions().every(({ x, y }) => x >= 0 && x < 10 && y >= 0 && y < 23)) return operation;
  }
}

/** A v115 fumen of several pages, with every flag, comments and quizzes. */
export function randomV115(below) {
  // With few kinds, a page's piece is often the quiz's current, held or next one.
  const kinds = below(2) ? KINDS : several(3, () => pick(below, KINDS));
  const letters = (count) => several(count, () => pick(below, kinds)).join("");
  const quiz = (held) => `#Q=[${letters(held)}](${letters(1)})${letters(below(5))}`;
  // The package fails to use the last piece before a ";" through an empty hold, so those quizzes start with a full one.
  const comment = () => pick(below, [pick(below, COMMENTS), pick(below, COMMENTS), quiz(below(2)), `${quiz(1)};解けた`, `${quiz(1)};${quiz(below(2))}`]);
  const page = (_, index) => ({
    field: index === 0 || !below(6) ? Field.create(fieldText(randomRows(below, below(4) ? 5 : 23)), fieldText(randomRows(below, 1))) : undefined,
    operation: below(5) ? randomOperation(below, kinds) : undefined,
    comment: index === 0 || !below(8) ? comment() : undefined,
    flags: { lock: below(5) > 0, rise: !below(5), mirror: !below(5), colorize: below(5) > 0 },
  });
  return encoder.encode(several(1 + below(10), page));
}

/** A v110 fumen, which the package cannot write: 21 rows and one below the floor, then pages that lock pieces. */
export function randomV110(below) {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const digits = (number, width) => several(width, (_, place) => alphabet[(number >> (6 * place)) & 63]).join("");
  const action = () => digits(below(8) + 8 * below(4) + 32 * (10 * (2 + below(17)) + 2 + below(6) + 220 * (below(8) + (below(5) ? 0 : 16))), 3);
  const runs = randomRows(below, 22).join("").padStart(220, ".").match(/(.)\1*/g);
  let text = "v110@" + runs.map((run) => digits((8 + `.${KINDS}G`.indexOf(run[0])) * 220 + run.length - 1, 2)).join("");
  if (text === "v110@7e") text += "A";
  const more = below(6);
  return text + action() + (more ? "7e" + digits(more - 1, 1) + several(more, action).join("") : "");
}

/** What the package reads on each page, in `Game`'s terms. */
export function pagesOf(text) {
  return decoder.decode(text).map((page) => {
    const rows = page.field.str({ reduced: true, garbage: false }).replaceAll("_", ".").replaceAll("X", "G");
    const [, hold = "", current = "", rest = ""] = page.comment.match(/^#Q=\[(\w?)\]\((\w?)\)(\w*)/) ?? [];
    return {
      board: rows.split("\n").filter(Boolean),
      kind: page.operation?.type ?? "",
      cells: page.operation ? page.mino().positions().sort((a, b) => a.y - b.y || a.x - b.x) : [],
      hold,
      queue: current + rest,
      comment: page.comment.replace(/^(#Q=[^;]*;?)+/, ""),
    };
  });
}
