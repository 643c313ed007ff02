// Small pieces that the checker's pages share.

import { copy } from "../clipboard.js";
import { button, icon, make } from "../dom.js";
import { addText, t } from "../i18n.js";
import { latest } from "../session.js";
import * as strings from "../text/checker.js";

/** @import { Child } from "../dom.js" */
/** @import { Key } from "../i18n.js" */
/** @import { Words } from "../puzzle-loader.js" */

// Here, since the pages label some of their parts as they load.
addText(strings);

/** Laying out more of a maze or an output than this would make the page wait. */
const MOST_SHOWN = 20_000;

/** @param {Words} words */
export const said = (words) => words[latest().settings.language];

/**
 * Whether it is what the second module throws at input that it cannot use.
 * @param {unknown} thrown
 * @returns {thrown is Words}
 */
export const isRefusal = (thrown) => typeof thrown === "object" && thrown !== null && "en" in thrown;

/**
 * The words of a refusal. Anything else is thrown on.
 * @param {unknown} thrown
 */
export function refusal(thrown) {
  if (isRefusal(thrown)) return thrown;
  throw thrown;
}

/**
 * Gives an element a text that follows the page's language.
 * @template {HTMLElement} Element
 * @param {Element} element
 * @param {Key} key
 */
export function saying(element, key) {
  element.dataset.t = key;
  element.textContent = t(key);
  return element;
}

/**
 * The same for its accessible name.
 * @template {HTMLElement} Element
 * @param {Element} element
 * @param {Key} key
 */
export function named(element, key) {
  element.dataset.label = key;
  element.setAttribute("aria-label", t(key));
  if (element.matches("button, select")) element.title = t(key);
  return element;
}

/**
 * @param {Key} key
 * @param {() => void} action
 * @param {Partial<HTMLButtonElement>} properties
 */
export function textButton(key, action, properties = {}) {
  return saying(Object.assign(button("", action), properties), key);
}

/**
 * @param {string} symbol
 * @param {Key} key
 * @param {() => void} action
 */
export function iconButton(symbol, key, action) {
  return named(button(icon(`i-${symbol}`), action, "quiet"), key);
}

/** @param {Child[]} children */
export const row = (...children) => make("div", { className: "row" }, ...children);

/** @param {Partial<HTMLTextAreaElement>} properties */
export function textArea(properties) {
  return make("textarea", { wrap: "off", spellcheck: false, autocapitalize: "off", ...properties });
}

/**
 * An input or an output under its caption.
 * @param {string} caption
 * @param {string} text
 * @param {Child} [control]
 */
export function listing(caption, text, control) {
  const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text.trimEnd();
  const heading = make("figcaption", {}, caption, " ", control);
  return make("figure", {}, heading, make("pre", { tabIndex: 0 }, shown || " "));
}

/**
 * The same, with a button that copies all of it.
 * @param {string} caption
 * @param {string} text
 */
export function copyable(caption, text) {
  const select = () => {
    const pre = /** @type {HTMLElement} */ (figure.lastChild);
    pre.textContent = text;
    getSelection()?.selectAllChildren(pre);
  };
  const copier = textButton("copy", () => copy(copier, () => text, select));
  const figure = listing(caption, text, copier);
  return figure;
}

/**
 * A maze, the right output and the program's, side by side.
 * @param {string} caption
 * @param {{ input: string, expected: string }} run
 * @param {string} got
 */
export function comparison(caption, { input, expected }, got) {
  const outputs = [listing(t("checker.expected"), expected), listing(t("checker.got"), got)];
  return make("div", { className: "listings" }, copyable(caption, input), ...outputs);
}

/** @param {{ name: Words, advice: Words }[]} suspects */
export function suspectList(suspects) {
  const items = suspects.map(({ name, advice }) =>
    make("li", {}, make("strong", {}, t("checker.suspect", { name: said(name) })), " ", said(advice)),
  );
  return items.length > 0 && make("ul", {}, ...items);
}

/**
 * A page that is out of view does no work when the maze changes.
 * @param {HTMLElement} page
 */
export const isInView = (page) => page.isConnected && !page.hidden && document.body.matches(".checking");
