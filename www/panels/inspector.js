// The selected cell: for each layer, its time, parent and route, and when it was queued and taken.

import { button, byId, make, show } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { layerInfo, puzzle, tileInfo } from "../puzzle.js";
import { latest, send, watch } from "../session.js";
import { cardHeading } from "./card.js";
import { arrow, chip, place } from "./chips.js";
import { program } from "./program.js";

/** @import { History, Inspected, Selection } from "../pkg/applese_maze.js" */

/** @param {Selection} selection */
export function nameOfCell({ cell, tile, end }) {
  return `${place(cell)} ${end ? t(`tile.${end}`) : tileInfo(tile).name}`;
}

export function setUpInspector() {
  watch(
    ({ selection, recorded, answerHidden }) => ({ selection, final: selection && recorded && !answerHidden }),
    ({ selection, final }) => {
      if (!selection) return show("inspector");
      const title = cardHeading(nameOfCell(selection), () => send({ select: undefined }));
      const rest =
        selection.unlisted > 0 && paragraph("inspect.unlisted", { count: selection.unlisted }, "aside");
      show("inspector", title, ...selection.states.map((state) => describe(state, final)), rest);
      byId("replies").dataset.newest = "inspector";
    },
  );
}

/**
 * @param {Inspected} inspected
 * @param {boolean} [whole] Whether it tells of the whole search, and not only of the steps so far.
 */
function describe({ algorithm, node, open, history }, whole) {
  const isProgram = algorithm === "program";
  const final = whole && !(isProgram && program().isCut);
  const element = layerInfo(node.layer).name;
  const whose = latest().searches.length > 1 && make("small", {}, t(`name.${algorithm}`));
  if (!history) {
    const why = open ? (final ? "inspect.never" : "inspect.notYet") : "inspect.closed";
    return make(
      "div",
      { className: "inspected" },
      whose,
      paragraph(why, { state: chip(node), element }, "aside"),
    );
  }
  const { time, parent, queuedAt, takenAt, replaced } = history;
  const jump = (/** @type {"inspect.queued" | "inspect.taken"} */ key, /** @type {number} */ step) =>
    button(t(key, { step }), () => send({ seek: step }));
  return make(
    "div",
    { className: "inspected" },
    whose,
    paragraph(parent ? "inspect.time" : isProgram ? "program.start" : "inspect.start", {
      state: chip(node),
      element,
      time,
      parent: parent ? chip(parent) : "",
    }),
    make(
      "div",
      { className: "row" },
      jump("inspect.queued", queuedAt),
      takenAt === undefined
        ? make("span", { className: "aside" }, t(final ? "inspect.untaken" : "inspect.notTakenYet"))
        : jump("inspect.taken", takenAt),
    ),
    make(
      "p",
      { className: "aside legs" },
      parent && t("inspect.route", { legs: legsOf(history) }),
      replaced && ` · ${t("inspect.replaced")}`,
    ),
  );
}

/** @param {History} history */
function legsOf({ legs, legsCut }) {
  const words = legs.map(([[down, across], count, layer]) => {
    if (down || across) return (arrow(down, across) ?? "↷") + (count > 1 ? count : "");
    const { tag } = layerInfo(layer);
    return tag ? `[${tag}]` : t("direction.switch");
  });
  return [legsCut ? "…" : puzzle().ends[0], ...words].join(" ");
}
