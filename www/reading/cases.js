// The case picker, which shows only while the maze is one of several from one text.

import { openDialog } from "../dialogs/frame.js";
import { byId, fill, onClick } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { keepInTab } from "../keeping/tab.js";
import { engine, latest, send, watch } from "../session.js";

/** A tab's storage holds about twice as much. */
const MOST_CELLS_KEPT = 1 << 20;

export function setUpCases() {
  const field = byId("case", HTMLInputElement);
  const turnTo = (/** @type {number} */ index) => {
    const { open = 0, count = 1 } = latest().cases ?? {};
    send({ case: Number.isInteger(index) ? Math.max(0, Math.min(index, count - 1)) : open });
    field.valueAsNumber = (latest().cases?.open ?? 0) + 1;
  };
  field.addEventListener("change", () => turnTo(field.valueAsNumber - 1));
  onClick("case-back", () => turnTo((latest().cases?.open ?? 0) - 1));
  onClick("case-forward", () => turnTo((latest().cases?.open ?? 0) + 1));
  onClick("show-outputs", async () => {
    fill(byId("outputs-body"));
    openDialog("outputs");
    const shown = import("./outputs.js").then(({ showOutputs }) => showOutputs());
    shown.catch(() => fill(byId("outputs-body"), paragraph("outputs.failed", {}, "wrong")));
  });
  watch(
    ({ cases, answerHidden }) => ({ cases, answerHidden }),
    ({ cases, answerHidden }) => {
      byId("cases").hidden = !cases;
      byId("show-outputs", HTMLButtonElement).disabled = answerHidden;
      if (answerHidden || !cases) byId("outputs", HTMLDialogElement).close();
      if (!cases) return;
      Object.assign(field, { max: cases.count, value: cases.open + 1 });
      byId("case-count").textContent = t("cases.count", { count: cases.count });
      // Unlike `disabled`, this leaves the focus where it is.
      byId("case-back").ariaDisabled = String(cases.open === 0);
      byId("case-forward").ariaDisabled = String(cases.open + 1 === cases.count);
    },
  );
  keepInTab(
    "cases",
    () => {
      const { cases } = latest();
      return cases && cases.cells <= MOST_CELLS_KEPT
        ? { text: engine().input(), open: cases.open }
        : undefined;
    },
    ({ text, open }) => send({ restoreCases: [text, open] }),
  );
}
