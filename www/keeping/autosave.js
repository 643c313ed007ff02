// Saving every change to the open maze, as one entry of the library.
//
// Each save is a record under a new key, which replaces the record that it was built on. When two tabs
// build on the same one, both results stay. So no tab writes over another's work, and none has to read
// before it writes, which a closing tab has no time for.

import { setSaving } from "../messages.js";
import { hidesOlderSaves } from "../preferences.js";
import { loadPuzzleOfSave, ownPuzzles } from "../puzzle-loader.js";
import { engine, guarded, latest, restore, send, watch } from "../session.js";
import { amend, keysOf, list, merge, newKey, read, versionFor, write } from "./store.js";
import { beforeLeaving, fingerprint } from "./tab.js";

/** @import { Properties } from "../pkg/applese_maze.js" */
/** @import { Entry, Save, Summary } from "./store.js" */

/**
 * Where a maze of this visit is saved.
 * @typedef {object} Slot
 * @property {string} id
 * @property {string[]} keys The record that holds it, and then any others that its next save replaces.
 * @property {ReturnType<typeof contents>} [held] What that record holds, unless writing it failed.
 * @property {boolean} [writing] Whether that record has yet to be confirmed.
 * @property {boolean} [borrowed] The record is of another maze with the same cells, and must not be replaced.
 * @property {Save} [arrival] The maze as it came in, until it has been looked for in the library.
 */

/** Remembers which maze this tab had, through a reload. */
export const TAB_KEY = "applese-maze.tab.v1";
/** A larger maze is saved once the edits pause, since packing it takes more than a frame. */
export const MOST_CELLS_AT_ONCE = 1 << 20;
/** Of each puzzle, so that a look at the others costs no maze. */
const EXAMPLES_KEPT = 8;

/**
 * By the number of the maze, since Undo can return to any.
 * @type {Map<number, Slot>}
 */
const slots = new Map();
/** The numbers of the mazes that came by a link. */
const linked = new Set();
/** The keys that unfinished writes delete. Asking again at each edit would bury slow storage. */
const going = new Set();
/** @type {BroadcastChannel | undefined} */
let otherTabs;
let [seen, restoring, askedToPersist] = ["", false, false];
let tidied = Promise.resolve();

const version = () => JSON.stringify([latest().revision, latest().name, latest().properties]);

/** @param {Uint8Array} [packed] */
function contents(packed = undefined) {
  const { name, properties } = latest();
  const { stock: ours, answerHidden } = properties;
  return { fingerprint: fingerprint(packed), name, ours, answerHidden };
}

/** @returns {Readonly<Slot> | undefined} None for the sample that the page opens on. */
export function openSlot() {
  return slots.get(latest().document);
}

/**
 * The entry with this id: this tab's own, if two tabs have made two of it.
 * @param {string} id
 */
export async function findEntry(id) {
  const entries = await list().catch(() => []);
  const key = [...slots.values()].findLast((slot) => slot.id === id)?.keys[0];
  const having = (/** @type {(summary: Summary) => boolean} */ test) =>
    entries.find((entry) => entry.some(test));
  return having((summary) => summary.key === key) ?? having((summary) => summary.id === id);
}

/** A link to a maze of the library opens that very maze. */
export function noteLink() {
  linked.add(latest().document);
}

/** Waits until the library holds the open maze. */
export function settle() {
  guarded(save);
  return tidied;
}

/** @param {string[]} keys */
function ownerOf(keys) {
  return [...slots.values()].find((slot) => !slot.borrowed && keys.includes(slot.keys[0] ?? ""));
}

function rememberInTab() {
  try {
    sessionStorage.setItem(TAB_KEY, openSlot()?.keys[0] ?? "");
  } catch {
    // A reload opens the newest maze instead.
  }
}

/**
 * Opens a maze that is saved, or was. Says whether it was sound.
 * @param {{ packed: Uint8Array, properties: Properties, name: string }} maze
 * @param {{ id: string, keys: string[] }} place
 */
export function resume({ packed, properties, name }, place) {
  restoring = true;
  const sound = restore(packed, properties, name);
  restoring = false;
  if (!sound) return false;
  slots.set(latest().document, Object.assign(ownerOf(place.keys) ?? {}, place, { held: contents(packed) }));
  seen = version();
  markOpened();
  // For those who watch `openSlot`.
  send();
  return true;
}

function markOpened() {
  rememberInTab();
  amend(openSlot()?.keys.slice(0, 1) ?? [], { savedAt: Date.now() }).catch(() => {});
}

/**
 * Opens the first record of an entry that is sound, or says that it is damaged.
 * @param {Summary[]} entry
 * @returns {Promise<boolean>} Whether one was opened.
 */
export async function reopen(entry) {
  const { revision } = latest();
  const saves = await read(entry);
  for (const { packed } of saves) await loadPuzzleOfSave(packed);
  // Slow storage must not replace a maze that has come in meanwhile.
  if (latest().revision !== revision) return false;
  return saves.some(({ summary: { id, key, name, answerHidden = hidesOlderSaves() }, packed }) => {
    const properties = { stock: isStock(entry), answerHidden: Boolean(answerHidden) };
    return resume({ packed, properties, name }, { id, keys: [...new Set([key, ...keysOf(entry)])] });
  });
}

