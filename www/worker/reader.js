// The reader's calls. The text comes first, from a file or in parts.

import { betterPuzzles, ReadText, UnknownGrid } from "../pkg/extras.js";

/** More would take seconds to look through. */
const MOST_DRAWN_CHARACTERS = 1 << 22;

let text = "";
/** @type {ReadText} */
let read;

/** @param {string} part */
export function addText(part) {
  text += part;
}

/**
 * @param {Blob} file
 * @param {boolean} chinese
 * @returns {Promise<{ encoding: string } | "open.unreadable" | "open.undecodable">}
 */
export async function addFile(file, chinese) {
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return "open.unreadable";
  const decoded = (await import("../decode.js")).decode(new Uint8Array(bytes), chinese);
  if (!decoded) return "open.undecodable";
  text = decoded.text;
  return { encoding: decoded.encoding };
}

/**
 * @param {string} puzzle
 * @param {string | undefined} source Its file, if it is the user's own.
 * @param {number[]} values Empty for the puzzle's own.
 */
export function readText(puzzle, source, values) {
  read = new ReadText(text, puzzle, source, Uint32Array.from(values));
  return read.outcome();
}

export const nextBatch = () => read.nextBatch();

/**
 * The puzzles that read the text better, and the text itself if it is a grid in unknown symbols.
 * @param {string} puzzle
 * @param {string | undefined} source
 * @param {number | undefined} notes How many it was read with, if it was.
 * @param {boolean} hasWarning
 */
export function suggest(puzzle, source, notes, hasWarning) {
  const mayBeDrawn = notes === undefined && text.length <= MOST_DRAWN_CHARACTERS;
  const isDrawn = mayBeDrawn && UnknownGrid.find(text, puzzle, source);
  return { ids: betterPuzzles(text, notes, hasWarning), drawn: isDrawn ? text : undefined };
}
