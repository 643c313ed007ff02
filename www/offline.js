// The whole page as one file, with a maze in it to open on.

import { fromBase64, toBase64 } from "./base64.js";
import { make } from "./dom.js";
import { isLink } from "./keeping/address.js";
import { loadPuzzleOfLink, loadPuzzleOfSave } from "./puzzle-loader.js";
import { engine, latest, restore, send } from "./session.js";

/** `scripts/lib/single-file.js` puts this element before any script, so it is the first match. */
const SLOT = /<meta id="saved-maze" content="[^"]*">/;

const slot = document.querySelector("meta#saved-maze");
/** A file cannot fetch itself, so the single file keeps its markup as it was before the page started. */
const ownMarkup = slot && /** @type {Element} */ (document.documentElement.cloneNode(true));

/** @returns {Promise<Blob>} Rejects if the file cannot be fetched. */
export async function offlineFile(/** @type {string | undefined} */ link) {
  const { name, answerHidden } = latest();
  const save = () => toBase64(engine().pack() ?? new Uint8Array());
  const content = JSON.stringify(link ? { link } : { save: save(), name, answerHidden });
  const html = ownMarkup
    ? `<!doctype html>\n${ownMarkup.outerHTML}`
    : await (await fetch("applese-maze.html")).text();
  if (!SLOT.test(html)) throw new Error("That is not the single file.");
  const filled = html.replace(SLOT, () => make("meta", { id: "saved-maze", content }).outerHTML);
  return new Blob([filled], { type: "text/html" });
}

/** Call before the address is set up. A link comes first, and a reload keeps what the tab had. */
export async function openSavedMaze() {
  const content = slot?.getAttribute("content");
  if (!content || isLink() || history.state) return;
  const { link, save = "", name, answerHidden } = JSON.parse(content);
  const packed = fromBase64(save);
  await (link ? loadPuzzleOfLink(link) : loadPuzzleOfSave(packed));
  if (link) send({ openLink: link });
  else restore(packed, { stock: false, answerHidden }, name);
}
