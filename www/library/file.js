// The whole library as one file. `docs/formats.md` defines it.

import { fromBase64, toBase64 } from "../base64.js";
import { fingerprintOf, newKey, versionFor } from "../keeping/store.js";
import { inspectSave, missingPuzzle, tidyName } from "../pkg/applese_maze.js";
import { loadPuzzleOfSave, ownPuzzles } from "../puzzle-loader.js";

/** @import { Save } from "../keeping/store.js" */

const FORMAT = "applese-maze-library";
const NEWEST = 2;
/** Chromium's longest string is little more than this. */
const MOST_MEGABYTES = 500;

/** Why a file is refused. */
export class Refusal extends Error {
  /**
   * @param {"notLibrary" | "newer" | "damaged" | "tooLarge" | "noPuzzle"} reason
   * @param {Record<string, string | number>} [values]
   */
  constructor(reason, values = {}) {
    super(reason);
    this.reason = reason;
    this.values = values;
  }
}

/** @param {Blob} file */
function checkSize(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Refusal("tooLarge", { limit: MOST_MEGABYTES });
}

/**
 * What `inspectSave` tells of a save, once its puzzle is loaded. Nothing if it is damaged.
 * @param {Uint8Array} packed
 */
export async function inspect(packed) {
  await loadPuzzleOfSave(packed);
  if (missingPuzzle(packed)) throw new Refusal("noPuzzle");
  return inspectSave(packed);
}

/** @param {Save[]} saves */
export function libraryFile(saves) {
  const lines = saves.map(({ summary: { id, name, savedAt, answerHidden }, packed }, index) => {
    const maze = { name, id, savedAt, answerHidden: Boolean(answerHidden), packed: toBase64(packed) };
    return `${index ? "," : ""}\n${JSON.stringify(maze)}`;
  });
  const version = saves.reduce((newest, { summary }) => Math.max(newest, summary.version), 1);
  const head = `{"format":"${FORMAT}","version":${version},"mazes":[`;
  const file = new Blob([head, ...lines, "\n]}\n"], { type: "application/json" });
  checkSize(file);
  return file;
}

/**
 * @param {any} maze
 * @returns {Promise<Save | undefined>}
 */
async function saveFrom(maze) {
  const { name, id, savedAt, answerHidden, packed: text } = maze ?? {};
  const typed = [name, id, text].every((value) => typeof value === "string");
  if (!typed || !Number.isFinite(savedAt) || typeof answerHidden !== "boolean") return;
  let packed;
  try {
    packed = fromBase64(text);
  } catch {
    return;
  }
  const found = await inspect(packed);
  if (!found) return;
  const [rows, columns, thumbnail, puzzle] = found;
  const summary = {
    version: versionFor(puzzle),
    puzzle,
    puzzleName: ownPuzzles.get(puzzle),
    key: newKey(),
    id,
    name: tidyName(name),
    fingerprint: fingerprintOf(packed),
    // Another computer's clock must not keep a maze on top for ever.
    savedAt: Math.min(savedAt, Date.now()),
    rows,
    columns,
    ours: false,
    answerHidden,
    thumbnail,
  };
  return { summary, packed };
}

/**
 * Every maze in a file, or a `Refusal` if there is anything wrong with it.
 * @param {Blob} file
 */
export async function savesIn(file) {
  checkSize(file);
  const library = await file
    .arrayBuffer()
    .then((bytes) => JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)))
    .catch(() => undefined);
  if (library?.format !== FORMAT) throw new Refusal("notLibrary");
  if (library.version > NEWEST) throw new Refusal("newer");
  if (![1, NEWEST].includes(library.version) || !Array.isArray(library.mazes))
    throw new Refusal("notLibrary");
  const saves = [];
  let rested = performance.now();
  for (const maze of library.mazes) {
    const save = await saveFrom(maze);
    if (!save) throw new Refusal("damaged", { number: saves.length + 1 });
    saves.push(save);
    if (performance.now() - rested < 30) continue;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }
  return saves;
}

/**
 * Leaves out the mazes that are there already, even if they have been renamed since.
 * @param {Save[]} saves
 * @param {Save[]} present
 */
export function newAmong(saves, present) {
  const marks = (/** @type {Save} */ { summary: { fingerprint, name, id } }) => [
    `${fingerprint} name ${name}`,
    `${fingerprint} id ${id}`,
  ];
  const known = new Set(present.flatMap(marks));
  return saves.filter((save) => {
    const isNew = !marks(save).some((mark) => known.has(mark));
    for (const mark of marks(save)) known.add(mark);
    return isNew;
  });
}
