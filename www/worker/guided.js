// The guided check's calls: each reply takes a search of its maze, and many of small ones.

import { Guided } from "../pkg/extras.js";

/** @type {Guided} */
let guided;

/**
 * @param {Uint8Array} packed The first maze.
 * @param {string[]} replies Those that a worker before this one has taken.
 */
export function beginGuided(packed, replies) {
  guided = new Guided(packed);
  for (const text of replies) guided.answer(text);
}

/** @param {string} text */
export const answerGuided = (text) => guided.answer(text);

export const guidedStep = () => guided.step();
