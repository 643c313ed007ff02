// The list of saved mazes.

import { byId, fill, icon, make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { reopen } from "../keeping/autosave.js";
import { list, remove } from "../keeping/store.js";
import { fingerprint } from "../keeping/tab.js";
import { closeDialogs } from "./frame.js";

/** @import { Summary } from "../keeping/store.js" */

export function setUpRecent() {
  byId("open").addEventListener("opened", showRecent);
}

async function showRecent() {
  const summaries = await list().catch(() => []);
  /** @type {Map<string, Summary[]>} */
  const copies = new Map();
  for (const summary of summaries)
    copies.set(summary.fingerprint, [...(copies.get(summary.fingerprint) ?? []), summary]);
  fill(
    byId("recent"),
    ...[...copies.values()].map(row),
    copies.size === 0 && paragraph("recent.none", {}, "aside"),
  );
}

/** @param {Summary[]} copies Of one maze, newest first. */
function row(copies) {
  const summary = /** @type {Summary} */ (copies[0]);
  const size = `${summary.rows}×${summary.columns}`;
  const date = new Date(summary.savedAt).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const isOpen = summary.fingerprint === fingerprint();
  const open = () => {
    closeDialogs();
    reopen(copies);
  };
  const words = make("span", {}, make("b", {}, size), isOpen ? t("recent.current") : date);
  const forget = () => {
    if (summary.ours || confirm(t("recent.confirm"))) remove(copies).then(showRecent);
  };
  const ariaLabel = t("recent.forget", { size, date });
  return make(
    "div",
    { className: "row" },
    make("button", { type: "button", className: "saved", onclick: open }, thumbnail(summary), words),
    make(
      "button",
      { type: "button", className: "quiet", ariaLabel, title: ariaLabel, disabled: isOpen, onclick: forget },
      icon("i-close"),
    ),
  );
}

/** @param {Summary} summary */
function thumbnail(summary) {
  try {
    const [width, rgba] = summary.thumbnail;
    const image = new ImageData(Uint8ClampedArray.from(rgba), width);
    const canvas = make("canvas", { width, height: image.height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  } catch {
    // The maze may still be sound.
    return make("canvas", { width: 1, height: 1 });
  }
}
