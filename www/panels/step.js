// What this step did, and the jumps.

import { all, byId, fill, make } from "../dom.js";
import { ownKey, paragraph, rich, t } from "../i18n.js";
import { layerInfo, tileInfo } from "../puzzle.js";
import { latest, send, watch } from "../session.js";
import { chip } from "./chips.js";
import { program } from "./program.js";
import { entrySentence, uncapitalised, wayName } from "./ways.js";

/** @import { Considered, Landmark, SearchStatus } from "../pkg/applese_maze.js" */

/** The panel has a line for each of so many. */
const MOST_LINES = 5;

export function setUpSteps() {
  for (const jump of all("[data-jump]")) {
    jump.addEventListener("click", () => send({ jump: /** @type {Landmark} */ (jump.dataset.jump) }));
  }
  watch(
    () => null,
    () => {
      for (const jump of all("[data-jump=switch]")) jump.hidden = !t("jump.switch");
    },
  );
  watch(
    ({ step }) => step === 0,
    (isEarly) => byId("jumps").classList.toggle("early", isEarly),
  );
  watch(
    ({ searches, program }) => [
      program,
      searches.map((it) => [it.algorithm, it.form, it.report ?? it.step, it.over, !it.solution]),
    ],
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
    make(
      "ul",
      {},
      ...report.neighbours.map(neighbour),
      report.moreJumps !== undefined &&
        line("", t("direction.jump"), t("step.moreJumps", { count: report.moreJumps })),
    ),
  ];
  const whose = latest().searches.length > 1 && make("h3", {}, t(`name.${search.algorithm}`), " ");
  if (search.algorithm === "program")
    return make("div", { className: "told" }, whose, ...program().step(search));
  const className = (report?.neighbours.length ?? 0) > MOST_LINES ? "told crowded" : "told";
  const first = ownKey(`step.first.${search.algorithm}`) ?? "step.first";
  return make("div", { className }, whose, ...(told ?? [paragraph(first)]));
}

/** @param {SearchStatus} search */
function ending({ algorithm, report, over, found, stopped }) {
  const remark = report?.remark && ownKey(`remark.${report.remark}.${algorithm}`, `remark.${report.remark}`);
  if (remark && (stopped || !over)) return paragraph(remark);
  if (!over) return report?.goal && paragraph("step.noted");
  return paragraph(stopped ? "step.goal" : found ? "step.least" : "step.exhausted");
}

/**
 * @param {string} className
 * @param {string} name
 * @param {import("../dom.js").Child[]} said
 */
function line(className, name, ...said) {
  return make(
    "li",
    { className },
    make("span", { className: "way" }, name),
    " ",
    make("span", {}, ...said),
    " ",
  );
}

/** @param {Considered} next */
function neighbour({ way, to, time, outcome, rival }) {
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
    refusal: way.tile === undefined ? "" : uncapitalised(tileInfo(way.tile).refusal),
  });
  // A move that is joined to a switch says so, which accounts for its cost.
  const isOdd = way.cost !== undefined && way.cost !== 1 && !way.kind.includes("then");
  const name = isOdd ? t("direction.costing", { name: wayName(way), cost: way.cost ?? 0 }) : wayName(way);
  const entry = (queued || way.kind === "warp") && entrySentence(way);
  return line(queued ? "" : `refused ${outcome}`, name, ...said, entry && ` ${entry}`);
}
