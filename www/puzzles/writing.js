// What the examples, lessons and solutions of every kind are written with. Each kind's folder has
// `examples.js`, `lessons.js` and `solutions.js`, which list them by the puzzle's id.

/** @typedef {Record<import("../pkg/applese_maze.js").Language, string>} Words */

/**
 * @typedef {object} Example
 * @property {string} name
 * @property {string} [maze] The judge's text. By default, the sample.
 * @property {Words} title
 * @property {Words} note
 */

/**
 * By default, the answer is the state that the search takes next.
 * @typedef {object} Question
 * @property {number} step
 * @property {number} [search] In Compare, 1 for the second.
 * @property {boolean} [earliest] The answer is any state in the queue with the least time.
 * @property {[row: number, column: number]} [cell] The answer is this cell, counted from 0.
 */

/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string} maze Exactly as the page writes it.
 * @property {Partial<import("../pkg/applese_maze.js").Settings>} view
 * @property {Question} question
 * @property {Words} title
 * @property {Words} text
 * @property {Words} asks
 * @property {Words} hint Follows a wrong answer.
 * @property {Words} reason Follows the right one.
 */

/** @typedef {{ intro: Words, sources: Record<string, string>, wrong?: Record<string, string> }} Solutions */

/**
 * @param {string} picture Rows, with any white space between.
 * @param {Record<string, string>} spelling Symbols to replace, so that judges can share a picture.
 */
export function rowsOf(picture, spelling = {}) {
  return picture
    .replace(/\S/g, (symbol) => spelling[symbol] ?? symbol)
    .trim()
    .split(/\s+/);
}

/**
 * Rows under a line with their size and any parameters.
 * @param {string[]} rows
 * @param {number[]} values
 */
export function headed(rows, ...values) {
  return [[rows.length, rows[0]?.length, ...values].join(" "), ...rows].join("\n");
}

/**
 * Rows of digits as LeetCode writes them.
 * @param {string[]} rows
 */
export function digitGrid(rows) {
  return `grid = ${JSON.stringify(rows.map((row) => [...row].map(Number)))}`;
}
