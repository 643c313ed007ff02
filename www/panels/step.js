// What this step did, the jumps, and the queue that it left.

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
  watch(
    ({ searches }) => searches.map(({ algorithm, queue, queueSize }) => [algorithm, queue, queueSize]),
    () => fill(byId("queues"), ...latest().searches.map(queue)),
    { calm: true },
  );
}

/**
 * @param {string} title
 * @param {SearchStatus} search
 */
function heading(title, { algorithm }) {
  return make("h3", {}, latest().searches.length > 1 ? `${t(`name.${algorithm}`)} · ${title}` : title);
}

/** @param {SearchStatus} search */
function step(search) {
  const { report } = search;
  const told = report && [
    paragraph("step.took", {
      state: chip(report.taken, "current"),
      element: layerInfo(report.taken.layer).name,
      time: report.time,
    }),
    make("ul", {}, ...report.neighbours.map((next) => neighbour(report, next))),
    ending(search),
  ];
  const body = make("div", { className: "told" }, ...(told ?? [paragraph("step.first")]));
  return make("div", {}, heading(t("step"), search), body);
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
    { className: queued ? "" : "refused" },
    make("span", { className: "way" }, way),
    " ",
    make("span", {}, ...said),
    " ",
  );
}

/** @param {SearchStatus} search */
function queue(search) {
  const { queue: head = [], queueSize: size } = search;
  const chips = head.map(({ node, time, estimate }) =>
    make("li", {}, chip(node, "queued", estimate === undefined ? time : `${time}+${estimate}`)),
  );
  const rest = size - head.length;
  const more =
    rest > 0 && make("li", { className: "aside" }, t(search.queue ? "queue.more" : "queue.moving", { rest }));
  return make(
    "div",
    {},
    heading(t("queue", { size }), search),
    make("ol", { className: "queue" }, ...chips, more),
  );
}
