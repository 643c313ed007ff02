// The modes, the brushes, undo and redo, and the maze's size.

import { byId, fill, icon, make, onClick, onSubmit } from "./dom.js";
import { t } from "./i18n.js";
import { configure, latest, send, watch } from "./session.js";

export const TOOLS = /** @type {const} */ ([
  "wall",
  "pool",
  "lava",
  "item",
  "start",
  "target",
  "erase",
  "inspect",
]);
const MODES = /** @type {const} */ (["watch", "compare", "walk"]);

/**
 * A row of buttons of which one is pressed.
 * @template {string} Choice
 * @param {string} id
 * @param {readonly Choice[]} choices
 * @param {{ label: (choice: Choice) => import("./dom.js").Child[], chosen: () => Choice, choose: (choice: Choice) => void }} how
 */
function chooser(id, choices, { label, chosen, choose }) {
  const buttons = choices.map((value) =>
    make("button", { type: "button", value, onclick: () => choose(value) }),
  );
  fill(byId(id), ...buttons);
  watch(chosen, (current) => {
    for (const button of buttons) {
      fill(button, ...label(/** @type {Choice} */ (button.value)));
      button.setAttribute("aria-pressed", String(button.value === current));
    }
  });
}

export function setUpTools() {
  chooser("modes", MODES, {
    label: (mode) => [t(`mode.${mode}`)],
    chosen: () => latest().settings.mode,
    choose: (mode) => configure({ mode }),
  });
  chooser("brushes", TOOLS, {
    label: (tool) => [icon(`t-${tool}`), make("span", {}, t(`tool.${tool}`))],
    chosen: () => latest().settings.tool,
    choose: (tool) => configure({ tool }),
  });
  watch(
    ({ settings: { mode, tool } }) => ({ mode, tool }),
    (chosen) => Object.assign(document.body.dataset, chosen),
  );

  onClick("undo", () => send("undo"));
  onClick("redo", () => send("redo"));
  watch(
    ({ canUndo, canRedo }) => ({ canUndo, canRedo }),
    ({ canUndo, canRedo }) => {
      byId("undo", HTMLButtonElement).disabled = !canUndo;
      byId("redo", HTMLButtonElement).disabled = !canRedo;
    },
  );

  const rows = byId("size-rows", HTMLInputElement);
  const columns = byId("size-columns", HTMLInputElement);
  const dialog = byId("size", HTMLDialogElement);
  watch(
    ({ rows, columns }) => [rows, columns],
    () => {
      const size = `${latest().rows}×${latest().columns}`;
      fill(byId("size-label"), `${latest().rows}×`, make("wbr", {}), String(latest().columns));
      byId("size-button").title = byId("size-button").ariaLabel = `${size} ${t("size")}`;
    },
  );
  dialog.addEventListener("opened", () => {
    rows.valueAsNumber = latest().rows;
    columns.valueAsNumber = latest().columns;
  });
  const resize = () => {
    dialog.close();
    send({ resize: [rows.valueAsNumber, columns.valueAsNumber] });
  };
  onSubmit("size-form", resize);
  onClick("clear", () => {
    if (!byId("size-form", HTMLFormElement).reportValidity()) return;
    resize();
    if (!latest().problem) send("clear");
  });
}
