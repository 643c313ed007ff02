// The page's own address and history. An entry holds a link for as long as that is what is shown,
// and after that the id of the saved maze and the view, so that Back and Forward return to them.

import { forgetMessage } from "../messages.js";
import { Page } from "../pkg/applese_maze.js";
import { loadPuzzleOfLink } from "../puzzle-loader.js";
import { latest, send, watch } from "../session.js";
import { findEntry, noteLink, openSlot, reopen } from "./autosave.js";
import { DEFAULT_PUZZLE } from "./store.js";

/** Some blogs escape the snippet's `&` once too often. */
const EMBED = /&(amp;)*embed=1(?=&|$)/;
const EXPLAIN = /&(amp;)*explain=1(?=&|$)/;
/** Any other fragment, such as `#top`, was not meant as a link to a maze. */
const LINK = /^#v=|[#&;]maze=/;

export function wholePageAddress() {
  return location.href.replace(EMBED, "");
}

export function isLink() {
  return LINK.test(location.hash);
}

/** Whether an embed has the queue and the sentence. */
export function isExplained() {
  return EXPLAIN.test(location.hash);
}

export function isEmbedded() {
  return EMBED.test(location.hash);
}

/** The page's address with no link in it. */
export function pageAddress() {
  return location.href.split("#")[0] ?? "";
}

function entry() {
  const { mode, algorithm, rival, merged } = latest().settings;
  return { key: openSlot()?.id ?? "", view: { mode, algorithm, rival, merged } };
}

/** The text of the maze that the page opens on. */
function firstMaze() {
  const fresh = new Page();
  const text = fresh.text();
  fresh.free();
  return text;
}

/** @param {ReturnType<typeof entry>} state */
async function returnTo({ key, view }) {
  if (key) {
    const saved = await findEntry(key);
    const unmoved = history.state?.key === key;
    if (!unmoved || !saved || !(await reopen(saved))) return;
  } else send({ puzzle: DEFAULT_PUZZLE }, { load: ["example", firstMaze()] });
  send({ settings: { ...latest().settings, ...view } });
}

/** @param {boolean} embedded */
export function setUpAddress(embedded) {
  const shown = () => JSON.stringify([latest().revision, latest().name, latest().properties, entry().view]);
  /** What the link in the address opened, or `undefined` while it is opening. */
  let linked = /** @type {string | undefined} */ ("");
  /** While a maze is being read back, the address is ahead of what is shown. */
  let returning = 0;
  const record = () => {
    if (embedded || linked === undefined || returning > 0) return;
    const outdated = LINK.test(location.hash) && shown() !== linked;
    try {
      history.replaceState(entry(), "", outdated ? pageAddress() : location.href);
    } catch {
      // Safari refuses more than ten a second. The next change catches up.
    }
  };
  const openLink = async () => {
    linked = undefined;
    const { hash } = location;
    const loading = loadPuzzleOfLink(hash);
    if (loading) await loading;
    if (hash !== location.hash) {
      linked ??= "";
      return;
    }
    forgetMessage();
    send({ openLink: location.hash.slice(1) });
    if (!latest().problem) noteLink();
    linked = shown();
    // With nothing around it to explain, the sample would pass for the link's maze.
    document.body.classList.toggle("unopened", embedded && latest().problem !== undefined);
  };
  const goBack = async (/** @type {ReturnType<typeof entry>} */ state) => {
    returning++;
    await returnTo(state).finally(() => returning--);
    setTimeout(record);
  };
  if (LINK.test(location.hash)) openLink();
  addEventListener("popstate", ({ state }) => {
    if (isEmbedded() !== embedded) return location.reload();
    if (LINK.test(location.hash)) openLink();
    else if (state && JSON.stringify(state) !== JSON.stringify(entry())) goBack(state);
    // Chromium loses an entry if its state is replaced during this event.
    else setTimeout(record);
  });
  // A stroke changes the revision at every cell, which matters only while there is a link to drop.
  watch(() => [entry(), LINK.test(location.hash) && shown()], record);
}
