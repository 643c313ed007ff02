// The answer key: each maze with its least time and a best route.

import { make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { place } from "../panels/chips.js";
import { exercise } from "../paper.js";
import { layerInfo, shape } from "../puzzle.js";

/** @import { Node as State, Solution } from "../pkg/applese_maze.js" */

/** @typedef {{ solution: Solution | undefined, route: State[] }} Solved */

/** Layers take turns with these, in pixels. */
const DASHES = ["none", "4 2", "1.5 1.5"];
/** @type {Record<string, string>} By the change of row and column. */
const ARROWS = { "-1,0": "↑", "0,1": "→", "1,0": "↓", "0,-1": "←" };

/**
 * @param {string} d
 * @param {number} layer
 */
function line(d, layer) {
  return shape("path", { class: "route", d, "stroke-dasharray": DASHES[layer % DASHES.length] ?? "" });
}

/**
 * Layers keep to their own sides of a cell, so that the way back doesn't hide the way there.
 * @param {State[]} route
 * @param {number[]} layers Those that it uses.
 */
function drawRoute(route, layers) {
  /** @type {string[][]} */
  const pieces = layers.map(() => []);
  let previous = "";
  route.forEach(({ cell, layer }, at) => {
    const index = layers.indexOf(layer);
    const offset = 50 + (32 * (index - (layers.length - 1) / 2)) / Math.max(1, layers.length - 1);
    const point = `${100 * cell.column + offset} ${100 * cell.row + offset}`;
    if (route[at - 1]?.layer !== layer) pieces[index]?.push(`M${previous || point}`);
    pieces[index]?.push(`L${point}`);
    previous = point;
  });
  return [
    shape("path", { class: "casing", d: pieces.flat().join("") }),
    ...layers.map((layer, index) => line(pieces[index]?.join("") ?? "", layer)),
  ];
}

/**
 * Such as "←1 ↓3", with each change of layer in words.
 * @param {State[]} route
 */
function moves(route) {
  /** @type {[said: string, count: number][]} */
  const runs = [];
  route.slice(1).forEach(({ cell, layer }, at) => {
    const from = /** @type {State} */ (route[at]);
    const arrow = ARROWS[`${cell.row - from.cell.row},${cell.column - from.cell.column}`];
    const last = runs.at(-1);
    if (layer !== from.layer) runs.push([`[${t("paper.switch", { element: layerInfo(layer).name })}]`, 0]);
    else if (last && last[0] === arrow) last[1]++;
    else runs.push(arrow ? [arrow, 1] : [place(cell), 0]);
  });
  return runs.map(([said, count]) => `${said}${count || ""}`).join(" ");
}

/** @param {State[]} route */
function layersOf(route) {
  return [...new Set(route.map(({ layer }) => layer))];
}

/**
 * @param {string} title
 * @param {string[] | undefined} rows
 * @param {Solved} solved
 */
export function solvedExercise(title, rows, { solution, route }) {
  return exercise(title, rows, (maze) => {
    // Under the start and the target.
    maze.querySelector(".end")?.before(...drawRoute(route, layersOf(route)));
    const time = make("p", {}, t("paper.answer"), " ", make("b", {}, String(solution?.result ?? -1)));
    if (!solution) return [maze, time, paragraph("answer.unreachable", {}, "facts")];
    const counts = paragraph("answer.route", { ...solution }, "facts");
    return [maze, time, counts, make("p", { className: "moves" }, t("paper.route"), " ", moves(route))];
  });
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} exercises
 * @param {State[]} states Of all their routes.
 */
export function answerKey(heading, exercises, states) {
  const legend = layersOf(states).map((layer) => {
    const sample = shape("svg", { viewBox: "0 0 100 100" });
    sample.append(line("M0 50H100", layer));
    return make("li", {}, sample, layerInfo(layer).name);
  });
  const title = make("h1", {}, t("paper.key", { heading }));
  return [make("header", {}, title), make("ul", {}, ...legend), ...exercises];
}
