// What a screen reader hears: the results of the user's own actions, and nothing of a playing search.

import { all, byId } from "../dom.js";
import { t } from "../i18n.js";
import { layerInfo } from "../puzzle.js";
import { latest, watch } from "../session.js";
import { nameOfCell } from "./inspector.js";

/** @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}

export function announceStep() {
  const told = all("#steps .told").map((element) => element.textContent);
  announce(`${byId("position").textContent}: ${told.join(" ")}`);
}

export function setUpAnnouncer() {
  for (const button of all("#keys button:not(#play), [data-jump]")) {
    button.addEventListener("click", () => typeof latest().finding === "string" || announceStep());
  }
  let said = "";
  watch(
    ({ answer, inStroke, selection }) =>
      !inStroke && [answer, selection?.cell, selection?.tile, selection?.end],
    (settled) => {
      if (!settled || latest().walk) return;
      const { selection } = latest();
      const times = (selection?.states ?? []).map(
        ({ node, history }) =>
          history && t("spoken.time", { element: layerInfo(node.layer).name, time: history.time }),
      );
      const result = spokenAnswer() ?? said;
      const parts = [selection && nameOfCell(selection), ...times, result !== said && result].filter(Boolean);
      said = result;
      if (parts.length > 0) announce(parts.join("; "));
    },
  );
}

function spokenAnswer() {
  const { answer, least, answerHidden } = latest();
  if (answerHidden) return `${t("answer.title")}: ${t("answer.hidden")}`;
  if (answer !== undefined)
    return least === undefined ? t("answer.unreachable") : `${t("answer.title")}: ${answer}`;
}
