// Saving every change, and bringing the maze back on the next visit.
//
// A maze that was opened is saved under its fingerprint, and edits to it under a key that only this
// visit knows. So no tab ever writes over another's work, and none needs to read before it writes.

import { setSaving } from "../messages.js";
import { guarded, page, send, status, watch } from "../session.js";
import { list, packedMaze, put, remove, VERSION } from "./store.js";

/** @import { Summary } from "./store.js" */

/** Remembers which maze this tab had, through a reload. */
const TAB_KEY = "applese-maze.tab.v1";
/** A larger maze is saved once the edits pause, since packing it takes more than a frame. */
const MOST_CELLS_AT_ONCE = 1 << 20;
/** A packed maze begins with its size, its ends and its checksum. */
const HEADER_BYTES = 16;
const EXAMPLES_KEPT = 8;
/** Storage that hangs must not keep the page from starting. */
const PATIENCE = 3000;

/** The fingerprint of the maze as it was last saved. */
export let current = "";

/** @param {Summary} summary */
export async function reopen(summary) {
  const { revision } = status;
  const packed = (await packedMaze(summary)) ?? new Uint8Array();
  // Slow storage must not replace a maze that has come in meanwhile.
  if (status.revision !== revision) return;
  guarded(() => page.restore(packed, { stock: summary.ours, answerHidden: false }));
  send();
}

export async function restoreLastMaze() {
  const restore = async () => {
    const [summaries, own] = [await list(), sessionStorage.getItem(TAB_KEY)];
    const last = summaries.find(({ key }) => key === own) ?? summaries[0];
    if (last && status.revision === 0) await reopen(last);
  };
  const restored = restore().catch(() => setSaving("mazes", false));
  await Promise.race([restored, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}

/** @param {() => void} action */
function beforeLeaving(action) {
  addEventListener("pagehide", action);
  document.addEventListener("visibilitychange", action);
}

export function setUpAutosave() {
  const visit = crypto.getRandomValues(new Uint32Array(2)).join("-");
  let saved = { revision: 0, document: -1 };
  let timer = 0;

  const save = () => {
    const { revision, document, rows, columns, properties } = status;
    clearTimeout(timer);
    if (revision === saved.revision) return;
    // Revision 0 is the sample, which is edited without having been saved.
    const opened = document !== Math.max(saved.document, 0);
    saved = { revision, document };
    const packed = page.pack();
    if (!packed) return setSaving("mazes", false);
    current = Array.from(packed.subarray(0, HEADER_BYTES), (byte) => byte.toString(16).padStart(2, "0")).join(
      "",
    );
    const key = opened ? current : `${visit}-${document}`;
    const summary = {
      version: VERSION,
      key,
      fingerprint: current,
      savedAt: Date.now(),
      rows,
      columns,
      ours: properties.stock,
    };
    store({ ...summary, thumbnail: page.thumbnail() }, packed).then(
      () => setSaving("mazes", true),
      () => setSaving("mazes", false),
    );
  };

  watch(
    ({ revision, inStroke }) => !inStroke && revision,
    (settled) => {
      clearTimeout(timer);
      if (settled === false) return;
      if (status.rows * status.columns <= MOST_CELLS_AT_ONCE) save();
      else timer = window.setTimeout(() => guarded(save), 250);
    },
  );
  beforeLeaving(() => guarded(save));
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
  if (summary.ours) await remove((await list()).filter(({ ours }) => ours).slice(EXAMPLES_KEPT));
}
