// The rules, tile by tile, in Help and in Walk.

import { all, fill, icon, make } from "../dom.js";
import { t } from "../i18n.js";
import { watch } from "../session.js";

const SYMBOLS = { erase: ".", wall: "#", pool: "~", lava: "w", item: "@" };

export function setUpHelp() {
  const tiles = /** @type {(keyof typeof SYMBOLS)[]} */ (Object.keys(SYMBOLS));
  const rules = () =>
    tiles.map((tile) => make("li", {}, icon(`t-${tile}`), make("kbd", {}, SYMBOLS[tile]), t(`rule.${tile}`)));
  watch(
    () => null,
    () => {
      for (const list of all(".rules")) fill(list, ...rules());
    },
  );
}
