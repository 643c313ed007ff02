// What the cards share.

import { icon, make } from "../dom.js";
import { t } from "../i18n.js";

/**
 * @param {string} title
 * @param {() => void} onclick Closes the card.
 * @param {import("../dom.js").Child[]} controls Above the card's text, they stay still whatever its length.
 */
export function cardHeading(title, onclick, ...controls) {
  const close = make(
    "button",
    { type: "button", className: "quiet", ariaLabel: t("close"), onclick },
    icon("i-close"),
  );
  return make("div", { className: "heading" }, make("h3", {}, title, " "), ...controls, close);
}
