// The page's wait for a maze that is made or read elsewhere, with its progress bar and Cancel.

import { latest, watch } from "./session.js";

let [current, wanted] = [new AbortController(), ""];

const awaited = () => JSON.stringify([latest().awaited, latest().revision]);

watch(awaited, () => awaited() === wanted || current.abort());

/**
 * Call once the status awaits a maze.
 * @returns {AbortSignal} Aborted when the wait is over: by the maze, Cancel, an edit or another wait.
 */
export function beginWait() {
  current.abort();
  [current, wanted] = [new AbortController(), awaited()];
  return current.signal;
}
