// Writes tests/fixtures/formats/fumen.txt: each fumen, then a line for each page as the independent codec reads it.

import { writeFileSync } from "node:fs";
import { pagesOf, randomV110, randomV115, seeded } from "./fumen.js";

const below = seeded(1);
const cases = Array.from({ length: Number(process.argv[2] ?? 60) }, (_, index) => {
  const text = index % 6 ? randomV115(below) : randomV110(below);
  const lines = pagesOf(text).map(({ board, kind, cells, hold, queue, comment }) =>
    [board.join("/"), kind + cells.map(({ x, y }) => ` ${x},${y}`).join(""), hold, queue, comment, ""].join("|"));
  return [text, ...lines].join("\n");
});
writeFileSync(new URL("../fixtures/formats/fumen.txt", import.meta.url), cases.join("\n\n") + "\n");
