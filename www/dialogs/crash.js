// What the user sees if the Rust side panics.

import { byId, onClick } from "../dom.js";
import { openDialog } from "./frame.js";

/** @param {unknown} error */
export function showCrash(error) {
  // The text box is the one copy of the maze that can still be read.
  const text = byId("maze-text", HTMLTextAreaElement).value;
  Object.assign(byId("crash-maze"), { value: text, hidden: text === "" });
  byId("crash-cause").textContent = String(error);
  onClick("reload", () => location.reload());
  openDialog("crash");
}
