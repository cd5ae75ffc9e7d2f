// Makes exports without the game. docs/storage.md gives the format.

import { crc32 } from "node:zlib";

const hex = (number, digits) => number.toString(16).padStart(digits, "0");

/**
 * Ranked games of Arcade whose IDs, dates and scores count up from `first`.
 * @param {number} count
 * @param {string} replay
 * @param {number} [first]
 */
export function exportOf(count, replay, first = 1) {
  const games = Array.from({ length: count }, (_, index) => {
    const number = first + index;
    return `\0brickfall game 1\nid ${number}\ncontest arcade\ndate ${number}\nscore ${number}\nlines 0\ntime 1\nranked 1\nend\n\0${replay}`;
  });
  const body = Buffer.from(`brickfall settings 1\nend\n${games.join("")}`).toString("base64url");
  const signed = `BFX1${hex(body.length + 19, 7)}${body}`;
  return signed + hex(crc32(signed), 8);
}
