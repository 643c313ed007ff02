// Saying things in the page's language.

import { all, icon, make } from "./dom.js";
import { english } from "./text/en.js";
import { chinese } from "./text/zh.js";

/** @import { Algorithm, Descriptor, Language } from "./pkg/applese_maze.js" */

/** @typedef {keyof typeof english | `${"name" | "about"}.${Algorithm}`} Key */

/** @type {Partial<Record<Key, string>>} */
let strings = english;

/**
 * A sentence in parts, with each `{name}` replaced by its value, which may be an element.
 * `{name|one|many}` is the value followed by the word that suits it.
 * @param {Key} key
 * @param {Record<string, string | number | Node>} values
 */
export function rich(key, values = {}) {
  return (strings[key] ?? key).split(/\{(.+?)\}/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [name = "", one, many] = part.split("|");
    const value = values[name] ?? "";
    if (value instanceof Node) return value;
    return one ? `${value} ${value === 1 ? one : many}` : String(value);
  });
}

/**
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values) {
  return rich(key, values).join("");
}

/**
 * @param {Key} key
 * @param {Record<string, string | number | Node>} [values]
 */
export function paragraph(key, values, className = "") {
  // The space parts it from the next paragraph when both are read out as one text.
  return make("p", { className }, ...rich(key, values), " ");
}

/**
 * Switches language, and labels the markup: `data-t` gives an element's text, `data-name` its
 * accessible name, `data-title` its tooltip, `data-label` both of those, and `data-icon` its icon.
 * @param {Language} language
 * @param {Descriptor} puzzle In that language. Its own wording takes the place of the general one.
 */
export function speak(language, { words, algorithms }) {
  const named = algorithms.flatMap(({ id, name, about }) => [
    [`name.${id}`, name],
    [`about.${id}`, about],
  ]);
  strings = { ...(language === "zh" ? chinese : english), ...Object.fromEntries([...words, ...named]) };
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  const say = (/** @type {string} */ key) => t(/** @type {Key} */ (key));
  for (const element of all("[data-t], [data-name], [data-title], [data-label], [data-icon]")) {
    const { t: text, label, name = label, icon: symbol } = element.dataset;
    const title = element.dataset.title ?? (element.matches("button, select") ? label : undefined);
    if (text) element.replaceChildren(symbol ? make("span", {}, say(text)) : say(text));
    if (symbol && !element.querySelector("svg")) element.prepend(icon(`i-${symbol}`));
    if (name) element.setAttribute("aria-label", say(name));
    if (title) element.title = say(title);
  }
}
