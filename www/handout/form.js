// The parts of the dialogs that are filled on demand.

import { openDialog } from "../dialogs/frame.js";
import { byId, fill, make, setOptions } from "../dom.js";

/**
 * Opens a dialog with these contents under its heading.
 * @param {string} id
 * @param {import("../dom.js").Child[]} contents
 * @returns {AbortSignal} Aborted when it closes.
 */
export function present(id, ...contents) {
  const [dialog, open] = [byId(id, HTMLDialogElement), new AbortController()];
  const heading = /** @type {HTMLElement} */ (dialog.querySelector(".heading"));
  fill(/** @type {HTMLElement} */ (heading.parentElement), heading, ...contents);
  openDialog(id);
  dialog.addEventListener("close", () => open.abort(), { once: true });
  return open.signal;
}

/**
 * @param {string} id
 * @param {string} type
 * @param {{ value?: string, checked?: boolean, min?: string, placeholder?: string }} properties
 */
export function input(id, type, properties) {
  return Object.assign(document.createElement("input"), { id, type }, properties);
}

/**
 * @param {string} id
 * @param {[value: string, label: string][]} options
 * @param {string} value
 */
export function select(id, options, value) {
  const list = Object.assign(document.createElement("select"), { id });
  setOptions(list, options, value);
  return list;
}

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
export function field(name, control, className = "") {
  return make("label", { className }, make("span", {}, name), control);
}

/**
 * @param {string} name
 * @param {HTMLInputElement} box
 */
export function check(name, box, className = "") {
  return make("label", { className: `check ${className}` }, box, make("span", {}, name));
}
