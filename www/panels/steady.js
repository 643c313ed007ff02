// Keeps the control in use still on screen, while what stands above it grows and shrinks.

import { byId } from "../dom.js";

/** @type {{ measure: () => number | undefined, top: number } | undefined} */
let held;

/** Lets the panel move again, as it must to show something else. */
export function letGo() {
  held = undefined;
}

/** @param {Event} event */
function hold({ target }) {
  const part = target instanceof Element && target.closest("#about, #jumps, #maze-text");
  if (!part) return letGo();
  // A card is rebuilt when the maze changes, so its row of buttons is found anew each time.
  const rows = () => [...part.querySelectorAll(".row")];
  const index = rows().findIndex((row) => row.contains(target));
  const measure = () => (index < 0 ? part : rows()[index])?.getClientRects()[0]?.top;
  held = { measure, top: measure() ?? 0 };
}

/** How far the held control has moved down. */
function drift() {
  return held ? (held.measure() ?? held.top) - held.top : 0;
}

/**
 * @param {number} above
 * @param {number} below
 */
function setRoom(above, below) {
  byId("panel").style.setProperty("--room-above", `${Math.max(0, above)}px`);
  byId("panel").style.setProperty("--room-below", `${Math.max(0, below)}px`);
}

/** Scrolls the control back, adding blank room where there is too little to scroll. */
function restore() {
  if (Math.abs(drift()) < 1) return;
  const panel = byId("panel");
  const scroller = getComputedStyle(panel).overflowY === "visible" ? document.documentElement : panel;
  const plenty = 2 * innerHeight;
  setRoom(0, plenty);
  scroller.scrollBy(0, drift());
  const unused = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop;
  setRoom(-drift(), plenty - unused);
}

export function setUpSteadyPanel() {
  const [panel, box] = [byId("panel"), byId("maze-text")];
  const relax = () => {
    letGo();
    setRoom(0, 0);
  };
  addEventListener("pointerdown", hold);
  box.addEventListener("beforeinput", hold);
  new MutationObserver(restore).observe(byId("main"), { childList: true, subtree: true });
  // Any scrolling but ours is the user's.
  addEventListener("scroll", () => Math.abs(drift()) >= 1 && letGo(), true);
  addEventListener("click", (event) => event.composedPath().includes(panel) || relax());
  addEventListener("keydown", ({ key }) => key === "Tab" && relax());
  panel.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse" && document.activeElement !== box) relax();
  });
}
