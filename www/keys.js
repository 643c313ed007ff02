// The keyboard.

import { toolForKey } from "./brushes.js";
import { openDialog } from "./dialogs/frame.js";
import { all, byId, fill } from "./dom.js";
import { t } from "./i18n.js";
import { announce, announceStep } from "./panels/announcer.js";
import { place } from "./panels/chips.js";
import { preferences } from "./preferences.js";
import { isPresenting, present } from "./presenting.js";
import { selectBy, sizeOf } from "./region.js";
import { configure, latest, send } from "./session.js";
import { ZOOM_STEP } from "./stage.js";
import { activeShape, chooseShape, chooseTool, SHAPES, toolName } from "./tools.js";

/** @type {Record<string, import("./pkg/applese_maze.js").Direction | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };
const PAN = { up: { x: 0, y: 80 }, right: { x: -80, y: 0 }, down: { x: 0, y: -80 }, left: { x: 80, y: 0 } };

/** @type {Record<string, string | undefined>} */
const DIAGONALS = { q: "-1,-1", e: "-1,1", z: "1,-1", c: "1,1" };

/** Whether the arrows move a cursor over the maze. A click on the maze doesn't start that. */
let cursorActive = false;
/** Whether the focus is where a click or tap left it, and not where Tab took it. */
let focusedByPointer = false;

/** @param {boolean} embedded An embedded page only plays. */
export function setUpKeys(embedded) {
  const stage = byId("stage");
  let clicked = false;
  stage.addEventListener("pointerdown", () => {
    [clicked, cursorActive] = [true, false];
  });
  stage.addEventListener("focus", () => {
    if (!clicked && !embedded && !latest().walk) startCursor();
  });
  stage.addEventListener("blur", () => {
    // Leaving the window blurs too, and coming back is no request for a cursor.
    if (document.activeElement === stage) return;
    if (cursorActive && latest().sketch) send({ draw: "enter" });
    clicked = cursorActive = false;
  });

  addEventListener("pointerdown", () => {
    focusedByPointer = true;
  });
  // Or the next letter or arrow would choose again.
  byId("main").addEventListener("change", ({ target }) => {
    if (focusedByPointer && target instanceof HTMLSelectElement) target.blur();
  });

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") focusedByPointer = false;
    const action =
      event.altKey || document.querySelector("dialog[open]") ? undefined : actionFor(event, embedded);
    if (!action) return;
    event.preventDefault();
    action();
  });

  byId("help").addEventListener("opened", () =>
    import("./dialogs/key-list.js").catch(() => fill(byId("key-list"), t("share.unloaded"))),
  );
}

function startCursor() {
  cursorActive = true;
  send({ cursor: undefined });
}

/** @param {import("./pkg/applese_maze.js").Command} command */
function stepping(command) {
  return () => {
    send(command);
    announceStep();
  };
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} embedded
 * @returns {(() => void) | undefined}
 */
function actionFor(event, embedded) {
  const target = event.target instanceof Element ? event.target : document.body;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const arrow = ARROWS[key];
  if (target.matches("textarea, input:not([type=range])")) return;
  if (event.ctrlKey || event.metaKey) {
    if (arrow) return () => send({ pan: PAN[arrow] });
    if (latest().walk) return key === "z" && !event.shiftKey ? () => send("takeBack") : undefined;
    if ((key === "z" || key === "y") && !embedded)
      return () => send(key === "y" || event.shiftKey ? "redo" : "undo");
    return key === "a" && !event.shiftKey && !embedded ? () => selectBy("selectAll") : undefined;
  }
  if (isOwnKey(target, key)) return;
  if (key.length === 1 && key !== " " && !preferences.shortcuts) return;
  const modal = latest().walk
    ? walking(key)
    : (shaping(key, event.shiftKey) ?? (cursorActive ? editing(key, event.shiftKey) : undefined));
  return (
    modal ??
    viewing(key) ??
    (latest().walk ? undefined : playing(key)) ??
    (embedded ? undefined : others(key))
  );
}

/**
 * Whether a control needs this key. One that was only clicked gives up Space, which people expect to play.
 * @param {Element} control
 * @param {string} key
 */
function isOwnKey(control, key) {
  if (key === "Escape") return false;
  if (control.matches("input")) return key.length > 1;
  if (key === "Enter") return control.matches("button, summary, select, a");
  if (focusedByPointer) return false;
  if (control.matches("select")) return key !== "ArrowLeft" && key !== "ArrowRight";
  // Choosing the current mode again would do nothing.
  return key === " " && control.matches("button:not(#modes [aria-pressed=true]), summary");
}

