// Each search's queue, as a strip in the order in which it will be taken.

import { byId, fill, make } from "../dom.js";
import { t } from "../i18n.js";
import { latest, watch } from "../session.js";
import { chip } from "./chips.js";

/** @import { SearchStatus } from "../pkg/applese_maze.js" */

export function setUpQueues() {
  watch(
    ({ searches }) =>
      searches.map(({ algorithm, queue, queueSize, over }) => [algorithm, queue, queueSize, over]),
    () => fill(byId("queues"), ...latest().searches.map(strip)),
    { calm: true },
  );
}

/** @param {SearchStatus} search */
export function strip(search) {
  const { queue: head = [], queueSize: size, over, totals, algorithm } = search;
  const chips = head.map(({ node, time, estimate }) =>
    make("li", {}, chip(node, "queued", estimate === undefined ? time : `${time}+${estimate}`)),
  );
  const rest = size - head.length;
  const more =
    rest > 0 && make("li", { className: "aside" }, t(search.queue ? "queue.more" : "queue.moving", { rest }));
  const name = t(latest().searches.length > 1 ? `name.${algorithm}` : "queues");
  const note = over && totals ? t("queue.finished", { step: totals.visited }) : t("queue.order");
  return make(
    "div",
    { className: "strip" },
    make(
      "header",
      {},
      make("h3", {}, make("span", {}, name), ` · ${t("queue.size", { size })}`),
      make("p", {}, note),
    ),
    make("ol", { className: "queue", tabIndex: 0, ariaLabel: name }, ...chips, more),
  );
}
