// The guided check's call: each reply takes a search of its maze, and many of small ones.

import { Guided } from "../pkg/extras.js";

/** @type {Guided | undefined} */
let guided;
let taken = 0;

/**
 * Takes a reply, after drawing level with the earlier ones: some may have been taken back, or given to another worker.
 * @param {Uint8Array} firstMaze
 * @param {string[]} earlier
 * @param {string} text
 * @param {number} firstNumber Of a maze's first row and column.
 */
export function answerGuided(firstMaze, earlier, text, firstNumber) {
  guided ??= new Guided(firstMaze);
  for (; taken > earlier.length; taken--) guided.undo();
  for (const missed of earlier.slice(taken)) guided.answer(missed, firstNumber);
  taken = earlier.length;
  const reply = guided.answer(text, firstNumber);
  taken++;
  return { ...reply, next: guided.step() };
}
