// A learner's own run on the stage. All that reads it or speaks of it loads on demand.

import { keepInTab } from "../keeping/tab.js";
import { tellUnloaded } from "../messages.js";
import { latest, watch } from "../session.js";

/** @import { Child } from "../dom.js" */
/** @import { SearchStatus } from "../pkg/applese_maze.js" */

/**
 * @typedef {object} Program
 * @property {Uint8Array} run
 * @property {boolean} isCut Whether the program went on after the last step.
 * @property {(search: SearchStatus) => Child[]} step
 * @property {(step: number) => [title: string, ...Child[]]} wrongStep
 * @property {() => string | undefined} save
 */

/** @type {Program} */
let current;

/** The run that the status speaks of. Call only while it has one. */
export function program() {
  return current;
}

/** @param {Program} shown */
export function setProgram(shown) {
  current = shown;
}

/** @param {() => Promise<{ openLinkedRun: () => unknown, resumeRun: (kept: string) => unknown }>} load */
export function setUpProgram(load) {
  watch(
    ({ hasLinkedRun }) => hasLinkedRun,
    (linked) => linked && load().then((it) => it.openLinkedRun(), tellUnloaded),
  );
  keepInTab(
    "run",
    () => latest().program && current.save(),
    (kept) => load().then((it) => it.resumeRun(kept), tellUnloaded),
  );
}
