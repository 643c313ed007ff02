// The library in the Open dialog: a list to search and to choose from.

import "../styles/late/library.css";
import { closeDialogs } from "../dialogs/frame.js";
import { button, byId, fill, make } from "../dom.js";
import { addText, paragraph, t } from "../i18n.js";
import { rename, reopen, settle } from "../keeping/autosave.js";
import { list } from "../keeping/store.js";
import { tidyName } from "../pkg/applese_maze.js";
import * as strings from "../text/library.js";
import { duplicate, exportLibrary, importLibrary, printable, remove } from "./actions.js";
import { Refusal } from "./file.js";
import { puzzleOf, row, sizeOf, titleOf } from "./row.js";

/** @import { Entry } from "../keeping/store.js" */

addText(strings);

/** The list grows by this many rows as its end comes into view. */
const ROWS_AT_ONCE = 30;

/** @type {Entry[]} */
let entries = [];
/** @type {Entry[]} */
let matches = [];
/**
 * The rows on the page, by key.
 * @type {Map<string, ReturnType<typeof row> & { look: string }>}
 */
let shown = new Map();
/**
 * Keys, in the order they were chosen.
 * @type {Set<string>}
 */
const selected = new Set();
/** @type {{ count: number, undo: () => Promise<void> }[]} */
const deletions = [];
/** Actions run in turn, each on the list that the last one left. */
let queue = Promise.resolve();

const dialog = byId("open", HTMLDialogElement);
const search = make("input", { id: "library-search", type: "search", oninput: () => draw(ROWS_AT_ONCE) });
const everything = make("input", { id: "library-all", type: "checkbox", onchange: selectAll });
const tally = make("span", {});
const printer = button("", () => act(printSelected));
const deleter = button("", () => act(deleteSelected));
const exporter = button("", () => act(exportAll));
const importer = button("", () => picker.click());
const picker = make("input", {
  id: "library-file",
  type: "file",
  accept: ".json",
  hidden: true,
  onchange: pick,
});
const news = make("p", { id: "library-news", role: "status" });
const undoer = button("", () => act(undoDeletion));
const rows = make("ul", { className: "choices", onkeydown: moveFocus });
const more = button("", () => draw(shown.size + ROWS_AT_ONCE));
const footnote = make("div", { className: "aside" });
const bar = make("div", { className: "row" }, make("label", {}, everything, tally), printer, deleter);

fill(
  byId("recent"),
  make("div", { className: "row" }, search, importer, exporter, picker),
  make("div", { id: "library-bar" }, bar, make("div", { className: "row" }, news, undoer)),
  rows,
  more,
  footnote,
);
new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && more.click(), {
  root: dialog,
  rootMargin: "300px",
}).observe(more);
// Another tab may have changed the library.
addEventListener("focus", () => dialog.open && act(async () => {}));

export function showLibrary() {
  selected.clear();
  shown.clear();
  search.value = "";
  fill(rows);
  search.placeholder = search.ariaLabel = t("library.search");
  more.textContent = t("library.more");
  printer.textContent = t("library.print");
  deleter.textContent = t("library.delete");
  exporter.textContent = t("library.export");
  exporter.title = t("library.export.about");
  importer.textContent = t("library.import");
  importer.title = t("library.import.about");
  undoer.textContent = t("undo");
  more.hidden = bar.hidden = true;
  offerUndo();
  act(settle);
}

/** @param {File} file */
export function importFile(file) {
  act(async () => {
    say(t("library.importing"));
    const { count, known } = await importLibrary(file);
    say(t("library.imported", { count }), known > 0 && t("library.known", { count: known }));
  });
}

/** @param {() => Promise<unknown>} action The list is read again after it. */
function act(action) {
  queue = queue.then(async () => {
    try {
      await action();
    } catch (error) {
      complain(error instanceof Refusal ? t(`library.${error.reason}`, error.values) : t("library.failed"));
    }
    entries = await list().catch(() => []);
    const keys = new Set(entries.map(([{ key }]) => key));
    for (const key of selected) if (!keys.has(key)) selected.delete(key);
    draw(Math.max(shown.size, ROWS_AT_ONCE));
  });
}

/** @param {(string | false)[]} sentences */
function say(...sentences) {
  news.className = "";
  news.textContent = sentences.filter(Boolean).join(" ");
  undoer.hidden = true;
}

/** @param {string} sentence */
function complain(sentence) {
  say(sentence);
  news.className = "bad";
}

function offerUndo() {
  const last = deletions.at(-1);
  say(last !== undefined && t("library.deleted", { count: last.count }));
  undoer.hidden = !last;
}

/** Case, full-width letters and the way that a size is typed make no difference. */
const folded = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase().replace(/[×*]/g, "x");

