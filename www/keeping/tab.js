// What this tab had beside its maze, kept through a reload: a walk, a lesson, unfinished text.

import { engine, guarded, latest } from "../session.js";
import { fingerprintOf } from "./store.js";

const KEY = "applese-maze.work.v1";

/** @type {Map<string, { save: () => unknown, restore: (kept: any) => void }>} */
const keepers = new Map();
/**
 * What was kept before the reload.
 * @type {Record<string, unknown> | undefined}
 */
let before;
let known = { revision: -1, fingerprint: "" };

/**
 * Equal for equal mazes.
 * @param {Uint8Array} [packed] The open maze, if it is at hand.
 */
export function fingerprint(packed = undefined) {
  const { revision } = latest();
  if (known.revision !== revision)
    known = { revision, fingerprint: fingerprintOf(packed ?? engine().pack() ?? new Uint8Array()) };
  return known.fingerprint;
}

/** @param {() => void} action Also called when the tab is hidden, since a phone may then end it unannounced. */
export function beforeLeaving(action) {
  addEventListener("pagehide", () => guarded(action));
  document.addEventListener("visibilitychange", () => guarded(action));
}

/**
 * @template Kept
 * @param {string} name
 * @param {() => Kept | undefined} save
 * @param {(kept: Kept) => void} restore Called only if the same maze is open after the reload.
 */
export function keepInTab(name, save, restore) {
  keepers.set(name, { save, restore });
  // A feature that loads on demand comes after the others.
  if (before) bringBack(name);
}

/** @param {string} name */
function bringBack(name) {
  try {
    before ??= JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (before && name in before && before.fingerprint === fingerprint())
      keepers.get(name)?.restore(before[name]);
  } catch {
    // A damaged value costs only itself.
  }
}

/** Call once the maze is open. */
export function setUpTab() {
  for (const name of keepers.keys()) bringBack(name);
  beforeLeaving(() => {
    const kept = Object.fromEntries([...keepers].map(([name, { save }]) => [name, save()]));
    const text = JSON.stringify({ ...kept, fingerprint: fingerprint() });
    try {
      sessionStorage.setItem(KEY, text);
    } catch {
      // The page already says that storage is full or turned off.
    }
  });
}
