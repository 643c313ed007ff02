// The text box. It shows the maze, or a draft: text that is not a maze yet.

import { closeDialogs } from "./dialogs/frame.js";
import { byId, onClick } from "./dom.js";
import { t } from "./i18n.js";
import { noteLink } from "./keeping/autosave.js";
import { keepInTab } from "./keeping/tab.js";
import { forgetMessage, tell, tellUnloaded } from "./messages.js";
import { showPage } from "./panels/tabs.js";
import { isPuzzleFile, openPuzzleFile, refusesPuzzle } from "./puzzle-file.js";
import { loadPuzzleOfLink } from "./puzzle-loader.js";
import { forgetOffers, offerFor, setUpOffers } from "./reading/doubts.js";
import { configure, engine, latest, send, watch } from "./session.js";

/** Laying out more text than this would make every stroke wait. */
const MOST_CELLS_AS_TEXT = 300 * 300;
export const MOST_CHARACTERS = 2 * MOST_CELLS_AS_TEXT;
/** A longer text is read in a worker, unless it is exact and within the second limit. */
export const MOST_AT_ONCE = 1 << 18;
const MOST_EXACT_AT_ONCE = 1 << 21;
/** Up to here, the text follows a stroke as it is drawn. */
const MOST_CELLS_LIVE = 100 * 100;
/** A keystroke adds or replaces no more characters than this. */
const KEYSTROKE = 2;
const LINK = /#v=\d/;

/**
 * By the number of the maze that each was begun beside, so that Undo brings both back.
 * @type {Map<number, string>}
 */
const drafts = new Map();
const draft = () => drafts.get(latest().document);
const box = () => byId("maze-text", HTMLTextAreaElement);
const cells = () => (latest().cases?.cells ?? 0) + latest().rows * latest().columns;
const fits = () => cells() <= MOST_CELLS_AS_TEXT;

function write() {
  box().value = draft() ?? (fits() ? engine().input() : "");
}

/** @param {string} text Empty for none. */
function setDraft(text) {
  if (text.trim()) drafts.set(latest().document, text);
  else drafts.delete(latest().document);
  send();
}

/** @param {number} bytes */
export function refuses(bytes) {
  const say = () => engine().refusalOfSize(bytes) ?? "";
  const refused = say() !== "";
  if (refused) tell("problem", say);
  return refused;
}

/**
 * @param {string} text
 * @param {import("./pkg/applese_maze.js").Source} source
 * @param {string} [name] For when it is opened in another puzzle.
 * @returns {boolean | undefined} Whether it was a maze. Nothing while it waits for a puzzle or the worker.
 */
function load(text, source, name = "") {
  forgetMessage();
  forgetOffers();
  if (refuses(text.length)) return false;
  if (isPuzzleFile(text)) return void loadPuzzleText(text, false);
  if (!isQuick(text)) return void loadLarge(text, name);
  const open = () => {
    send({ load: [source, text] });
    const opened = latest().problem === undefined;
    if (opened && LINK.test(text)) noteLink();
    if (source === "pasted" && !LINK.test(text)) offerFor(text, (id, maze) => loadAs(id, maze, name));
    return opened;
  };
  return loadPuzzleOfLink(text)?.then(open) ? undefined : open();
}

/** @param {string} text */
function isQuick(text) {
  return text.length <= MOST_AT_ONCE || (text.length <= MOST_EXACT_AT_ONCE && engine().isExact(text));
}

/**
 * @param {string | File} text
 * @param {string} name
 * @param {string} [puzzle] Unless it is the open one.
 */
async function loadLarge(text, name, puzzle) {
  forgetMessage();
  forgetOffers();
  const opened = await import("./reading/large.js").then((it) => it.openLarge(text, puzzle), tellUnloaded);
  if (!opened) return;
  if (opened.link) return loadText(opened.link, name);
  if (!latest().problem) send({ suggestName: name });
  if (!puzzle) offerFor(text, (id, maze) => loadAs(id, maze, name));
  return opened.encoding;
}

/**
 * @param {File} file
 * @param {string} name
 * @returns {Promise<string | void>} Its encoding, if it took any decoding.
 */
