// The rules, tile by tile, in Help.

import { byId, fill, icon, make } from "../dom.js";
import { t } from "../i18n.js";
import { watch } from "../session.js";

const TILES = /** @type {const} */ ([
  ["erase", "."],
  ["wall", "#"],
  ["pool", "~"],
  ["lava", "w"],
  ["item", "@"],
]);

export function setUpHelp() {
  watch(
    () => null,
    () => {
      const rules = TILES.map(([tile, symbol]) =>
        make("li", {}, icon(`t-${tile}`), make("kbd", {}, symbol), t(`rule.${tile}`)),
      );
      fill(byId("rules"), ...rules);
    },
  );
}
