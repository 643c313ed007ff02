// Bringing back this tab's maze after a reload, or the newest one on the next visit.

import { setSaving } from "../messages.js";
import { hidesOlderSaves } from "../preferences.js";
import { loadPuzzleOfSave } from "../puzzle-loader.js";
import { engine, latest, restore, send } from "../session.js";
import { MOST_CELLS_AT_ONCE, openSlot, reopen, resume, TAB_KEY } from "./autosave.js";
import { keysOf, list, PATIENCE } from "./store.js";
import { beforeLeaving } from "./tab.js";

/** The maze itself, in case another tab deletes its save or builds on it. */
const COPY_KEY = "applese-maze.copy.v1";

/** @param {boolean} lost Whether its save is damaged or out of reach, so that it needs a new one. */
async function restoreCopy(lost) {
  try {
    const { bytes, properties, name = "", id } = JSON.parse(sessionStorage.getItem(COPY_KEY) ?? "");
    const packed = Uint8Array.from(bytes);
    await loadPuzzleOfSave(packed);
    if (latest().revision > 0 || typeof name !== "string") return false;
    if (lost || typeof id !== "string") return restore(packed, properties, name);
    return resume({ packed, properties, name }, { id, keys: [] });
  } catch {
    return false;
  }
}

function keepCopy() {
  const [{ rows, columns, properties, name }, slot] = [latest(), openSlot()];
  const packed = slot && rows * columns <= MOST_CELLS_AT_ONCE && engine().pack();
  try {
    sessionStorage.removeItem(COPY_KEY);
    // Without an id it is saved anew, should its record turn out to be missing.
    const copy = packed && { bytes: [...packed], properties, name, id: slot.writing ? undefined : slot.id };
    if (copy) sessionStorage.setItem(COPY_KEY, JSON.stringify(copy));
  } catch {
    // The save is still there.
  }
}

export async function restoreLastMaze() {
  const restoreLast = async () => {
    const [entries, ownKey] = [await list(), sessionStorage.getItem(TAB_KEY) ?? ""];
    const own = entries.find((entry) => keysOf(entry).includes(ownKey));
    if (latest().revision > 0 || (own && (await reopen(own))) || (await restoreCopy(!!own)) || own) return;
    if (entries[0]) await reopen(entries[0]);
    else send({ hideAnswer: hidesOlderSaves() });
  };
  const restored = restoreLast().catch(() => {
    setSaving("mazes", false);
    return restoreCopy(true);
  });
  await Promise.race([restored, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  beforeLeaving(keepCopy);
}
