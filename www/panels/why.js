// The cards that explain the answer: why there is no route, and what the judge wants printed.

import { copy } from "../clipboard.js";
import { button, make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { puzzle, tileInfo } from "../puzzle.js";
import { latest, send } from "../session.js";
import { parameter } from "./parameters.js";

/** @import { Algorithm, Causes } from "../pkg/applese_maze.js" */

/**
 * @param {{ cells: unknown[], reach: Algorithm | undefined, causes: Causes }} breach
 * @param {string} cells Their places.
 */
export function whyNoRoute({ cells: { length: count }, reach, causes }, cells) {
  const [{ searches, least }, { add, below }] = [latest(), puzzle().terms];
  const [door, key] = causes.keyless?.map((tile) => tileInfo(tile).name) ?? [];
  const [index, value] = causes.parameter ?? [];
  const better = index !== undefined && value !== undefined && { ...parameter(index), value };
  const isLate = least !== undefined && below !== undefined;
  const actions = [
    count > 0 && button(t("why.clear", { count }), () => send("breach"), "primary"),
    better && button(t("why.set", better), () => send({ parameter: [index, value] }), count ? "" : "primary"),
  ];
  return [
    causes.walledStart && paragraph("why.walledStart"),
    isLate && paragraph("why.late", { ...parameter(below), score: least + add }),
    door && key && paragraph("why.keyless", { door, key }),
    better && !isLate && paragraph("why.parameter", better),
    reach && paragraph(searches.length > 1 ? "why.reachUnder" : "why.reach", { name: t(`name.${reach}`) }),
    count > 0 ? paragraph("why.cells", { cells }) : !isLate && !better && paragraph("why.none"),
    actions.some(Boolean) && make("div", { className: "row" }, ...actions),
  ];
}

/** @param {string} value */
export function judgeOutput(value) {
  const text = make("textarea", { id: "output", value, rows: 3, readOnly: true, ariaLabel: t("output") });
  const copier = button(
    t("copy"),
    () =>
      copy(
        copier,
        () => value,
        () => text.select(),
      ),
    "primary",
  );
  copier.dataset.t = "copy";
  return [text, copier];
}
