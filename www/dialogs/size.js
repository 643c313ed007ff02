// A new maze, and the size of the open one.

import { all, byId, fill, make, onClick, onSubmit } from "../dom.js";
import { t } from "../i18n.js";
import { latest, send, watch } from "../session.js";
import { closeDialogs } from "./frame.js";

/** @param {string} dialog */
function fields(dialog) {
  return [byId(`${dialog}-rows`, HTMLInputElement), byId(`${dialog}-columns`, HTMLInputElement)];
}

/** @param {string} dialog */
function typedSize(dialog) {
  return /** @type {[number, number]} */ (fields(dialog).map((field) => field.valueAsNumber));
}

/** @param {import("../pkg/applese_maze.js").Command} command */
function closeAndSend(command) {
  closeDialogs();
  send(command);
}

function showSize() {
  const { rows, columns } = latest();
  for (const [index, field] of fields("size").entries()) field.valueAsNumber = index ? columns : rows;
  fill(byId("size-label"), `${rows}×`, make("wbr", {}), String(columns));
  byId("size-button").title = byId("size-button").ariaLabel = `${rows}×${columns} ${t("size")}`;
}

function setUpEdges() {
  const rows = /** @type {const} */ (["up", "down", "left", "right"]).map((edge) => {
    const name = make("span", {});
    const buttons = [false, true].map((add) => {
      const onclick = () => {
        send({ edge: [edge, add] });
        // The dialog may cover the reason.
        if (latest().problem) closeDialogs();
      };
      return make(
        "button",
        { type: "button", value: `${add ? "add" : "remove"}.${edge}`, onclick },
        add ? "+" : "−",
      );
    });
    return { edge, name, row: make("div", { className: "row" }, name, ...buttons) };
  });
  fill(byId("edges"), ...rows.map(({ row }) => row));
  watch(
    () => null,
    () => {
      for (const { edge, name } of rows) name.textContent = t(`edge.${edge}`);
      for (const button of all("#edges button")) {
        const key = /** @type {import("../i18n.js").Key} */ (`edge.${button.getAttribute("value")}`);
        button.title = button.ariaLabel = t(key);
      }
    },
  );
}

export function setUpSize() {
  watch(({ rows, columns }) => [rows, columns], showSize);
  byId("size").addEventListener("opened", showSize);
  byId("new").addEventListener("opened", () => {
    byId("new-rows").focus();
    byId("new-rows", HTMLInputElement).select();
  });
  onSubmit("size-form", () => closeAndSend({ resize: typedSize("size") }));
  onSubmit("new-form", () => closeAndSend({ new: typedSize("new") }));
  onClick("clear", () => closeAndSend("clear"));
  setUpEdges();
}
