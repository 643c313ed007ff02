// Copy buttons.

import { byId, onClick } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Makes a button copy a text, and say for a moment that it did.
 * @param {string} id
 * @param {() => string} text
 * @param {() => void} fallback Selects the text for the user to copy: plain http has no clipboard API.
 */
export function copies(id, text, fallback) {
  const button = byId(id);
  onClick(id, async () => {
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
  });
}