export async function loadLargeFile(file, name) {
  const text = file.size <= MOST_EXACT_AT_ONCE && (await file.text().catch(() => ""));
  return text && engine().isExact(text) ? loadText(text, name) : loadLarge(file, name);
}

/**
 * @param {string} puzzle
 * @param {string | File} text
 * @param {string} name
 */
function loadAs(puzzle, text, name) {
  if (text instanceof File || text.length > MOST_AT_ONCE) return void loadLarge(text, name, puzzle);
  const { document } = latest();
  send({ loadAs: [puzzle, text] });
  if (latest().problem !== undefined) return;
  drafts.delete(document);
  send({ suggestName: name });
}

/**
 * Opens text from outside the box. If it has an error, the box shows the lines that the error names.
 * @param {string} text
 * @param {string} [name] For a maze that has none.
 */
export function loadText(text, name = "") {
  if (isPuzzleFile(text)) return void loadPuzzleText(text);
  if (load(text, "pasted", name)) return send({ suggestName: name });
  if (text.length > MOST_CHARACTERS || /[\0\uFFFD]/.test(text) || LINK.test(text) || !text.trim()) return;
  showDraft(text);
}

/**
 * Opens a puzzle file. If it has an error, it can be mended in the box.
 * @param {string} text
 * @param {boolean} fromOutside Or else the box has it already.
 */
export async function loadPuzzleText(text, fromOutside = true) {
  const { document } = latest();
  if (refusesPuzzle(text.length)) return;
  if (await openPuzzleFile(text)) {
    drafts.delete(document);
    write();
    send();
  } else (fromOutside ? showDraft : setDraft)(text);
}

/** @param {string} text */
function showDraft(text) {
  setDraft(text);
  write();
  openBox();
  box().scrollIntoView({ block: "nearest" });
}

function openBox() {
  if (latest().walk) configure({ mode: "watch" });
  showPage("text-box");
}

export function setUpTextBox() {
  setUpOffers();
  let typing = false;
  // Text that was pasted or typed over is another maze, however like this one it turns out.
  let begunAnew = false;
  box().addEventListener("beforeinput", ({ data, inputType, isComposing }) => {
    const replaced = box().selectionEnd - box().selectionStart;
    // An input method rewrites its whole composition at each key.
    const wholesale = !isComposing && Math.max(replaced, data?.length ?? 0) > KEYSTROKE;
    begunAnew ||= wholesale || /Paste|Drop/.test(inputType);
  });
  box().addEventListener("input", () => {
    const [text, { document }] = [box().value, latest()];
    typing = true;
    const opened = load(text, begunAnew ? "pasted" : "typed");
    if (opened) {
      drafts.delete(document);
      begunAnew = false;
      // The box holds mazes, so a link gives way to the maze that it opened.
      if (LINK.test(text)) write();
      send();
    } else if (opened === false) setDraft(text);
    typing = false;
  });

  /** @type {{ revision: number, reopenings: number, count?: number | undefined }} */
  let written = { revision: -1, reopenings: latest().reopenings };
  watch(
    ({ revision, reopenings, inStroke, cases }) =>
      inStroke && cells() > MOST_CELLS_LIVE ? written : { revision, reopenings, count: cases?.count },
    (changes) => {
      box().placeholder = t(fits() ? "text.placeholder" : "text.tooLarge");
      // Opening the same maze again changes nothing else, but asks for its text.
      const reopened = changes.reopenings !== written.reopenings;
      if (reopened) drafts.delete(latest().document);
      if (!typing && (reopened || changes.revision !== written.revision || changes.count !== written.count)) {
        write();
        begunAnew = draft() !== undefined;
      }
      written = changes;
    },
  );
  watch(
    () => draft() !== undefined,
    (unfinished) => {
      byId("draft").hidden = !unfinished;
      box().setAttribute("aria-invalid", String(unfinished));
    },
  );
  onClick("draft-error", () => load(box().value, "pasted"));
  onClick("draft-discard", () => {
    setDraft("");
    write();
    begunAnew = false;
    send("dismiss");
    box().focus();
  });
  onClick("edit-text", () => {
    closeDialogs();
    openBox();
    box().focus();
    box().select();
  });
  keepInTab("draft", draft, (text) => {
    if (load(text, "pasted")) return;
    setDraft(text);
    write();
    begunAnew = true;
  });
}
