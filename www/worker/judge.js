// The judge's calls: choosing and solving a large maze takes many frames.

import { Checker } from "../pkg/extras.js";

export { calibration } from "../pkg/extras.js";

/** @type {Checker} */
let checker;

const next = () => ({ order: checker.advance(), stage: checker.stage() });

/**
 * @param {boolean} isWhole The whole check, and not one run on this maze.
 * @param {Parameters<typeof Checker.check>} subject
 */
export function begin(isWhole, ...subject) {
  checker = isWhole ? Checker.check(...subject) : Checker.onMaze(...subject);
  return next();
}

/** @param {Parameters<Checker["record"]>} result */
export function record(...result) {
  checker.record(...result);
  return next();
}

/** With rows and columns counted from 0, and from 1. */
export const reports = () => [0, 1].map((first) => checker.report(first));
