// Getting a puzzle into the page's module, which starts with only the default one.
//
// A puzzle that cannot be loaded is no error here. Rust reports it when a maze of that puzzle is opened.

import { fromBase64 } from "./base64.js";
import { loadExtras } from "./extras.js";
import { installPuzzle, linkedSave, missingPuzzle } from "./pkg/applese_maze.js";
import { BUILT_IN } from "./pkg/puzzles.js";

/** @typedef {Record<import("./pkg/applese_maze.js").Language, string>} Words */

/** A version 2 maze always begins so. */
const LINKED_MAZE = /[&;]maze=(AAAC[\w-]*)/;

/**
 * The names of the user's own puzzles, by id.
 * @type {Map<string, Words>}
 */
export const ownPuzzles = new Map();

/**
 * The texts of those that are loaded, by id.
 * @type {Map<string, string>}
 */
export const ownFiles = new Map();

/**
 * Says whether it is a built-in puzzle that can now be opened.
 * @param {string} id
 */
export async function loadPuzzle(id) {
  const listed = BUILT_IN.find((puzzle) => puzzle.id === id);
  if (!listed?.load) return listed !== undefined;
  const file = await listed.load().catch(() => undefined);
  if (file) installPuzzle(fromBase64(file.base64));
  return file !== undefined;
}

/**
 * Reads and checks a puzzle file.
 * @param {string} text
 * @returns {Promise<{ id?: string, error?: Words }>} Neither if the reader cannot be fetched.
 */
export async function loadPuzzleFile(text) {
  const read = (await loadExtras().catch(() => undefined))?.readPuzzle(text);
  if (!read || !("id" in read)) return { error: read };
  installPuzzle(Uint8Array.from(read.bytes));
  ownPuzzles.set(read.id, read.name);
  ownFiles.set(read.id, text);
  return { id: read.id };
}

/**
 * @param {Uint8Array} packed
 * @returns {Promise<unknown> | undefined} Nothing if there is nothing to wait for.
 */
export function loadPuzzleOfSave(packed) {
  const [isFile, text] = missingPuzzle(packed) ?? [];
  if (text !== undefined) return isFile ? loadPuzzleFile(text) : loadPuzzle(text);
}

/**
 * The same, for any text that may have a link in it.
 * @param {string} text
 */
export function loadPuzzleOfLink(text) {
  const maze = LINKED_MAZE.exec(text)?.[1];
  if (maze) return loadPuzzleOfSave(linkedSave(maze));
}
