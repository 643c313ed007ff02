// The puzzles to choose from, and choosing one.

import { reopen } from "./keeping/autosave.js";
import { listOrGiveUp } from "./keeping/store.js";
import { forgetMessage } from "./messages.js";
import { BUILT_IN } from "./pkg/puzzles.js";
import { loadPuzzle, ownPuzzles } from "./puzzle-loader.js";
import { latest, send, watch } from "./session.js";

/** @typedef {{ id: string, name: string, kind?: string | undefined, kindName?: string | undefined }} Listed */

/** The ids of the puzzles that have been open in this visit. Rust remembers a maze of each. */
const visited = new Set();
let choices = 0;

/**
 * In the page's language: the built-in ones, and then the user's own, which have no kind.
 * @returns {Listed[]}
 */
export function puzzles() {
  const { language } = latest().settings;
  const counts = new Map();
  const own = [...ownPuzzles].map(([id, { [language]: name }]) => {
    // Each draft of a file is a puzzle of its own.
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { id, name: counts.get(name) > 1 ? `${name} (${counts.get(name)})` : name };
  });
  const builtIn = BUILT_IN.map(({ id, name, kind, kindName }) => ({
    id,
    name: name[language],
    kind,
    kindName: kindName[language],
  }));
  return [...builtIn, ...own];
}

/**
 * Opens the maze that was last open in a puzzle, in this visit or an earlier one, or else its sample.
 * A later choice overtakes this one. If the puzzle cannot be loaded, the page says so.
 * @param {string} id
 */
export async function choosePuzzle(id) {
  const choice = ++choices;
  const [entries] = await Promise.all([visited.has(id) ? [] : listOrGiveUp(), loadPuzzle(id)]);
  if (choice !== choices) return;
  forgetMessage();
  const saved = entries.find(([{ puzzle }]) => puzzle === id);
  if (saved && (await reopen(saved).catch(() => false))) return;
  if (choice === choices) send({ puzzle: id });
}

/**
 * Call once the last maze is back.
 * @param {boolean} embedded
 */
export async function setUpCatalogue(embedded) {
  watch(
    ({ puzzle }) => puzzle,
    (id) => visited.add(id),
  );
  if (embedded) return;
  // The library's mazes carry their puzzles.
  const saved = (await listOrGiveUp()).flat().filter(({ puzzleName }) => puzzleName);
  for (const { puzzle, puzzleName } of saved) if (puzzleName) ownPuzzles.set(puzzle, puzzleName);
  if (saved.length > 0) send();
}