/** @param {string} key */
function walking(key) {
  const button = all("#ways button")[Number(key) - 1];
  if (button) return () => button.click();
  const moves = ARROWS[key] || key === " " || key === "Enter";
  const way = latest().walk?.ways.findIndex(({ offset }) => `${offset}` === DIAGONALS[key]) ?? -1;
  /** @type {import("./pkg/applese_maze.js").Command | undefined} */
  const command = moves
    ? { go: ARROWS[key] }
    : way >= 0
      ? { walk: { way } }
      : /** @type {const} */ ({ Backspace: "takeBack", h: "hint" })[key];
  if (!command) return;
  return () => {
    // Away from any button, so that the next Space switches.
    byId("stage").focus({ preventScroll: true });
    send(command);
  };
}

/**
 * A region or an unfinished shape takes its keys with or without the cursor.
 * @param {string} key
 * @param {boolean} shift
 */
function shaping(key, shift) {
  const { region, sketch } = latest();
  const [arrow, atCursor] = [ARROWS[key], cursorActive && (activeShape() ?? "brush") !== "brush"];
  /** @type {Record<string, import("./pkg/applese_maze.js").Draw | false | undefined>} */
  const commands = {
    [key]: arrow && (region || atCursor) && { arrow: [arrow, shift] },
    Enter: (region || atCursor) && "enter",
    Escape: (region || sketch) && "escape",
    Delete: region && "delete",
    Backspace: region && "delete",
    h: region && { flip: true },
    v: region && { flip: false },
  };
  const draw = commands[key];
  if (!draw) return;
  return () => {
    send({ draw });
    const area = latest().region ?? latest().sketch;
    if (area) announce(t("region.spoken", { size: sizeOf(area), place: place(area.first) }));
  };
}

/**
 * @param {string} key
 * @param {boolean} shift
 */
function editing(key, shift) {
  const apply = { apply: latest().settings.tool };
  const cursor = ARROWS[key];
  if (cursor) return () => (shift ? send(apply, { cursor }, apply) : send({ cursor }));
  if (key === "Delete" || key === "Backspace") return () => send({ apply: "erase" });
  return key === "Enter" ? () => send(apply) : undefined;
}

/** @param {string} key */
function viewing(key) {
  const zoom = (/** @type {number} */ factor) => () => send({ zoom: [factor, undefined] });
  return {
    "+": zoom(ZOOM_STEP),
    "=": zoom(ZOOM_STEP),
    "-": zoom(1 / ZOOM_STEP),
    0: () => send("fit"),
    m: () => configure({ merged: !latest().settings.merged }),
    p: () => configure({ arrows: !latest().settings.arrows }),
  }[key];
}

/** @param {string} key */
function playing(key) {
  return {
    " ": () => send({ play: !latest().playing }),
    ArrowRight: stepping({ step: 1 }),
    ".": stepping({ step: 1 }),
    ArrowLeft: stepping({ step: -1 }),
    ",": stepping({ step: -1 }),
    "[": stepping({ wave: -1 }),
    "]": stepping({ wave: 1 }),
    Home: stepping({ seek: 0 }),
    End: stepping("last"),
    t: stepping({ jump: "time" }),
    x: stepping({ jump: "switch" }),
    r: stepping({ jump: "route" }),
  }[key];
}

/** @param {string} key */
function others(key) {
  const tool = toolForKey(Number(key));
  if (tool) {
    return () => {
      chooseTool(tool);
      announce(toolName(tool));
    };
  }
  const shape = [...SHAPES.keys()].find((shape) => SHAPES.get(shape) === key.toUpperCase());
  if (shape) {
    return () => {
      chooseShape(shape);
      announce(t(`shape.${shape}`));
    };
  }
  return {
    n: () => openDialog("new"),
    z: latest().walk ? undefined : () => openDialog("size"),
    "?": () => openDialog("help"),
    "？": () => openDialog("help"),
    g: () => present(!isPresenting()),
    a: () => send({ hideAnswer: !latest().answerHidden }),
    e() {
      byId("stage").focus();
      startCursor();
    },
    Escape() {
      present(false);
      cursorActive = false;
      send({ select: undefined }, "dismiss");
    },
  }[key];
}
