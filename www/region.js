// The selected region: its buttons, and the clipboard.

import { all, byId, onClick } from "./dom.js";
import { t } from "./i18n.js";
import { tell } from "./messages.js";
import { announce } from "./panels/announcer.js";
import { configure, engine, latest, send, watch } from "./session.js";

/** @import { Area } from "./pkg/applese_maze.js" */

/**
 * What was last copied here. Any other text on the clipboard is a maze to open.
 * @type {{ text: string, size: string } | undefined}
 */
let copied;

/** @param {Area} area */
export function sizeOf({ first, last }) {
  return `${last.row - first.row + 1}×${last.column - first.column + 1}`;
}

function copy() {
  const { region } = latest();
  if (!region) return;
  copied = { text: engine().regionText() ?? "", size: sizeOf(region) };
  announce(t("region.copied", { size: copied.size }));
  send();
}

/** @param {import("./pkg/applese_maze.js").Draw} draw */
export function selectBy(draw) {
  if (latest().walk) return;
  configure({ shape: "region" });
  send({ draw });
}

function paste() {
  if (!copied) return;
  const { text, size } = copied;
  selectBy({ paste: text });
  const { region } = latest();
  if (region && sizeOf(region) !== size)
    tell("note", () => t("region.cropped", { size, kept: sizeOf(region) }));
}

/**
 * Pastes a text from the clipboard if it is the region that was copied, and says whether it was.
 * @param {string} text Windows ends its lines differently.
 */
export function pasteIfRegion(text) {
  const isRegion =
    text.length <= 2 * (copied?.text.length ?? 0) && text.replaceAll("\r", "") === copied?.text;
  if (isRegion) paste();
  return isRegion;
}

/** Whether Copy means the region, and not some text. */
function isMeant() {
  const inField = document.activeElement?.matches("textarea, input:not([type=range])");
  return (
    latest().region && !inField && !document.querySelector("dialog[open]") && !getSelection()?.toString()
  );
}

export function setUpRegion() {
  for (const type of /** @type {const} */ (["copy", "cut"])) {
    // Safari offers neither without this, unless text is selected.
    addEventListener(`before${type}`, (event) => isMeant() && event.preventDefault());
    addEventListener(type, (event) => {
      if (!isMeant()) return;
      event.preventDefault();
      copy();
      event.clipboardData?.setData("text/plain", copied?.text ?? "");
      if (type === "cut") send({ draw: "delete" });
    });
  }
  onClick("region-copy", () => {
    copy();
    // Plain http has no clipboard API, and the Paste button needs none.
    navigator.clipboard?.writeText(copied?.text ?? "").catch(() => {});
  });
  onClick("region-paste", paste);
  onClick("region-mirror", () => send({ draw: { flip: true } }));
  onClick("region-flip", () => send({ draw: { flip: false } }));
  onClick("region-delete", () => send({ draw: "delete" }));
  watch(
    ({ region, settings, walk }) => ({
      size: region && sizeOf(region),
      canPaste: copied !== undefined && settings.shape === "region" && !walk,
    }),
    ({ size, canPaste }) => {
      // Text that was left selected would be copied in the region's place.
      if (size) getSelection()?.empty();
      byId("region").hidden = !size && !canPaste;
      byId("region-size").textContent = size ?? "";
      for (const button of all("#region button"))
        button.toggleAttribute("disabled", button.id === "region-paste" ? !canPaste : !size);
    },
  );
}
