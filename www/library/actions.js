// What can be done with entries of the library.

import { download } from "../download.js";
import { t } from "../i18n.js";
import { isStock } from "../keeping/autosave.js";
import { list, newKey, read, write } from "../keeping/store.js";
import { hidesOlderSaves } from "../preferences.js";
import { inspect, libraryFile, newAmong, savesIn } from "./file.js";

/** @import { Entry } from "../keeping/store.js" */

/** Leaves room in a name for "copy 999". */
const MOST_COPIED = 70;

/**
 * A record of each entry, in the same order, but for the entries that are damaged.
 * @param {Entry[]} entries
 */
async function soundSaves(entries) {
  const saves = new Map((await read(entries.flat())).map((save) => [save.summary, save]));
  const sound = [];
  for (const entry of entries) {
    for (const save of entry.map((summary) => saves.get(summary))) {
      if (!save || !(await inspect(save.packed))) continue;
      sound.push(save);
      break;
    }
  }
  return sound;
}

/**
 * @param {Entry} entry
 * @param {Entry[]} entries All of them.
 * @returns {Promise<string | undefined>} The copy's name, unless the maze is damaged.
 */
export async function duplicate(entry, entries) {
  const [save] = await soundSaves([entry]);
  if (!save) return;
  const taken = new Set(entries.map(([{ name }]) => name));
  const original = [...(save.summary.name || t("name.none"))].slice(0, MOST_COPIED).join("").trim();
  const first = t("library.copy", { name: original });
  let name = first;
  for (let number = 2; taken.has(name); number++) name = `${first} ${number}`;
  const key = newKey();
  await write([
    { ...save, summary: { ...save.summary, key, id: key, name, ours: false, savedAt: Date.now() } },
  ]);
  return name;
}

/**
 * @param {Entry[]} entries
 * @returns {Promise<() => Promise<void>>} Puts them back.
 */
export async function remove(entries) {
  // Another tab may have replaced a record since it was listed.
  const listed = new Set(entries.flat().map(({ key }) => key));
  const saves = await read((await list()).flat().filter(({ key }) => listed.has(key)));
  await write([], [...listed]);
  return () => write(saves);
}

/**
 * What a worksheet needs of each entry. A damaged one keeps its place, without a maze.
 * @param {Entry[]} entries
 */
export function printable(entries) {
  return Promise.all(
    entries.map(async (entry) => {
      const { name, answerHidden = hidesOlderSaves() } = entry[0];
      return { name, answerHidden, packed: (await soundSaves([entry]))[0]?.packed };
    }),
  );
}

export async function exportLibrary() {
  const entries = await list();
  const saves = await soundSaves(entries);
  for (const { summary } of saves) summary.answerHidden ??= hidesOlderSaves();
  // Sweden writes dates as ISO 8601 does.
  download(libraryFile(saves), "json", `applese-library-${new Date().toLocaleDateString("sv")}`);
  return { count: saves.length, damaged: entries.length - saves.length };
}

/** @param {File} file */
export async function importLibrary(file) {
  const saves = await savesIn(file);
  const wanted = new Set(saves.map(({ summary }) => summary.fingerprint));
  // A damaged maze, or a stock one that will make way, doesn't count as being there.
  const twins = (await list()).filter((entry) => wanted.has(entry[0].fingerprint) && !isStock(entry));
  const added = newAmong(saves, await soundSaves(twins));
  await write(added);
  return { count: added.length, known: saves.length - added.length };
}
