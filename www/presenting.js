// The view for a projector: the maze, the queue and the sentence, in large type.

import { byId, onClick } from "./dom.js";

export function isPresenting() {
  return document.documentElement.classList.contains("presenting");
}

/** @param {boolean} on */
export function present(on) {
  const hadFocus = document.activeElement === byId(on ? "present" : "stop-presenting");
  document.documentElement.classList.toggle("presenting", on);
  if (hadFocus) byId(on ? "play" : "present").focus();
}

export function setUpPresenting() {
  onClick("present", () => present(true));
  onClick("stop-presenting", () => present(false));
}
