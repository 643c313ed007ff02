// The open maze's name: where it comes from, and its use in the tab's title and in downloads.

import { t } from "../i18n.js";
import { latest, send, watch } from "../session.js";

/** Windows keeps these for devices, whatever the extension. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;
/** With a suffix, this many characters of four bytes fit in the 255 bytes that file systems allow. */
const MOST_IN_FILE_NAME = 56;

/**
 * The name of a download, without its extension, that any system accepts.
 * @param {{ name: string, rows: number, columns: number }} maze
 */
export function fileName({ name, rows, columns } = latest()) {
  const plain = [...name.replace(/[<>:"/\\|?*]/g, "_")].slice(0, MOST_IN_FILE_NAME).join("");
  return plain.replace(/^[. ]+|[. ]+$/g, "").replace(DEVICE, "_$&") || `maze-${rows}x${columns}`;
}

/**
 * Empty for the file of a maze that had no name.
 * @param {string} file
 */
export function nameFromFile(file) {
  return file.replace(/\.[a-z]\w{0,3}$/i, "").replace(/^maze-\d+x\d+( ?\(\d+\))?$/, "");
}

/** @type {{ name: string, document: number } | undefined} */
let expected;

/**
 * Sends commands that open a stock maze, now or after some work, and names the maze that comes.
 * @param {string} name
 * @param {import("../pkg/applese_maze.js").Command[]} commands
 */
export function openAs(name, ...commands) {
  expected = { name, document: latest().document };
  send(...commands);
  nameArrival();
}

function nameArrival() {
  const { document, canCancel, properties } = latest();
  if (!expected || (canCancel && document === expected.document)) return;
  const { name, document: before } = expected;
  expected = undefined;
  if (document > before && properties.stock) send({ suggestName: name });
}

export function setUpNames() {
  watch(({ document, canCancel }) => [document, canCancel], nameArrival);
  watch(
    ({ name }) => name,
    (name) => {
      document.title = name ? `${name} · ${t("title")}` : t("title");
    },
  );
}
