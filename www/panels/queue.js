// Each search's queue, as a strip in the order in which it will be taken.

import { byId, fill, make } from "../dom.js";
import { t } from "../i18n.js";
import { latest, watch } from "../session.js";
import { chip } from "./chips.js";
import { program } from "./program.js";

/** @import { SearchStatus, Waiting } from "../pkg/applese_maze.js" */

/** Milliseconds. Steps that come any faster are not animated. */
const SLIDE = { duration: 170, easing: "ease-out" };

export function setUpQueues() {
  const strips = byId("queues");
  let shown = { step: 0, revision: -1, at: 0 };
  watch(
    ({ searches, program }) =>
      searches.map(({ algorithm, queue, queueSize, over, totals }) => [
        program,
        algorithm,
        queue,
        queueSize,
        over && totals,
      ]),
    () => {
      const { searches, step, revision, settings } = latest();
      const isNext = revision === shown.revision && Math.abs(step - shown.step) === 1;
      const slides = isNext && !settings.reducedMotion && performance.now() > shown.at + SLIDE.duration;
      shown = { step, revision, at: performance.now() };
      if (strips.children.length !== searches.length) return fill(strips, ...searches.map(strip));
      // The lists stay, and so keep the focus and their scrolling.
      strips.querySelectorAll("ol").forEach((list, index) => {
        const search = /** @type {SearchStatus} */ (searches[index]);
        list.previousElementSibling?.replaceWith(header(search));
        list.ariaLabel = nameOf(search);
        (slides ? slide : fill)(list, ...items(search));
      });
    },
    { calm: true },
  );
}

/** @param {SearchStatus} search */
export function strip(search) {
  const list = make("ol", { className: "queue", tabIndex: 0, ariaLabel: nameOf(search) }, ...items(search));
  return make("div", { className: "strip" }, header(search), list);
}

/** @param {SearchStatus} search */
function nameOf({ algorithm }) {
  return t(latest().searches.length > 1 ? `name.${algorithm}` : "queues");
}

/** @param {SearchStatus} search */
function header(search) {
  const size = ` · ${t("queue.size", { size: search.queueSize })}`;
  return make("header", {}, make("h3", {}, make("span", {}, nameOf(search)), size), note(search));
}

/** @param {SearchStatus} search */
function note({ algorithm, queue, over, totals }) {
  const isProgram = algorithm === "program";
  const ended = isProgram ? (program().isCut ? "program.cutAt" : "program.ended") : "queue.finished";
  if (over && totals)
    return make("p", { className: isProgram ? "" : "finished" }, t(ended, { step: totals.visited }));
  const late = queue?.some((waiting) => waiting.late);
  return make(
    "p",
    { className: late ? "wrong" : "" },
    t(late ? "queue.late" : isProgram ? "program.order" : "queue.order"),
  );
}

/** @param {SearchStatus} search */
function items({ queue, queueSize }) {
  const listed = (queue ?? []).map(item);
  const rest = queueSize - listed.length;
  if (rest > 0)
    listed.push(make("li", { className: "aside" }, t(queue ? "queue.more" : "queue.moving", { rest })));
  return listed;
}

/** @param {Waiting} waiting */
function item({ node, time, estimate, late }) {
  const state = chip(node, "queued", estimate === undefined ? time : `${time}+${estimate}`);
  if (!late) return make("li", {}, state);
  return make("li", { className: "late", title: t("queue.late") }, make("b", {}, "!"), state);
}

/**
 * Fills a strip, so that states that stay slide along it, new ones drop in and the rest rise out.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} items
 */
function slide(list, ...items) {
  const old = /** @type {HTMLElement[]} */ ([...list.querySelectorAll("li:not(.leaving, .aside)")]);
  const keyOf = (/** @type {Element} */ item) => item.lastChild?.textContent;
  const places = new Map(old.map((element) => [keyOf(element), { element, left: element.offsetLeft }]));
  fill(list, ...items);
  for (const element of items.filter(({ className }) => className !== "aside")) {
    const left = places.get(keyOf(element))?.left;
    places.delete(keyOf(element));
    const from =
      left === undefined
        ? { translate: "0 -70%", opacity: 0 }
        : { translate: `${left - element.offsetLeft}px` };
    element.animate([{ ...from, offset: 0 }], SLIDE);
  }
  for (const { element, left } of places.values()) {
    element.classList.add("leaving");
    element.ariaHidden = "true";
    element.style.left = `${left}px`;
    list.append(element);
    element.animate([{ translate: "-50% -70%", opacity: 0 }], SLIDE).onfinish = () => element.remove();
  }
}
