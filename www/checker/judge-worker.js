// The judge, off the main thread: choosing and solving a large maze takes many frames.

import { loadExtras } from "../extras.js";

/** @import { Checker } from "../pkg/extras.js" */

/** @type {typeof import("../pkg/extras.js")} */
let extras;
/** @type {Checker} */
let checker;

const next = () => ({ order: checker.advance(), stage: checker.stage() });

export const calls = {
  /**
   * @param {boolean} isWhole The whole check, and not one run on this maze.
   * @param {Parameters<typeof Checker.check>} subject
   */
  begin(isWhole, ...subject) {
    checker = isWhole ? extras.Checker.check(...subject) : extras.Checker.onMaze(...subject);
    return next();
  },
  /** @param {Parameters<Checker["record"]>} result */
  record(...result) {
    checker.record(...result);
    return next();
  },
  /** With rows and columns counted from 0, and from 1. */
  reports: () => [0, 1].map((first) => checker.report(first)),
  /** @param {Uint8Array} packed */
  calibration: (packed) => extras.calibration(packed),
};

addEventListener("message", async ({ data: [name, ...values] }) => {
  try {
    extras = await loadExtras();
    postMessage({ value: Reflect.apply(calls[/** @type {keyof typeof calls} */ (name)], undefined, values) });
  } catch (error) {
    // A panic is told as text, since it is no panic of the page's own module.
    postMessage({ error: error instanceof Error ? new Error(error.message) : error });
  }
});
