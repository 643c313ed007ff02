// The modes, the brushes, undo and redo, and the maze's size.

import { byId, fill, icon, make, onClick, onSubmit } from "./dom.js";
import { t } from "./i18n.js";
import { puzzle, tileIcon, tileInfo } from "./puzzle.js";
import { configure, latest, send, watch } from "./session.js";

/** @import { Tool } from "./pkg/applese_maze.js" */

/**
 * A brush for each of the puzzle's tiles but the ground, and then the rest.
 * @returns {Tool[]}
 */
export function tools() {
  const brushes = puzzle()
    .tiles.map((_, paint) => ({ paint }))
    .slice(1);
  return [...brushes, "start", "target", "erase", "inspect"];
}

/** @param {Tool} tool */
export function toolName(tool) {
  if (typeof tool === "string") return t(`tool.${tool}`);
  // A name of one character is a symbol, whose case matters.
  return tileInfo(tool.paint).name.replace(/^[a-z](?=.)/, (first) => first.toUpperCase());
}

/** @param {Tool} tool */
function toolIcon(tool) {
  if (tool === "erase") return tileIcon(0);
  return typeof tool === "string" ? icon(`t-${tool}`) : tileIcon(tool.paint);
}

/**
 * A choice as a string: a brush goes by its tile's symbol.
 * @param {string | Tool} choice
 */
function valueFor(choice) {
  return typeof choice === "string" ? choice : tileInfo(choice.paint)?.symbol;
}

const MODES = /** @type {const} */ (["watch", "compare", "walk"]);

/**
 * A row of buttons of which one is pressed.
 * @template {string | Tool} Choice
 * @param {string} id
 * @param {readonly Choice[]} choices
 * @param {{ label: (choice: Choice) => import("./dom.js").Child[], chosen: () => Choice, choose: (choice: Choice) => void }} how
 */
function chooser(id, choices, { label, chosen, choose }) {
  const buttons = new Map(
    choices.map((choice) => [
      choice,
      make("button", { type: "button", value: valueFor(choice), onclick: () => choose(choice) }),
    ]),
  );
  fill(byId(id), ...buttons.values());
  watch(chosen, (current) => {
    for (const [choice, button] of buttons) {
      fill(button, ...label(choice));
      button.setAttribute("aria-pressed", String(button.value === valueFor(current)));
    }
  });
}

export function setUpTools() {
  chooser("modes", MODES, {
    label: (mode) => [t(`mode.${mode}`)],
    chosen: () => latest().settings.mode,
    choose: (mode) => configure({ mode }),
  });
  chooser("brushes", tools(), {
    label: (tool) => [toolIcon(tool), make("span", {}, toolName(tool))],
    chosen: () => latest().settings.tool,
    choose: (tool) => configure({ tool }),
  });
  watch(
    ({ settings: { mode, tool } }) => ({ mode, tool: valueFor(tool) }),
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
