// Saving every change, and bringing the maze back on the next visit.
//
// A maze that was opened is saved under its fingerprint, and edits to it under a key that only this
// visit knows. So no tab ever writes over another's work, and none needs to read before it writes.

import { setSaving } from "../messages.js";
import { hidesOlderSaves } from "../preferences.js";
import { engine, guarded, latest, restore, send, watch } from "../session.js";
import { list, packedMaze, put, remove, VERSION } from "./store.js";
import { beforeLeaving, fingerprint } from "./tab.js";

/** @import { Summary } from "./store.js" */

/** Remembers which maze this tab had, through a reload. */
const TAB_KEY = "applese-maze.tab.v1";
/** The maze itself, in case another tab deletes its save. */
const COPY_KEY = "applese-maze.copy.v1";
/** A larger maze is saved once the edits pause, since packing it takes more than a frame. */
const MOST_CELLS_AT_ONCE = 1 << 20;
const EXAMPLES_KEPT = 8;
/** Storage that hangs must not keep the page from starting. */
const PATIENCE = 3000;

let lastKey = "";

/** The key under which the open maze was last saved. Empty for the sample that the page opens on. */
export function savedKey() {
  return lastKey;
}

/**
 * Opens the first of some saves that is sound, or says that they are damaged.
 * @param {Summary[]} copies
 * @returns {Promise<boolean>} Whether one was opened.
 */
export async function reopen(copies) {
  const { revision } = latest();
  for (const summary of copies) {
    const packed = await packedMaze(summary);
    // Slow storage must not replace a maze that has come in meanwhile.
    if (latest().revision !== revision) break;
    const answerHidden = Boolean(summary.answerHidden ?? hidesOlderSaves());
    if (restore(packed, { stock: summary.ours === true, answerHidden })) return true;
  }
  return false;
}

function restoreCopy() {
  try {
    const { bytes, properties } = JSON.parse(sessionStorage.getItem(COPY_KEY) ?? "");
    return latest().revision === 0 && restore(Uint8Array.from(bytes), properties);
  } catch {
    return false;
  }
}

function keepCopy() {
  const { rows, columns, properties } = latest();
  const packed = lastKey && rows * columns <= MOST_CELLS_AT_ONCE && engine().pack();
  try {
    sessionStorage.removeItem(COPY_KEY);
    if (packed) sessionStorage.setItem(COPY_KEY, JSON.stringify({ bytes: [...packed], properties }));
  } catch {
    // The save is still there.
  }
}

export async function restoreLastMaze() {
  const restoreLast = async () => {
    const [summaries, ownKey] = [await list(), sessionStorage.getItem(TAB_KEY)];
    const own = summaries.filter(({ key }) => key === ownKey);
    if (latest().revision > 0 || (await reopen(own)) || restoreCopy() || own.length > 0) return;
    if (summaries.length === 0) send({ hideAnswer: hidesOlderSaves() });
    await reopen(summaries.filter((summary) => summary.fingerprint === summaries[0]?.fingerprint));
  };
  const restored = restoreLast().catch(() => {
    setSaving("mazes", false);
    restoreCopy();
  });
  await Promise.race([restored, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}

export function setUpAutosave() {
  const visit = crypto.getRandomValues(new Uint32Array(2)).join("-");
  // The sample is not saved until something about it changes.
  let saved = latest().revision === 0 && !latest().properties.answerHidden ? "0 false" : "";
  let [timer, askedToPersist] = [0, false];

  const save = () => {
    const { revision, document, edited, rows, columns, properties, canUndo } = latest();
    const { stock, answerHidden } = properties;
    clearTimeout(timer);
    if (saved === `${revision} ${answerHidden}`) return;
    saved = `${revision} ${answerHidden}`;
    const packed = engine().pack();
    if (!packed) return setSaving("mazes", false);
    lastKey = edited ? `${visit}-${document}` : fingerprint(packed);
    const summary = {
      version: VERSION,
      key: lastKey,
      fingerprint: fingerprint(packed),
      savedAt: Date.now(),
      rows,
      columns,
      ours: stock,
      answerHidden,
      thumbnail: engine().thumbnail(),
    };
    store(summary, packed).then(
      () => setSaving("mazes", true),
      () => setSaving("mazes", false),
    );
    // Firefox asks the user about this, so it waits until there is work of their own.
    if (stock || !canUndo || askedToPersist) return;
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  };
  const saveLate = () => {
    guarded(save);
    // For those who watch `savedKey`.
    send();
  };

  watch(
    ({ revision, properties, inStroke }) => !inStroke && [revision, properties],
    (settled) => {
      clearTimeout(timer);
      if (!settled) return;
      if (latest().rows * latest().columns <= MOST_CELLS_AT_ONCE) save();
      else timer = window.setTimeout(saveLate, 250);
    },
  );
  beforeLeaving(save);
  beforeLeaving(keepCopy);
}

/**
 * @param {Summary} summary
 * @param {Uint8Array} packed
 */
async function store(summary, packed) {
  const written = put(summary, packed);
  try {
    sessionStorage.setItem(TAB_KEY, summary.key);
  } finally {
    await written;
  }
  // The user's own mazes stay until the user deletes them.
  if (summary.ours) await remove((await list()).filter(({ ours }) => ours === true).slice(EXAMPLES_KEPT));
}
