// The canvas: its size, its pointers and the buttons under it.

import { byId, keepSharp, onClick } from "./dom.js";
import { t } from "./i18n.js";
import { setUpLegend } from "./legend.js";
import { paint } from "./paint.js";
import { IS_APPLE } from "./platform.js";
import { configure, engine, guarded, latest, onFrame, send, sendSoon, watch } from "./session.js";

/** @import { Phase } from "./pkg/applese_maze.js" */

export const ZOOM_STEP = 1.5;

/** @param {boolean} embedded An embedded page must not trap the wheel of the page around it. */
export function setUpStage(embedded) {
  const canvas = byId("stage", HTMLCanvasElement);
  let ratio = 1;
  const draw = () => paint(canvas, engine().draw(), ratio);
  onFrame(draw);
  keepSharp(canvas, (stage) => {
    ratio = stage.ratio;
    sendSoon({ stage });
    // Resizing has blanked the canvas, and the next frame would be a flicker too late.
    guarded(draw);
  });

  const pointOf = (/** @type {MouseEvent} */ event) => {
    const box = canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };
  /** @type {(event: PointerEvent, phase: Phase, at?: MouseEvent) => import("./pkg/applese_maze.js").Command} */
  const pointer = (event, phase, at = event) => ({ pointer: [event.pointerId, phase, pointOf(at)] });

  canvas.addEventListener("pointerdown", (event) => {
    const pans = event.button === 1 || event.shiftKey;
    const erases = event.button === 2 || (IS_APPLE && event.ctrlKey);
    send(pointer(event, pans ? "pressToPan" : erases ? "pressToErase" : "press"));
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    // The middle button would start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
  });
  canvas.addEventListener("pointermove", (event) => {
    // A fast curve arrives as one event that stands for several. iOS 18.2 gives those no pointer id.
    // Any other shape depends only on where the pointer is now.
    const merged = (latest().settings.shape === "brush" && event.getCoalescedEvents?.()) || [];
    sendSoon(...(merged.length > 0 ? merged : [event]).map((each) => pointer(event, "move", each)));
  });
  canvas.addEventListener("pointerup", (event) => send(pointer(event, "release")));
  canvas.addEventListener("pointercancel", (event) => send(pointer(event, "cancel")));
  canvas.addEventListener("pointerleave", (event) => sendSoon(pointer(event, "cancel")));
  // Or Chromium ends a quick swipe in an unseen fling, and spends the next tap on stopping it.
  if (!embedded) canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button pans. On Linux, its release would also paste whatever was last selected.
  for (const type of /** @type {const} */ (["pointerup", "auxclick"])) {
    canvas.addEventListener(type, (event) => event.button === 1 && event.preventDefault());
  }
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (embedded && !event.ctrlKey) return;
      event.preventDefault();
      // A touchpad's pinch comes as small wheel turns with Ctrl.
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 4 : 1);
      sendSoon({ zoom: [Math.exp(Math.max(-0.5, Math.min(0.5, -pixels / 400))), pointOf(event)] });
    },
    { passive: false },
  );

  onClick("zoom-in", () => send({ zoom: [ZOOM_STEP, undefined] }));
  onClick("zoom-out", () => send({ zoom: [1 / ZOOM_STEP, undefined] }));
  onClick("fit", () => send("fit"));
  onClick("merge", () => configure({ merged: !latest().settings.merged }));
  const arrows = byId("parents");
  onClick("parents", () => configure({ arrows: !latest().settings.arrows }));
  watch(
    ({ settings }) => [settings.merged, settings.arrows, settings.mode === "walk"],
    ([merged, pointing, walking = false]) => {
      byId("merge").setAttribute("aria-pressed", String(merged));
      arrows.setAttribute("aria-pressed", String(pointing));
      arrows.hidden = walking;
    },
  );
  watch(
    ({ walk }) => walk !== undefined,
    (walking) => canvas.setAttribute("aria-label", t(walking ? "walk.how" : "stage")),
  );
  /** @type {Promise<void> | undefined} */
  let strip;
  watch(
    ({ layers }) => layers.view,
    (view) => {
      byId("merge").hidden = view === "one";
      if (view !== "focus") return;
      // If it cannot be fetched the focus still follows the search, and the next such maze tries again.
      strip ??= import("./strip.js").then(
        ({ setUpStrip }) => setUpStrip(),
        () => (strip = undefined),
      );
    },
  );
  setUpLegend();
}
