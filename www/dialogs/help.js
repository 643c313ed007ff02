// The rules, tile by tile, in Help and in Walk.

import { all, fill, make } from "../dom.js";
import { puzzle, tileIcon } from "../puzzle.js";
import { watch } from "../session.js";

/** Tiles that share a rule, such as all the keys, share a line. */
function rules() {
  const { tiles } = puzzle();
  return [...new Set(tiles.map(({ rule }) => rule))].map((rule) => {
    const symbols = tiles.filter((tile) => tile.rule === rule).map(({ symbol }) => symbol);
    const listed = symbols.length > 3 ? `${symbols[0]}…${symbols.at(-1)}` : symbols.join(" ");
    return make(
      "li",
      {},
      tileIcon(tiles.findIndex((tile) => tile.rule === rule)),
      make("kbd", {}, listed),
      rule,
    );
  });
}

export function setUpHelp() {
  watch(
    () => null,
    () => {
      for (const list of all(".rules")) fill(list, ...rules());
    },
  );
}
