// A move's name, and what its tile did, for the step's sentence and for Walk.

import { ownWords, t } from "../i18n.js";
import { layerInfo, tileInfo } from "../puzzle.js";

/** @import { Way } from "../pkg/applese_maze.js" */

/** @param {Way} way */
export function wayName({ kind, direction, offset, turn }) {
  if (kind === "stay") return ownWords(`way.stay.${turn}`) ?? t("direction.switch");
  if (kind === "jump") return t("direction.jump");
  const name = ownWords(`way.${offset}`) ?? t(`direction.${direction ?? "jump"}`);
  return kind.includes("stay") ? t("direction.switching", { name }) : name;
}

/**
 * Such as "Picked up key a."
 * @param {Way} way
 */
export function entrySentence({ acts, tile, to }) {
  if (!acts || tile === undefined) return;
  return ownWords(`entry.${tileInfo(tile).symbol}`, { element: layerInfo(to.layer).name });
}

/**
 * For within a sentence. A lone capital is a symbol, and stays.
 * @param {string} text
 */
export function uncapitalised(text) {
  return text.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
}
