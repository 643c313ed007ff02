// A first visit: a click only looks, and the search runs once by itself.

import { hasChosenAnything } from "./preferences.js";
import { configure, latest, send, sendSoon } from "./session.js";

/** In milliseconds. All of the preview stays under the five seconds after which motion needs a pause button. */
const [RUNNING, RESTING] = [4000, 800];
const INPUTS = [
  "pointerdown",
  "keydown",
  "focusin",
  "click",
  "input",
  "change",
  "wheel",
  "paste",
  "drop",
  "popstate",
];

/** Call once the maze is open. */
export function welcome() {
  const { revision, answerHidden, settings } = latest();
  const hasSavedWork = revision > 0 && !location.hash;
  if (hasChosenAnything() || hasSavedWork) return;
  // This is stored, so no later visit is a first one.
  configure({ tool: "inspect" });
  if (!location.hash && !answerHidden && !settings.reducedMotion) preview();
}

/** It seeks and never plays, so Play means Play throughout. */
function preview() {
  const running = new AbortController();
  const stop = () => {
    running.abort();
    // Without updating the page, which would overwrite a control before its own listener has read it.
    if (latest().revision === 0) sendSoon({ seek: 0 });
  };
  for (const type of INPUTS)
    addEventListener(type, stop, { capture: true, passive: true, signal: running.signal });

  const show = (/** @type {number} */ step) => {
    if (running.signal.aborted) return;
    const { steps, revision } = latest();
    if (step > steps || revision > 0) return stop();
    send({ seek: step });
    // By way of a frame, so that a tab in the background waits to be seen.
    setTimeout(
      () => requestAnimationFrame(() => show(step + 1)),
      step < steps ? RUNNING / steps - 16 : RESTING,
    );
  };
  show(0);
}
