// Saved code in localStorage, which a closing tab cannot cut short. `docs/formats.md` defines the records.
//
// As with mazes, each save is a record under a new key, and replaces the one that it was built on.
// So when two tabs edit the same code, both results stay.

import { newKey } from "../keeping/store.js";
import { isLanguage } from "./languages.js";

/** @typedef {{ text: string, language: import("./languages.js").SourceLanguage }} Code */
/** @typedef {Code & { key: string, savedAt: number }} Saved */

const KEPT = 10;

/** @param {string} puzzle */
const prefixOf = (puzzle) => `applese-maze.code.v1 ${puzzle} `;

/**
 * @param {string} key
 * @returns {Saved[]} Empty if it is damaged.
 */
function read(key) {
  try {
    const { text, language, savedAt } = JSON.parse(localStorage.getItem(key) ?? "");
    const isSound = typeof text === "string" && isLanguage(language) && Number.isFinite(savedAt);
    return isSound ? [{ key, text, language, savedAt }] : [];
  } catch {
    return [];
  }
}

/**
 * Newest first.
 * @param {string} puzzle
 */
export function listSaved(puzzle) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(puzzle)));
    return keys.flatMap(read).sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/**
 * What this tab last had, or else the newest.
 * @param {string} puzzle
 */
export function lastSaved(puzzle) {
  try {
    const [saved, own] = [listSaved(puzzle), sessionStorage.getItem(prefixOf(puzzle))];
    return saved.find(({ key }) => key === own) ?? saved[0];
  } catch {
    return undefined;
  }
}

/**
 * @param {string} puzzle
 * @param {Code} code
 * @param {string | undefined} replaced The key of the record that it was built on.
 * @returns {string | undefined} Its key, or nothing if storage is full or turned off.
 */
export function save(puzzle, { text, language }, replaced) {
  const [key, older] = [prefixOf(puzzle) + newKey(), listSaved(puzzle)];
  try {
    localStorage.setItem(key, JSON.stringify({ text, language, savedAt: Date.now() }));
    const kept = older.filter((it) => it.key !== replaced && it.text !== text && it.text.trim());
    for (const it of older) if (!kept.slice(0, KEPT - 1).includes(it)) localStorage.removeItem(it.key);
    sessionStorage.setItem(prefixOf(puzzle), key);
    return key;
  } catch {
    return undefined;
  }
}
