// What the cards of the side panel share.

import { byId, icon, make } from "../dom.js";
import { t } from "../i18n.js";
import { letGo } from "./steady.js";

/**
 * @param {string} title
 * @param {() => void} onclick Closes the card.
 */
export function cardHeading(title, onclick) {
  const close = make(
    "button",
    { type: "button", className: "quiet", ariaLabel: t("close"), onclick },
    icon("i-close"),
  );
  return make("div", { className: "heading" }, make("h3", {}, title, " "), close);
}

/**
 * Scrolls the panel to a card.
 * @param {string} id
 * @param {boolean} evenThePage On a phone the panel is part of the page, and this moves the maze too.
 */
export function reveal(id, evenThePage) {
  letGo();
  const panel = byId("panel");
  if (evenThePage || panel.scrollHeight > panel.clientHeight) byId(id).scrollIntoView({ block: "nearest" });
}
