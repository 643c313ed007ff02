// The answer key: each maze with its least time and a best route.

import { make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { arrow, place } from "../panels/chips.js";
import { exercise } from "../paper.js";
import { printedAs, puzzle, shape } from "../puzzle.js";

/** @import { Sheet } from "../paper-maze.js" */
/** @import { Node as State, Status } from "../pkg/applese_maze.js" */

/** @typedef {{ sheet: Sheet | undefined, status: Status, route: State[], names: Map<number, string> }} Solved With the names of the route's layers. */

/** For two layers, in pixels. */
const DASHES = ["none", "4 2"];
const LEAP = "0.5 3";

/**
 * @param {string} d
 * @param {string} dashes
 */
function line(d, dashes = "none") {
  return shape("path", { class: "route", d, "stroke-dasharray": dashes });
}

/**
 * Whether each layer has dashes of its own.
 * @param {Solved} solved
 */
function isDashed({ status: { layers } }) {
  // Otherwise a layer's number might mean another thing in the next maze.
  return layers.count === DASHES.length && layers.listed[1] === 1 && puzzle().terms.parameters.length === 0;
}

/**
 * Layers keep to their own sides of a cell, so that the way back doesn't hide the way there.
 * @param {Solved} solved
 */
function drawRoute(solved) {
  const [{ route }, layers] = [solved, [...solved.names.keys()]];
  /** @type {string[][]} */
  const pieces = layers.map(() => []);
  let leaps = "";
  let [x, y] = [0, 0];
  route.forEach(({ cell, layer }, at) => {
    const [index, from] = [layers.indexOf(layer), route[at - 1]];
    const offset = 50 + (32 * (index - (layers.length - 1) / 2)) / Math.max(1, layers.length - 1);
    const [toX, toY] = [100 * cell.column + offset, 100 * cell.row + offset];
    if (from && from.layer === layer && !arrow(cell.row - from.cell.row, cell.column - from.cell.column)) {
      const bend = [(x + toX) / 2 + (toY - y) / 5, (y + toY) / 2 - (toX - x) / 5];
      leaps += `M${x} ${y}Q${bend} ${toX} ${toY}`;
      pieces[index]?.push(`M${toX} ${toY}`);
    } else if (from?.layer !== layer) pieces[index]?.push(from ? `M${x} ${y}` : `M${toX} ${toY}`);
    pieces[index]?.push(`L${toX} ${toY}`);
    [x, y] = [toX, toY];
  });
  const dashes = isDashed(solved) ? DASHES : [];
  return [
    shape("path", { class: "casing", d: pieces.flat().join("") + leaps }),
    ...layers.map((layer, index) => line(pieces[index]?.join("") ?? "", dashes[layer])),
    ...(leaps ? [line(leaps, LEAP)] : []),
  ];
}

/**
 * Such as "←1 ↓3", with each change of layer in words.
 * @param {Solved} solved
 */
function moves({ route, names }) {
  /** @type {[said: string, count: number][]} */
  const runs = [];
  route.slice(1).forEach(({ cell, layer }, at) => {
    const from = /** @type {State} */ (route[at]);
    const way = arrow(cell.row - from.cell.row, cell.column - from.cell.column);
    const last = runs.at(-1);
    if (layer !== from.layer) runs.push([`[${t("paper.switch", { element: names.get(layer) ?? "" })}]`, 0]);
    else if (last && last[0] === way) last[1]++;
    else runs.push(way ? [way, 1] : [`↷${place(cell)}`, 0]);
  });
  return runs.map(([said, count]) => `${said}${count || ""}`).join(" ");
}

/**
 * @param {string} title
 * @param {Solved} solved
 */
export function solvedExercise(title, solved) {
  const { answer = -1, route: found, least } = solved.status;
  return exercise(title, solved.sheet, (maze) => {
    const time = make("p", {}, t("paper.answer"), " ", make("b", {}, printedAs(answer)));
    if (answer < 0 || !found)
      return [maze, time, least === undefined && paragraph("answer.unreachable", {}, "facts")];
    // Under the start and the target.
    maze.querySelector(".end")?.before(...drawRoute(solved));
    const [element, extra] = [solved.names.get(found.layer) ?? "", found.time - found.moves];
    const counts = paragraph("answer.route", { ...found, element, extra }, "facts");
    return [maze, time, counts, make("p", { className: "moves" }, t("paper.route"), " ", moves(solved))];
  });
}

/** @param {Solved[]} mazes Of one puzzle. */
export function dashesNamed(mazes) {
  const names = new Map(mazes.filter(isDashed).flatMap(({ names }) => [...names]));
  const legend = [...names].map(([layer, name]) => {
    const sample = shape("svg", { viewBox: "0 0 100 100" });
    sample.append(line("M0 50H100", DASHES[layer]));
    return make("li", {}, sample, name);
  });
  return make("ul", {}, ...legend);
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} parts
 */
export function answerKey(heading, parts) {
  return [make("header", {}, make("h1", {}, t("paper.key", { heading }))), ...parts];
}
