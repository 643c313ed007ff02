// The last recipe of each puzzle, as the values of its form.

const KEY = "applese-maze.recipe.v1";

/** @typedef {Record<string, unknown>} Remembered */

/**
 * What was typed in this visit, generated or not.
 * @type {Map<string, Remembered>}
 */
const drafts = new Map();

const keyOf = (/** @type {string} */ puzzle) => (puzzle === "applese" ? KEY : `${KEY}.${puzzle}`);

/**
 * @param {string} puzzle
 * @returns {Remembered}
 */
export function recall(puzzle) {
  try {
    return drafts.get(puzzle) ?? Object(JSON.parse(localStorage.getItem(keyOf(puzzle)) ?? "null"));
  } catch {
    return {};
  }
}

/**
 * @param {string} puzzle
 * @param {Remembered} recipe
 */
export function note(puzzle, recipe) {
  drafts.set(puzzle, recipe);
}

/**
 * @param {string} puzzle
 * @param {Remembered} recipe
 */
export function store(puzzle, recipe) {
  try {
    localStorage.setItem(keyOf(puzzle), JSON.stringify(recipe));
  } catch {
    // The page says elsewhere that nothing is being saved.
  }
}
