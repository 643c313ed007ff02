// Copy buttons.

import { byId, onClick } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Copies a text, and has a button say for a moment that it did.
 * @param {HTMLElement} button With a `data-t`.
 * @param {() => string} text
 * @param {() => void} fallback Selects the text for the user to copy: plain http has no clipboard API.
 */
export async function copy(button, text, fallback) {
  try {
    await navigator.clipboard.writeText(text());
    button.textContent = t("copy.done");
  } catch {
    fallback();
    button.textContent = t(document.execCommand("copy") ? "copy.done" : "copy.byHand");
  }
  setTimeout(() => {
    button.textContent = t(/** @type {import("./i18n.js").Key} */ (button.dataset.t));
  }, 2000);
}

/**
 * Makes a button do that.
 * @param {string} id
 * @param {() => string} text
 * @param {() => void} fallback
 */
export function copies(id, text, fallback) {
  onClick(id, () => copy(byId(id), text, fallback));
}
