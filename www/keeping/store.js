// Saved mazes in IndexedDB. `docs/formats.md` defines the records.

/**
 * @typedef {object} Summary
 * @property {number} version
 * @property {string} key
 * @property {string} fingerprint Equal for equal mazes.
 * @property {number} savedAt
 * @property {number} rows
 * @property {number} columns
 * @property {boolean} ours Whether it is a stock maze: an example or a generated one, unchanged.
 * @property {boolean} [answerHidden]
 * @property {[width: number, rgba: ArrayLike<number>]} thumbnail
 */

export const VERSION = 1;
const STORES = ["summaries", "mazes"];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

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

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  connection ??= connect();
  const transaction = (await connection).transaction(STORES, mode);
  return {
    transaction,
    summaries: transaction.objectStore("summaries"),
    mazes: transaction.objectStore("mazes"),
  };
}

/** @param {(stores: { summaries: IDBObjectStore, mazes: IDBObjectStore }) => void} change */
async function write(change) {
  const { transaction, ...stores } = await begin("readwrite");
  change(stores);
  // Without this the write would wait for the page to hear back, and be lost with a closing tab.
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @param {Summary} summary
 * @param {Uint8Array} packed
 */
export function put(summary, packed) {
  return write(({ summaries, mazes }) => {
    summaries.put(summary, summary.key);
    mazes.put(packed, summary.key);
  });
}

/** @param {Summary[]} unwanted */
export function remove(unwanted) {
  return write((stores) => {
    for (const store of Object.values(stores)) for (const { key } of unwanted) store.delete(key);
  });
}

/** Newest first. Those of a newer version, and those too damaged to find their maze, are left alone. */
export async function list() {
  /** @type {Summary[]} */
  const summaries = await result((await begin("readonly")).summaries.getAll());
  return summaries
    .filter((summary) => summary?.version === VERSION && typeof summary.key === "string")
    .sort((a, b) => (Number(b.savedAt) || 0) - (Number(a.savedAt) || 0));
}

/**
 * Empty, and so refused as damaged, if the record is missing or is not bytes.
 * @param {Summary} summary
 */
export async function packedMaze({ key }) {
  const packed = await result((await begin("readonly")).mazes.get(key));
  return packed instanceof Uint8Array ? packed : new Uint8Array();
}
