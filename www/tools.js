// The modes, the brushes and their shapes, and undo and redo.

import { letters, tools } from "./brushes.js";
import { all, byId, fill, icon, make, onClick, setOptions } from "./dom.js";
import { t } from "./i18n.js";
import { puzzle, tileIcon, tileInfo } from "./puzzle.js";
import { configure, latest, send, watch } from "./session.js";

/** @import { Shape, Tool } from "./pkg/applese_maze.js" */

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

/**
 * With the key that chooses each.
 * @type {Map<Shape, string>}
 */
export const SHAPES = new Map([
  ["brush", "B"],
  ["line", "L"],
  ["rectangle", "U"],
  ["fill", "F"],
  ["region", "S"],
]);

/** @param {Tool} tool */
function takesShape(tool) {
  return typeof tool !== "string" || tool === "erase";
}

/** The shape that a press would draw, if any. */
export function activeShape() {
  const { tool, shape } = latest().settings;
  return shape === "region" || takesShape(tool) ? shape : undefined;
}

/** @param {Tool} tool */
export function chooseTool(tool) {
  const { shape } = latest().settings;
  configure({ tool, shape: shape === "region" ? "brush" : shape });
}

/** @param {Shape} shape */
export function chooseShape(shape) {
  const needsBrush = shape !== "region" && !takesShape(latest().settings.tool);
  const tool = tools().find(takesShape) ?? "erase";
  configure(needsBrush ? { shape, tool } : { shape });
}

const MODES = /** @type {const} */ (["watch", "compare", "walk"]);

/**
 * A row of buttons of which at most one is pressed.
 * @template {string | Tool} Choice
 * @param {string} id
 * @param {() => readonly Choice[]} choices
 * @param {{ label: (choice: Choice) => import("./dom.js").Child[], chosen: () => Choice | undefined, choose: (choice: Choice) => void }} how
 */
function chooser(id, choices, { label, chosen, choose }) {
  /** @type {HTMLButtonElement[]} */
  const buttons = [];
  const last = byId(id).firstChild;
  watch(
    () => ({ current: chosen() }),
    ({ current }) => {
      const listed = choices();
      // A button that is kept keeps its focus.
      for (const spare of buttons.splice(listed.length)) spare.remove();
      for (const [index, choice] of listed.entries()) {
        const button = buttons[index] ?? byId(id).insertBefore(make("button", { type: "button" }), last);
        buttons[index] = button;
        Object.assign(button, { value: valueFor(choice), onclick: () => choose(choice) });
        fill(button, ...label(choice));
        button.setAttribute(
          "aria-pressed",
          String(current !== undefined && button.value === valueFor(current)),
        );
      }
    },
  );
}

function setUpLetters() {
  const select = byId("letter", HTMLSelectElement);
  select.addEventListener("change", () => chooseTool({ paint: Number(select.value) }));
  watch(
    ({ settings }) => settings.tool,
    () => {
      const { tiles, chosen } = letters();
      select.hidden = tiles.length === 0;
      setOptions(
        select,
        tiles.map((tile) => [String(tile), tileInfo(tile).symbol]),
        String(chosen),
      );
      for (const [end, text] of all("#t-start text, #t-target text").entries())
        fill(text, puzzle().ends[end]);
    },
  );
}

export function setUpTools() {
  chooser("modes", () => MODES, {
    label: (mode) => [t(`mode.${mode}`)],
    chosen: () => latest().settings.mode,
    choose: (mode) => configure({ mode }),
  });
  chooser("brushes", tools, {
    label: (tool) => [toolIcon(tool), make("span", {}, toolName(tool))],
    chosen: () => (activeShape() === "region" ? undefined : latest().settings.tool),
    choose: chooseTool,
  });
  setUpLetters();
  chooser("shapes", () => [...SHAPES.keys()], {
    label: (shape) => [icon(`i-${shape}`), make("span", {}, t(`shape.${shape}`))],
    chosen: activeShape,
    choose: chooseShape,
  });
  watch(
    ({ settings: { mode, tool, shape } }) => ({ mode, tool: shape === "region" ? shape : valueFor(tool) }),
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
}
