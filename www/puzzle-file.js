// A user's own puzzle file, coming into the page.

import { choosePuzzle } from "./catalogue.js";
import { t } from "./i18n.js";
import { tell, tellUnloaded } from "./messages.js";
import { MOST_PUZZLE_BYTES } from "./pkg/puzzles.js";
import { loadPuzzleFile } from "./puzzle-loader.js";
import { latest } from "./session.js";

/** Any two of these, so that a file with a mistake is still told from a maze with notes around it. */
const SIGNS = [/^[ \t]*version[ \t]*=/m, /^[ \t]*\[input\]/m, /^[ \t]*\[rules\]/m, /^[ \t]*\[tiles[\].]/m];

/** @param {string} text */
export function isPuzzleFile(text) {
  const start = text.slice(0, MOST_PUZZLE_BYTES);
  return SIGNS.filter((sign) => sign.test(start)).length >= 2;
}

/** @param {number} bytes */
export function refusesPuzzle(bytes) {
  const refused = bytes > MOST_PUZZLE_BYTES;
  if (refused) tell("problem", () => t("open.puzzleTooLarge", { most: MOST_PUZZLE_BYTES / 1024 }));
  return refused;
}

/**
 * Makes it the open puzzle, or else says why not.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it could be read.
 */
export async function openPuzzleFile(text) {
  // The text is what tells one puzzle from another, however it was saved.
  const { id, error } = await loadPuzzleFile(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"));
  if (id) await choosePuzzle(id);
  else if (error) tell("problem", () => t("open.badPuzzle", { error: error[latest().settings.language] }));
  else tellUnloaded();
  return id !== undefined;
}
