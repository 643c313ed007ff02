// One entry in the library's list.

import { puzzles } from "../catalogue.js";
import { make } from "../dom.js";
import { t } from "../i18n.js";
import { isStock, openSlot } from "../keeping/autosave.js";
import { nameField } from "../keeping/name-field.js";
import { keysOf } from "../keeping/store.js";
import { latest } from "../session.js";
import { thumbnailCanvas } from "../thumbnail.js";

/** @import { Entry, Summary } from "../keeping/store.js" */

const ICONS = {
  rename: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  duplicate: "M9 9h11v11H9zM5 15H4V4h11v1",
};

/** @param {Summary} summary */
export function titleOf({ name }) {
  return name || t("name.none");
}

/** @param {Summary} summary */
export function sizeOf({ rows, columns }) {
  return [rows, columns].map((side) => (Number.isInteger(side) ? side : "?")).join("×");
}

/** @param {Summary} summary */
export function puzzleOf({ puzzle, puzzleName }) {
  return (
    puzzles().find(({ id }) => id === puzzle)?.name ?? puzzleName?.[latest().settings.language] ?? puzzle
  );
}

/**
 * @param {Entry} entry
 * @param {Intl.DateTimeFormat} dates
 * @param {{ select: (on: boolean) => void, open: () => void, rename: (name: string) => void, duplicate: () => void }} on
 */
export function row(entry, dates, on) {
  const [summary] = entry;
  const date = new Date(summary.savedAt);
  const isOpen = keysOf(entry).includes(openSlot()?.keys[0] ?? "");
  const details = [
    sizeOf(summary),
    puzzleOf(summary),
    isOpen ? t("library.current") : !Number.isNaN(date.valueOf()) && dates.format(date),
    isStock(entry) && t("library.stock"),
  ];
  const name = `${titleOf(summary)}, ${sizeOf(summary)}`;
  const box = make("input", {
    type: "checkbox",
    ariaLabel: t("library.select", { name }),
    onchange: () => on.select(box.checked),
  });
  const opener = make(
    "button",
    { type: "button", className: "saved", title: summary.name, onclick: on.open },
    thumbnail(summary),
    make("span", {}, make("b", {}, titleOf(summary)), " ", details.filter(Boolean).join(" · ")),
  );
  const renamer = iconButton("rename", name, () => {
    const keep = (/** @type {string} */ typed) => {
      field.replaceWith(opener);
      on.rename(typed);
    };
    const field = nameField(
      () => summary.name,
      keep,
      () => renamer.focus(),
    );
    field.ariaLabel = t("name.label");
    opener.replaceWith(field);
    field.focus();
    field.select();
  });
  const tools = [renamer, iconButton("duplicate", name, on.duplicate)];
  const element = make(
    "li",
    { className: isOpen ? "current" : "" },
    make("label", {}, box),
    opener,
    ...tools,
  );
  return { element, box };
}

/**
 * @param {keyof typeof ICONS} action
 * @param {string} name
 * @param {() => void} onclick
 */
function iconButton(action, name, onclick) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[action]);
  const label = t(`library.${action}`, { name });
  return make("button", { type: "button", className: "quiet", ariaLabel: label, title: label, onclick }, svg);
}

/** @param {Summary} summary */
function thumbnail(summary) {
  try {
    return thumbnailCanvas(...summary.thumbnail);
  } catch {
    // The maze may still be sound.
    return make("canvas", { width: 1, height: 1 });
  }
}
