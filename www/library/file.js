// The whole library as one file. `docs/formats.md` defines it.

import { fingerprintOf, newKey, VERSION } from "../keeping/store.js";
import { inspectSave, tidyName } from "../pkg/applese_maze.js";

/** @import { Save } from "../keeping/store.js" */

const FORMAT = "applese-maze-library";
const FILE_VERSION = 1;
/** Chromium's longest string is little more than this. */
const MOST_MEGABYTES = 500;

/** Why a file is refused. */
export class Refusal extends Error {
  /**
   * @param {"notLibrary" | "newer" | "damaged" | "tooLarge"} reason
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

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  // A call takes only so many arguments.
  const STRIDE = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += STRIDE)
    text += String.fromCharCode(...bytes.subarray(at, at + STRIDE));
  return btoa(text);
}

/** @param {Save[]} saves */
export function libraryFile(saves) {
  const lines = saves.map(({ summary: { id, name, savedAt, answerHidden }, packed }, index) => {
    const maze = { name, id, savedAt, answerHidden: Boolean(answerHidden), packed: toBase64(packed) };
    return `${index ? "," : ""}\n${JSON.stringify(maze)}`;
  });
  const head = `{"format":"${FORMAT}","version":${FILE_VERSION},"mazes":[`;
  const file = new Blob([head, ...lines, "\n]}\n"], { type: "application/json" });
  checkSize(file);
  return file;
}

/**
 * @param {any} maze
 * @returns {Save | undefined}
 */
function saveFrom(maze) {
  const { name, id, savedAt, answerHidden, packed: text } = maze ?? {};
  const typed = [name, id, text].every((value) => typeof value === "string");
  if (!typed || !Number.isFinite(savedAt) || typeof answerHidden !== "boolean") return;
  let packed;
  try {
    packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    return;
  }
  const found = inspectSave(packed);
  if (!found) return;
  const [rows, columns, thumbnail] = found;
  const summary = {
    version: VERSION,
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
  if (library.version > FILE_VERSION) throw new Refusal("newer");
  if (library.version !== FILE_VERSION || !Array.isArray(library.mazes)) throw new Refusal("notLibrary");
  const saves = [];
  let rested = performance.now();
  for (const maze of library.mazes) {
    const save = saveFrom(maze);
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
