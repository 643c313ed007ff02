// The judge's output for all the cases.

import "../styles/late/reading.css";
import { copies } from "../clipboard.js";
import { byId, fill, make } from "../dom.js";
import { loadExtras } from "../extras.js";
import { addText, t } from "../i18n.js";
import { engine } from "../session.js";
import * as words from "../text/reading-late.js";

addText(words);

/** Milliseconds of solving between frames. */
const SLICE = 30;

/** Fills the open dialog, and gives up if it is closed. */
export async function showOutputs() {
  const { Outputs } = await loadExtras();
  const box = make("textarea", { id: "all-outputs", readOnly: true, rows: 12, ariaLabel: t("outputs") });
  const copy = make("button", { id: "copy-outputs", type: "button", disabled: true }, t("outputs.working"));
  fill(byId("outputs-body"), box, copy);
  const outputs = new Outputs(engine().input(), engine().pack() ?? new Uint8Array());
  let [text, paused] = ["", performance.now()];
  try {
    for (let lines = outputs.nextCase(); lines !== undefined; lines = outputs.nextCase()) {
      text += lines;
      if (performance.now() - paused < SLICE) continue;
      await new Promise(requestAnimationFrame);
      if (!box.closest("dialog[open]")) return;
      paused = performance.now();
    }
  } finally {
    outputs.free();
  }
  box.value = text;
  copy.dataset.t = "outputs.copy";
  Object.assign(copy, { disabled: false, textContent: t("outputs.copy") });
  copies(
    "copy-outputs",
    () => text,
    () => box.select(),
  );
}
