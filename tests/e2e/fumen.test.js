// The released `Game` class's fumens, against an independent codec.

import assert from "node:assert/strict";
import { test } from "node:test";
import { decoder, encoder, Field, pagesOf, randomRows, randomV110, randomV115, seeded } from "../oracles/fumen.js";
import { Game } from "./support/engine.js";

const dealt = ({ piece, next }) => (piece?.kind ?? "") + next;

for (const [version, generate] of [["v115", randomV115], ["v110", randomV110]]) {
  test(`every page of a ${version} fumen opens as the other codec reads it`, () => {
    const below = seeded(2);
    for (let round = 0; round < 400; round++) {
      const text = generate(below);
      const pages = pagesOf(text);
      for (const [index, page] of pages.entries()) {
        const state = Game.fromFumen(text, index).state();
        const where = `page ${index} of ${text}`;
        assert.deepEqual([state.board, state.hold ?? ""], [page.board, page.hold], where);
        // A field that reaches the top leaves no room for a piece.
        if (state.piece) assert.ok(dealt(state).startsWith((page.queue || page.kind).slice(0, 6)), where);
      }
      assert.throws(() => Game.fromFumen(text, pages.length), new RegExp(`page .* 0 to ${pages.length - 1}$`));
    }
  });
}

test("a position is written as the other codec writes it, and reopens", () => {
  const below = seeded(3);
  for (let seed = 0; seed < 400; seed++) {
    const game = new Game({ rules: "modern", mode: "practice", seed, board: randomRows(below, 19) });
    if (below(2)) game.press("hold", 0);
    const state = game.state();
    const text = game.fumen();
    const [page, ...others] = decoder.decode(text);
    assert.deepEqual([page.comment, others], [`#Q=[${state.hold ?? ""}](${state.piece.kind})${state.next}`, []]);
    assert.deepEqual(pagesOf(text)[0].board, state.board);
    assert.equal(text, encoder.encode([{ field: page.field, comment: page.comment }]).replaceAll("?", ""));
    assert.deepEqual(Game.fromFumen(text).state(), state);
  }
});

test("a fumen opens from inside a link", () => {
  const text = encoder.encode([{ field: Field.create("XXX___XXXX") }]);
  assert.deepEqual(Game.fromFumen(`https://example.com/?d=${encodeURIComponent(text)}&page=1`).state().board, ["GGG...GGGG"]);
});

test("a fumen opens among words, and with its last run one too long, as the other codec reads it", () => {
  assert.deepEqual(pagesOf("v115@bhA8TeAgH")[0].board, ["G........."]);
  for (const text of ["v115@bhA8TeAgH", "v115@bhA8SeAgH -p T", "look at this https://example.com/?v115@bhA8SeAgH nice one"]) {
    assert.deepEqual(Game.fromFumen(text).state().board, ["G........."], text);
  }
});

test("what cannot be read or written gets an Error that says why", () => {
  const refuses = (call, message) => assert.throws(call, { name: "Error", message });
  refuses(() => new Game({ rules: "classic" }).fumen(), /Classic's width/);
  refuses(() => new Game({ rules: "modern", board: Array(24).fill("G.........") }).fumen(), /above y = 22/);
  refuses(() => Game.fromFumen(7), /text must be a string/);
  refuses(() => Game.fromFumen("hello"), /not a fumen/);
  refuses(() => Game.fromFumen("v115@vhAAg"), /cut off/);
  refuses(() => Game.fromFumen("v115@vh!AgH"), /illegal character/);
  refuses(() => Game.fromFumen("v120@vhAAgH"), /newer version/);
  refuses(() => Game.fromFumen("v105@7eEfEp"), /fumen is of an older version/);
  refuses(() => Game.fromFumen("v115@" + "A".repeat(2e6)), /too large.*2 MB/);
  for (const page of [-1, 0.5, NaN, "0", 2 ** 32]) refuses(() => Game.fromFumen("v115@vhAAgH", page), /page .* 0 to 0/);
});