/** @param {number} count How many rows, at most. */
function draw(count) {
  const words = folded(search.value).split(/\s+/);
  matches = entries.filter(([summary]) => {
    const text = folded(`${titleOf(summary)} ${sizeOf(summary)} ${puzzleOf(summary)}`);
    return words.every((word) => text.includes(word));
  });
  drawRows(matches.slice(0, count));
  more.hidden = matches.length <= count;
  exporter.disabled = entries.length === 0;
  const hasStock = matches.some(([{ ours }]) => ours === true);
  fill(
    footnote,
    matches.length === 0 && paragraph(entries.length > 0 ? "library.noMatch" : "library.none"),
    hasStock && paragraph("library.stock.about"),
  );
  showSelection();
}

/**
 * Leaves the rows that are unchanged where they are, so that none is taken from under a finger or the focus.
 * @param {Entry[]} wanted
 */
function drawRows(wanted) {
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const [before, focus] = [shown, focusedPlace()];
  shown = new Map();
  for (const entry of wanted) {
    const [{ key, name, savedAt }] = entry;
    const [look, old] = [`${entry.length} ${savedAt} ${name}`, before.get(key)];
    shown.set(key, old?.look === look ? old : { ...makeRow(entry, dates), look });
  }
  for (const [key, old] of before) if (shown.get(key) !== old) old.element.remove();
  for (const [index, { element }] of [...shown.values()].entries())
    if (rows.children[index] !== element) rows.insertBefore(element, rows.children[index] ?? null);
  if (focus && !focusedPlace()) controlAt(focus.row, focus.column)?.focus();
}

/**
 * @param {Entry} entry
 * @param {Intl.DateTimeFormat} dates
 */
function makeRow(entry, dates) {
  const [{ key, name }] = entry;
  return row(entry, dates, {
    select(on) {
      if (on) selected.add(key);
      else selected.delete(key);
      showSelection();
    },
    open() {
      closeDialogs();
      queue = queue.then(async () => {
        // It may have been renamed a moment ago.
        await reopen(entries.find(([first]) => first.key === key) ?? entry).catch(() => {});
      });
    },
    rename: (typed) => tidyName(typed) !== name && act(() => rename(entry, tidyName(typed))),
    duplicate: () =>
      act(async () => {
        const copy = await duplicate(entry, entries);
        if (copy) say(t("library.duplicated", { name: copy }));
        else complain(t("library.leftOut", { count: 1 }));
      }),
  });
}

/** @param {Element | undefined} item */
const controlsOf = (item) =>
  /** @type {HTMLElement[]} */ ([...(item?.querySelectorAll("input, button") ?? [])]);
const controlAt = (/** @type {number} */ row, /** @type {number} */ column) =>
  controlsOf(rows.children[row])[column];

function focusedPlace() {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const row = [...rows.children].findIndex((item) => item.contains(focused));
  return row < 0 ? undefined : { row, column: controlsOf(rows.children[row]).indexOf(focused) };
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const [by, place] = [{ ArrowUp: -1, ArrowDown: 1 }[event.key], focusedPlace()];
  if (!by || !place || document.activeElement?.matches("li > input")) return;
  event.preventDefault();
  controlAt(place.row + by, place.column)?.focus();
}

function showSelection() {
  for (const [key, { box }] of shown) box.checked = selected.has(key);
  everything.checked = matches.length > 0 && matches.every(([{ key }]) => selected.has(key));
  everything.indeterminate = selected.size > 0 && !everything.checked;
  tally.textContent =
    selected.size > 0
      ? t("library.selected", { count: selected.size })
      : t("library.all", { count: matches.length });
  printer.disabled = deleter.disabled = selected.size === 0;
  bar.hidden = entries.length === 0;
}

function selectAll() {
  if (everything.checked && matches.length > 0) for (const [{ key }] of matches) selected.add(key);
  else selected.clear();
  showSelection();
}

function chosen() {
  const byKey = new Map(entries.map((entry) => [entry[0].key, entry]));
  return [...selected].map((key) => byKey.get(key)).filter((entry) => entry !== undefined);
}

async function printSelected() {
  const printing = await import("../handout/print.js").catch(() => undefined);
  if (printing) printing.printMazes(await printable(chosen()));
  else complain(t("library.offline"));
}

async function deleteSelected() {
  const unwanted = chosen();
  if (unwanted.length === 0) return;
  deletions.push({ count: unwanted.length, undo: await remove(unwanted) });
  offerUndo();
  undoer.focus();
}

async function undoDeletion() {
  await deletions.at(-1)?.undo();
  const restored = deletions.pop();
  offerUndo();
  if (!restored || !undoer.hidden) return;
  say(t("library.restored", { count: restored.count }));
  // Not the search field, which would bring up a phone's keyboard.
  importer.focus({ preventScroll: true });
}

async function exportAll() {
  const { count, damaged } = await exportLibrary();
  say(t("library.exported", { count }), damaged > 0 && t("library.leftOut", { count: damaged }));
}

function pick() {
  if (picker.files?.[0]) importFile(picker.files[0]);
  // Or choosing the same file again would do nothing.
  picker.value = "";
}
