// Choosing a layer in the strip of thumbnails. The canvas has the pictures, and this lies over them.

import { button, byId, fill, make } from "./dom.js";
import { addText, t } from "./i18n.js";
import { layerInfo } from "./puzzle.js";
import { latest, send, watch } from "./session.js";
import * as text from "./text/strip.js";

/** @import { LayerStatus } from "./pkg/applese_maze.js" */

/** Pixels: a longer drag or turn of the wheel is a move along the strip. */
const SWIPE = 30;
const ALL = 2 ** 15;

addText(text);

export function setUpStrip() {
  const list = make("div", { id: "layers", role: "listbox", tabIndex: 0, ariaOrientation: "horizontal" });
  const follow = Object.assign(button("", resume), { id: "follow" });
  byId("stage").after(list, follow);
  function resume() {
    if (document.activeElement === follow) list.focus();
    send({ focus: undefined });
  }
  listenToKeys(list);
  listenToPointers(list);
  // A click leaves the keys with the maze.
  for (const element of [list, follow]) element.onmousedown = (event) => event.preventDefault();

  watch(
    ({ layers, walk }) => ({ ...layers, walking: walk !== undefined }),
    ({ slots, listed: [focus], following, walking }) => {
      const [first, last] = [slots[0], slots.at(-1)];
      list.hidden = !first;
      follow.hidden = !first || following;
      if (!first || !last) return;
      const [left, top, , height] = first[2];
      const options = slots.map((slot, index) => option(slot, index, left, focus));
      place(list, [left, top, last[2][0] + last[2][2] - left, height]);
      list.ariaLabel = t("strip");
      fill(list, ...options);
      const chosen = options.find((each) => each.ariaSelected === "true");
      list.setAttribute("aria-activedescendant", chosen?.id ?? "");
      follow.textContent = t(walking ? "strip.followWalker" : "strip.follow");
      follow.style.top = `${top}px`;
    },
  );
}

/**
 * @param {HTMLElement} element
 * @param {number[]} box
 */
function place({ style }, box) {
  [style.left = "", style.top = "", style.width = "", style.height = ""] = box.map((length) => `${length}px`);
}

/**
 * @param {LayerStatus["slots"][number]} slot
 * @param {number} index
 * @param {number} left Of the strip.
 * @param {number | undefined} focus
 */
function option([layer, more, [x, , width, height]], index, left, focus) {
  const count = Math.abs(more);
  const name = more ? t(more < 0 ? "strip.earlier" : "strip.later", { count }) : layerInfo(layer).name;
  const ariaSelected = String(!more && layer === focus);
  const made = make("div", {
    id: `layer-${index}`,
    role: "option",
    title: name,
    ariaLabel: name,
    ariaSelected,
  });
  made.dataset.layer = String(layer);
  place(made, [x - left, 0, width, height]);
  return made;
}

/** How many thumbnails a page has. */
function pageLength() {
  const { layers, searches } = latest();
  return Math.ceil(layers.slots.filter(([, more]) => !more).length / Math.max(1, searches.length));
}

/** @param {HTMLElement} list */
function listenToKeys(list) {
  list.onkeydown = (event) => {
    const page = pageLength();
    const by = {
      ArrowLeft: -1,
      ArrowRight: 1,
      PageUp: -page,
      PageDown: page,
      Home: -ALL,
      End: ALL,
      Enter: 0,
    }[event.key];
    const leaves = event.key === "Escape" && !latest().layers.following;
    if ((by === undefined && !leaves) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    send(by === undefined ? { focus: undefined } : { focusBy: by });
  };
}

/** @param {HTMLElement} list */
function listenToPointers(list) {
  /** @type {{ x: number, layer: string | undefined } | undefined} In play, its option may be gone by the release. */
  let pressed;
  list.onpointerdown = ({ button, clientX, target, pointerId }) => {
    if (button !== 0) return;
    pressed = { x: clientX, layer: target instanceof HTMLElement ? target.dataset.layer : undefined };
    list.setPointerCapture(pointerId);
  };
  list.onpointerup = ({ clientX }) => {
    const moved = pressed ? pressed.x - clientX : 0;
    if (Math.abs(moved) > SWIPE) send({ focusBy: Math.sign(moved) * pageLength() });
    else if (pressed?.layer) send({ focus: Number(pressed.layer) });
    pressed = undefined;
  };
  let turned = 0;
  const turn = (/** @type {WheelEvent} */ event) => {
    // The page around an embedded one must still scroll.
    const down = document.body.classList.contains("embed") ? 0 : event.deltaY;
    if (!down && !event.deltaX) return;
    event.preventDefault();
    turned += (event.deltaX || down) * (event.deltaMode === 0 ? 1 : SWIPE);
    if (Math.abs(turned) < SWIPE) return;
    send({ focusBy: Math.sign(turned) });
    turned = 0;
  };
  list.addEventListener("wheel", turn, { passive: false });
}
