// The pseudocode of each algorithm, with the lines that took effect in this step marked.

import { byId, fill, make } from "../dom.js";
import { t } from "../i18n.js";
import { send, watch } from "../session.js";

/** @import { Algorithm, Outcome, SearchStatus } from "../pkg/applese_maze.js" */

/** Dijkstra's lines, each with its depth. */
const LINES = /** @type {const} */ ({
  start: 0,
  loop: 0,
  take: 1,
  mark: 1,
  goal: 1,
  each: 1,
  bounds: 2,
  wall: 2,
  terrain: 2,
  move: 2,
  switch: 2,
  fail: 0,
  offer: 0,
  seen: 1,
  waiting: 1,
  push: 1,
});

/** @typedef {keyof typeof LINES} Line */

/** @type {Record<Algorithm, Partial<Record<Line, import("../i18n.js").Key>>>} */
const CHANGES = {
  dijkstra: {},
  bfs: { take: "line.take.oldest", switch: "line.switch.here" },
  astar: { take: "line.take.astar" },
  greedy: { take: "line.take.greedy" },
  dfs: { take: "line.take.newest" },
  fifo: { take: "line.take.oldest", waiting: "line.waiting.any" },
  "flat-visited": { mark: "line.mark.flat", seen: "line.seen.flat", waiting: "line.waiting.flat" },
  "forced-switch": { move: "line.move.forced" },
  "free-switch": { switch: "line.switch.free" },
  "water-target": { goal: "line.goal.water" },
  "closed-start": { wall: "line.wall.start" },
  "swapped-terrain": { terrain: "line.terrain.swapped" },
  "swapped-size": { bounds: "line.bounds.swapped" },
};

/** @type {Record<Exclude<Outcome, "left-out">, Line>} */
const DECIDED_BY = {
  queued: "push",
  improved: "push",
  visited: "seen",
  "already-queued": "waiting",
  "off-grid": "bounds",
  wall: "wall",
  "wrong-element": "terrain",
};

const names = (/** @type {Partial<Record<Line, unknown>>} */ lines) =>
  /** @type {Line[]} */ (Object.keys(lines));

/** @type {(algorithm: Algorithm, line: Line) => string} */
const textOf = (algorithm, line) => t(CHANGES[algorithm][line] ?? `line.${line}`);

/** @param {Algorithm} mistake */
export function faultyLines(mistake) {
  return names(CHANGES[mistake]).map((line) => ({
    wrong: textOf(mistake, line),
    right: textOf("dijkstra", line),
  }));
}

/**
 * @param {SearchStatus} search
 * @returns {Line[]}
 */
function linesRun({ algorithm, report, over }) {
  if (!report) return ["start"];
  /** @type {Line[]} */
  const run = ["loop", "take", "mark", report.goal ? "goal" : "each"];
  for (const { to, time, outcome } of report.neighbours) {
    if (time !== undefined) run.push(to.layer === report.taken.layer ? "move" : "switch");
    run.push(...(outcome === "left-out" ? names(CHANGES[algorithm]) : [DECIDED_BY[outcome]]));
  }
  return over && !report.goal ? [...run, "fail"] : run;
}

export function setUpPseudocode() {
  const box = byId("code-box", HTMLDetailsElement);
  box.addEventListener("toggle", () => send());
  watch(
    ({ searches }) =>
      box.open ? searches.map((search) => ({ algorithm: search.algorithm, run: linesRun(search) })) : [],
    (listings) => {
      const lists = listings.flatMap(({ algorithm, run }) => {
        const items = names(LINES).map((line) => {
          // In bfs the switch comes after the loop over the neighbours, not inside it.
          const depth = algorithm === "bfs" && line === "switch" ? 1 : LINES[line];
          const text = textOf(algorithm, line);
          return make(
            "li",
            { className: `depth-${depth} ${line}` },
            run.includes(line) ? make("mark", {}, text) : text,
          );
        });
        return [listings.length > 1 && make("h3", {}, t(`name.${algorithm}`)), make("ol", {}, ...items)];
      });
      fill(byId("pseudocode"), ...lists);
    },
    { calm: true },
  );
}
