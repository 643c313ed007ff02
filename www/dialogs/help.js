// The rules, tile by tile, in Help and in Walk.

import { all, fill, make } from "../dom.js";
import { puzzle, tileIcon } from "../puzzle.js";
import { watch } from "../session.js";

export function setUpHelp() {
  const rules = () =>
    puzzle().tiles.map(({ symbol, rule }, tile) =>
      make("li", {}, tileIcon(tile), make("kbd", {}, symbol), rule),
    );
  watch(
    () => null,
    () => {
      for (const list of all(".rules")) fill(list, ...rules());
    },
  );
}
