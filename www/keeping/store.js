// Saved mazes in IndexedDB. `docs/formats.md` defines the records.

import { BUILT_IN } from "../pkg/puzzles.js";

/**
 * @typedef {object} Summary
 * @property {number} version
 * @property {string} puzzle Its id.
 * @property {Record<"en" | "zh", string> | undefined} [puzzleName] If it is the user's own.
 * @property {string} key New at every save.
 * @property {string} id Stays with the maze through its edits.
 * @property {string} name
 * @property {string} fingerprint Equal for equal mazes.
 * @property {number} savedAt
 * @property {number} rows
 * @property {number} columns
 * @property {boolean} ours Whether it is a stock maze: an example or a generated one, unchanged.
 * @property {boolean} [answerHidden]
 * @property {[width: number, rgba: ArrayLike<number>]} thumbnail
 *
 * @typedef {{ summary: Summary, packed: Uint8Array }} Save
 * @typedef {[Summary, ...Summary[]]} Entry Records with the same cells and name, newest first.
 * @typedef {{ summaries: IDBObjectStore, mazes: IDBObjectStore }} Stores
 */

const STORES = ["summaries", "mazes"];
/** A packed maze begins with its size and a checksum of it all. */
const HEADER_BYTES = 16;
/** The one puzzle of version 1. */
export const DEFAULT_PUZZLE = BUILT_IN[0].id;
/** In milliseconds. Storage that hangs must not hold the page up. */
export const PATIENCE = 3000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * A page that knows only version 1 leaves the mazes of other puzzles alone.
 * @param {string} puzzle
 */
export function versionFor(puzzle) {
  return puzzle === DEFAULT_PUZZLE ? 1 : 2;
}

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** @param {Uint8Array} packed */
export function fingerprintOf(packed) {
  return Array.from(packed.subarray(0, HEADER_BYTES), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("applese-maze", 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  const database = await result(request);
  // The user may clear the site's data, or a newer page may want to upgrade it.
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Does all of some work or none of it, with no other tab in between.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => T | Promise<T>} work May wait for nothing but the stores.
 */
async function transact(mode, work) {
  connection ??= connect();
  const transaction = (await connection).transaction(STORES, mode);
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const worked = (async () => {
    try {
      const value = await work({
        summaries: transaction.objectStore("summaries"),
        mazes: transaction.objectStore("mazes"),
      });
      // Without this a write would wait for the page to hear back, and be lost with a closing tab.
      transaction.commit();
      return value;
    } catch (error) {
      transaction.abort();
      throw error;
    }
  })();
  return (await Promise.all([worked, finished]))[0];
}

/**
 * @param {Stores} stores
 * @param {string[]} keys
 */
function erase({ summaries, mazes }, keys) {
  for (const store of [summaries, mazes]) for (const key of keys) store.delete(key);
}

/**
 * Empty, and so refused as damaged, if the record is missing or is not bytes.
 * @param {Stores} stores
 * @param {string} key
 */
async function bytesAt({ mazes }, key) {
  const packed = await result(mazes.get(key));
  return packed instanceof Uint8Array ? packed : new Uint8Array();
}

/**
 * @param {Stores} stores
 * @param {string} key
 * @param {Partial<Summary>} changes
 */
async function change({ summaries }, key, changes) {
  const summary = await result(summaries.get(key));
  if (summary) summaries.put({ ...summary, ...changes }, key);
}

/**
 * @param {Save[]} saves
 * @param {string[]} replaced The keys of records that are no longer wanted.
 */
export function write(saves, replaced = []) {
  return transact("readwrite", (stores) => {
    erase(stores, replaced);
    for (const { summary, packed } of saves) {
      stores.summaries.put(summary, summary.key);
      stores.mazes.put(packed, summary.key);
    }
  });
}

/**
 * Changes those of the records that are still there.
 * @param {string[]} keys
 * @param {Partial<Summary>} changes
 */
export function amend(keys, changes) {
  return transact("readwrite", (stores) => Promise.all(keys.map((key) => change(stores, key, changes))));
}

/**
 * Drops a record in favour of another, if that one still holds the same maze, and says whether it did.
 * @param {Save} spare
 * @param {string} key
 * @param {Partial<Summary>} changes To the record that stays.
 */
export function merge({ summary, packed }, key, changes) {
  return transact("readwrite", async (stores) => {
    if (indexedDB.cmp(await bytesAt(stores, key), packed) !== 0) return false;
    erase(stores, [summary.key]);
    await change(stores, key, changes);
    return true;
  });
}

/**
 * @param {Summary[]} summaries
 * @returns {Promise<Save[]>}
 */
export function read(summaries) {
  return transact("readonly", (stores) =>
    Promise.all(summaries.map(async (summary) => ({ summary, packed: await bytesAt(stores, summary.key) }))),
  );
}

/**
 * Newest first. Records of a newer version, and those too damaged to find their maze, are left alone.
 * @returns {Promise<Entry[]>}
 */
export async function list() {
  const records = await transact("readonly", ({ summaries }) => result(summaries.getAll()));
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  /** @type {Summary[]} */
  const summaries = records
    .filter((record) => [1, 2].includes(record?.version) && text(record.key))
    .map((record) => ({
      ...record,
      id: text(record.id) || record.key,
      name: text(record.name),
      puzzle: text(record.puzzle) || DEFAULT_PUZZLE,
      puzzleName: record.puzzleName && { en: text(record.puzzleName.en), zh: text(record.puzzleName.zh) },
      fingerprint: text(record.fingerprint) || record.key,
      savedAt: Number.isFinite(record.savedAt) ? record.savedAt : 0,
    }))
    .sort((a, b) => b.savedAt - a.savedAt);
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const summary of summaries) {
    const sameness = `${summary.fingerprint} ${summary.name}`;
    const entry = entries.get(sameness);
    if (entry) entry.push(summary);
    else entries.set(sameness, [summary]);
  }
  return [...entries.values()];
}

/**
 * The same, or nothing if storage fails or hangs.
 * @returns {Promise<Entry[]>}
 */
export function listOrGiveUp() {
  return Promise.race([list().catch(() => []), new Promise((resolve) => setTimeout(resolve, PATIENCE, []))]);
}

/** @param {Summary[]} summaries */
export function keysOf(summaries) {
  return summaries.map(({ key }) => key);
}
