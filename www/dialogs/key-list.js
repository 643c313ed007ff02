// The list of keys in Help. It loads when Help is first opened.

import { letters, tools } from "../brushes.js";
import { byId, fill, make } from "../dom.js";
import { addText, t } from "../i18n.js";
import { IS_APPLE } from "../platform.js";
import { puzzle } from "../puzzle.js";
import { watch } from "../session.js";
import * as strings from "../text/keys.js";
import { SHAPES } from "../tools.js";

addText(strings);

const LISTED = /** @type {const} */ ([
  ["play", "Space"],
  ["step", "← → , ."],
  ["wave", "[ ]"],
  ["ends", "Home End"],
  ["jump", "T X R"],
  ["cursor", "E"],
  ["move", "↑ → ↓ ←"],
  ["paint", "Enter Shift+↑"],
  ["erase", "Delete"],
  ["leave", "Esc"],
  ["tools", ""],
  ["shapes", [...SHAPES.values()].join(" ")],
  ["sketch", "Enter Shift+↑"],
  ["region", "↑ H V Delete"],
  ["clipboard", ["A", "C", "X", "V"].map((key) => (IS_APPLE ? "⌘" : "Ctrl+") + key).join(" ")],
  ["new", "N Z"],
  ["undo", IS_APPLE ? "⌘Z ⇧⌘Z" : "Ctrl+Z Ctrl+Y"],
  ["zoom", "+ − 0"],
  ["pan", IS_APPLE ? "⌘↑" : "Ctrl+↑"],
  ["merge", "M"],
  ["parents", "P"],
  ["hide", "A"],
  ["walk", "↑ Space Backspace H"],
  ["present", "G"],
  ["help", "?"],
]);

/**
 * A row of the list, as it suits the puzzle.
 * @param {(typeof LISTED)[number]} row
 * @returns {[import("../i18n.js").Key, string][]}
 */
function suited([what, keys]) {
  if (what === "tools")
    return [[letters().tiles.length > 0 ? "keys.letter" : "keys.tools", `1…${Math.min(tools().length, 9)}`]];
  if (what === "jump" && !t("jump.switch")) return [["keys.jump.plain", "T R"]];
  if (what !== "walk") return [[`keys.${what}`, keys]];
  const { arrowsSuffice, hasDiagonals } = puzzle().terms;
  /** @type {ReturnType<typeof suited>} */
  const rows = [t("walk.switch") ? ["keys.walk", keys] : ["keys.walk.plain", "↑ Backspace H"]];
  if (!arrowsSuffice) rows.push(["keys.ways", "1…9"]);
  if (hasDiagonals) rows.push(["keys.diagonals", "Q E Z C"]);
  return rows;
}

watch(
  () => null,
  () => {
    const rows = LISTED.flatMap(suited).flatMap(([what, keys]) => [
      make(
        "dt",
        {},
        ...keys.split(" ").map((key) => make("kbd", {}, key === "Space" ? t("key.space") : key)),
      ),
      make("dd", {}, t(what, { landmark: t("jump.switch") })),
    ]);
    fill(byId("key-list"), ...rows);
  },
);
