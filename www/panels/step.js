// What this step did, and the jumps.

import { all, byId, fill, make } from "../dom.js";
import { paragraph, rich, t } from "../i18n.js";
import { layerInfo } from "../puzzle.js";
import { latest, send, watch } from "../session.js";
import { chip } from "./chips.js";

/** @import { Considered, Landmark, Report, SearchStatus } from "../pkg/applese_maze.js" */

export function setUpSteps() {
  for (const jump of all("[data-jump]")) {
    jump.addEventListener("click", () => send({ jump: /** @type {Landmark} */ (jump.dataset.jump) }));
  }
  watch(
    ({ searches }) => searches.map(({ algorithm, form, report, over }) => [algorithm, form, report, over]),
    () => {
      const waiting = latest().searches.length === 0 && paragraph("step.onRequest", {}, "aside");
      fill(byId("steps"), waiting, ...latest().searches.map(step));
    },
    { calm: true },
  );
}

/** @param {SearchStatus} search */
export function step(search) {
  const { report } = search;
  const told = report && [
    paragraph("step.took", {
      state: chip(report.taken, "current"),
      element: layerInfo(report.taken.layer).name,
      time: report.time,
    }),
    ending(search),
    make("ul", {}, ...report.neighbours.map((next) => neighbour(report, next))),
  ];
  const whose = latest().searches.length > 1 && make("h3", {}, t(`name.${search.algorithm}`), " ");
  return make("div", { className: "told" }, whose, ...(told ?? [paragraph("step.first")]));
}

/** @param {SearchStatus} search */
function ending({ report, over, found, stopped }) {
  if (!over) return report?.goal && paragraph("step.noted");
  return paragraph(stopped ? "step.goal" : found ? "step.least" : "step.exhausted");
}

/**
 * @param {Report} report
 * @param {Considered} next
 */
function neighbour({ taken }, { kind, direction, to, time, outcome, rival }) {
  const name = t(`direction.${direction ?? (kind === "stay" ? "switch" : "jump")}`);
  const way = kind !== "stay" && to.layer !== taken.layer ? t("direction.switching", { name }) : name;
  const queued = outcome === "queued" || outcome === "improved";
  const state =
    outcome === "off-grid"
      ? ""
      : chip(to, queued || (outcome === "already-queued" && !rival) ? "queued" : "visited");
  const said = rich(rival ? "outcome.shutOut" : `outcome.${outcome}`, {
    state,
    rival: rival ? chip(rival, outcome === "visited" ? "visited" : "queued") : "",
    time: time ?? "",
    element: layerInfo(to.layer).name,
  });
  return make(
    "li",
    { className: queued ? "" : `refused ${outcome}` },
    make("span", { className: "way" }, way),
    " ",
    make("span", {}, ...said),
    " ",
  );
}
