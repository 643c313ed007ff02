// Saying things in the page's language.

import { all, icon, make } from "./dom.js";

/** @import { Algorithm, Descriptor, Language } from "./pkg/applese_maze.js" */
/** @import { AT_ONCE, ON_DEMAND } from "./text/parts.js" */

/** @typedef {Record<string, string>} Strings */
/**
 * @template Part
 * @typedef {Part extends { english: infer English } ? keyof English : never} KeyOf
 */
/** @typedef {KeyOf<(typeof AT_ONCE | typeof ON_DEMAND)[number]> | `${"name" | "about"}.${Algorithm}`} Key */

/** @type {Record<Language, Strings>} */
const general = { en: {}, zh: {} };
let spoken = general.en;
/**
 * The puzzle's own wording, which takes the place of the general one.
 * @type {Strings}
 */
let own = {};

/**
 * Call before the page is put in a language. Rejects if it cannot be fetched.
 * @param {Language} language
 */
export async function loadLanguage(language) {
  const { strings } = await (language === "zh" ? import("./text/chinese.js") : import("./text/english.js"));
  Object.assign(general[language], strings);
}

/**
 * Adds the strings of a feature that loads on demand.
 * @param {{ english: Strings, chinese: Strings }} part
 */
export function addText({ english, chinese }) {
  Object.assign(general.en, english);
  Object.assign(general.zh, chinese);
}

/**
 * Makes something in another puzzle's words.
 * @template Made
 * @param {Descriptor["words"]} words
 * @param {() => Made} make
 */
export function inWords(words, make) {
  const open = own;
  own = Object.fromEntries(words);
  try {
    return make();
  } finally {
    own = open;
  }
}

/**
 * The first of these keys that the puzzle has words for.
 * @param {string[]} keys
 */
export function ownKey(...keys) {
  return /** @type {Key | undefined} */ (keys.find((key) => key in own));
}

/**
 * A sentence in parts, with each `{name}` replaced by its value, which may be an element.
 * `{name|one|many}` is the value followed by the word that suits it.
 * @param {Key} key
 * @param {Record<string, string | number | Node>} values
 */
export function rich(key, values = {}) {
  return (own[key] ?? spoken[key] ?? key).split(/\{([^{}]+)\}/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [name = "", one, many] = part.split("|");
    // In a puzzle's own wording, other braces are just text.
    if (!Object.hasOwn(values, name)) return spoken[key]?.includes(`{${part}}`) ? "" : `{${part}}`;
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
 * What only some puzzles have words for, such as the name of a turn.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function ownWords(key, values) {
  return key in own ? t(/** @type {Key} */ (key), values) : undefined;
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
 * @param {Descriptor} puzzle In that language.
 */
export function speak(language, { words, algorithms }) {
  const named = algorithms.flatMap(({ id, name, about }) => [
    [`name.${id}`, name],
    [`about.${id}`, about],
  ]);
  [spoken, own] = [general[language], Object.fromEntries([...words, ...named])];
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