/** @param {Summary[]} entry */
export function isStock(entry) {
  return entry.every(({ ours }) => ours === true);
}

/**
 * Renames an entry, here and in any tab that has it open.
 * @param {Entry} entry
 * @param {string} name
 */
export async function rename(entry, name) {
  const keys = keysOf(entry);
  await amend(keys, { name, ours: false });
  otherTabs?.postMessage({ keys, name });
  renamed({ keys, name });
}

/** @param {{ keys: string[], name: string }} news */
function renamed({ keys, name }) {
  Object.assign(ownerOf(keys)?.held ?? {}, { name, ours: false });
  followName();
}

/** The open maze's entry may have been renamed while another maze or tab was in view. */
function followName() {
  const { name = latest().name } = openSlot()?.held ?? {};
  if (name !== latest().name) send({ rename: name });
}

function save() {
  if (restoring || seen === version()) return;
  seen = version();
  const packed = engine().pack();
  if (!packed) return setSaving("mazes", false);
  const { document, puzzle, rows, columns, canUndo } = latest();
  const [held, old] = [contents(packed), slots.get(document)];
  if (JSON.stringify(held) === JSON.stringify(old?.held)) return markOpened();

  const key = newKey();
  /** @type {Slot} */
  const slot = old && !old.borrowed ? old : { id: key, keys: [] };
  const [replaced, thumbnail] = [slot.keys.filter((kept) => !going.has(kept)), engine().thumbnail()];
  const summary = {
    version: versionFor(puzzle),
    puzzle,
    puzzleName: ownPuzzles.get(puzzle),
    key,
    id: slot.id,
    savedAt: Date.now(),
    rows,
    columns,
    thumbnail,
    ...held,
  };
  const record = { summary, packed };
  // Its name may come a moment after a maze does.
  const arriving = !old || old.arrival?.summary.fingerprint === held.fingerprint;
  Object.assign(slot, {
    keys: [key, ...slot.keys],
    held,
    writing: true,
    arrival: arriving ? record : undefined,
  });
  slots.set(document, slot);
  rememberInTab();
  for (const each of replaced) going.add(each);
  const written = write([record], replaced)
    .finally(() => {
      for (const each of replaced) going.delete(each);
    })
    .then(
      () => {
        slot.keys = slot.keys.filter((kept) => !replaced.includes(kept));
        if (slot.keys[0] === key) slot.writing = false;
        setSaving("mazes", true);
      },
      () => {
        slot.held = undefined;
        setSaving("mazes", false);
      },
    );
  tidied = Promise.all([tidied, written])
    .then(() => (slot.arrival === record ? tidy(document, slot, record) : undefined))
    .catch(() => {});
  // Firefox asks the user about this, so it waits until there is work of their own.
  if (held.ours || !canUndo || askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * After a maze has come in: makes it one entry with its twin in the library, and drops old stock mazes.
 * @param {number} document
 * @param {Slot} slot
 * @param {Save} arrival
 */
async function tidy(document, slot, arrival) {
  const { key, puzzle, name, ours, fingerprint, answerHidden, savedAt } = arrival.summary;
  const entries = await list();
  if (slot.arrival !== arrival) return;
  slot.arrival = undefined;
  const twins = entries.flat().filter((other) => other.fingerprint === fingerprint && other.key !== key);
  const twin =
    twins.find((other) => other.name === name) ??
    twins.find((other) => other.ours === true || (!ours && !(name && other.name)));
  const stock = entries.filter((entry) => isStock(entry) && entry[0].puzzle === puzzle);
  if (!twin) return write([], keysOf(stock.slice(EXAMPLES_KEPT).flat()));

  // Bare text or an example may equal the user's maze by chance, and editing it must leave that one be.
  const borrowed = twin.ours !== true && !linked.has(document) && (ours || !name);
  const held = { fingerprint, name: name || (borrowed ? "" : twin.name), ours, answerHidden: !!answerHidden };
  const merged = await merge(arrival, twin.key, { savedAt, ...(!borrowed && held) });
  if (!merged || slot.keys[0] !== key) return;
  const keys = keysOf([twin, ...twins.filter((other) => other !== twin && other.name === twin.name)]);
  const owner = (!borrowed && ownerOf(keys)) || {};
  slots.set(document, Object.assign(owner, { id: twin.id, keys, held, borrowed }));
  rememberInTab();
  if (document === latest().document) followName();
  send();
}

export function setUpAutosave() {
  // The sample is not saved until something about it changes.
  if (latest().revision === 0 && !latest().properties.answerHidden) seen = version();
  let timer = 0;
  const saveLate = () => {
    guarded(save);
    // For those who watch `openSlot`.
    send();
  };
  otherTabs = new BroadcastChannel("applese-maze.names");
  otherTabs.onmessage = ({ data }) => renamed(data);
  watch(
    ({ document }) => document,
    () => restoring || followName(),
  );
  watch(
    ({ inStroke }) => !inStroke && version(),
    (settled) => {
      clearTimeout(timer);
      if (!settled) return;
      if (latest().rows * latest().columns <= MOST_CELLS_AT_ONCE) save();
      else timer = window.setTimeout(saveLate, 250);
    },
  );
  beforeLeaving(save);
}
