// A state as it looks wherever it is named. Pointing at one marks it in the maze, and the reverse.

import { css } from "../colour.js";
import { all, make } from "../dom.js";
import { layerInfo, puzzle } from "../puzzle.js";
import { firstNumber, latest, onFrame, send, sendSoon } from "../session.js";

/** @import { Cell, Node as State } from "../pkg/applese_maze.js" */

/** @type {WeakMap<Element, State>} */
const states = new WeakMap();

/** @param {Cell} cell */
export function place({ row, column }) {
  const first = firstNumber();
  return `(${row + first},${column + first})`;
}

/**
 * Nothing unless it leads to one of the eight neighbours.
 * @param {number} down
 * @param {number} across
 */
export function arrow(down, across) {
  return ["↖↑↗", ["←", undefined, "→"], "↙↓↘"][down + 1]?.[across + 1];
}

/**
 * @param {State} state
 * @param {"queued" | "visited" | "current"} look
 * @param {number | string} [time]
 */
export function chip(state, look = "visited", time = undefined) {
  const { name, tag, colour, tint, glyph = "dot" } = layerInfo(state.layer);
  const made = make(
    "span",
    { className: `chip ${glyph} ${look}`, onclick: () => send({ select: state.cell }) },
    place(state.cell),
    make("span", { className: "unseen" }, puzzle().layers.length > 1 ? ` ${name} ` : " "),
    time !== undefined && make("b", {}, String(time)),
  );
  made.style.setProperty("--strong", css(colour));
  made.style.setProperty("--tint", css(tint));
  if (tag) made.dataset.tag = tag;
  states.set(made, state);
  return made;
}

/** @param {Element} element A chip, or else there is no state. */
export function stateOf(element) {
  return states.get(element);
}

export function setUpChips() {
  /** @type {Element | undefined} */
  let pointed;
  const point = (/** @type {Element | undefined} */ target) => {
    if (target !== pointed) sendSoon({ trace: target && states.get(target) });
    pointed = target;
  };
  addEventListener("pointerover", ({ target }) =>
    point((target instanceof Element && target.closest(".chip")) || undefined),
  );
  onFrame(() => {
    // A chip that is replaced under the pointer never hears that the pointer left.
    if (pointed && !pointed.isConnected) point(undefined);
    const [cell, layer] = latest().hovered ?? [latest().selection?.cell];
    for (const element of all(".chip")) {
      const state = states.get(element);
      const here = state?.cell.row === cell?.row && state?.cell.column === cell?.column;
      element.classList.toggle("lit", here && (layer ?? state?.layer) === state?.layer);
    }
  });
}
