// The languages that the editor knows, and a puzzle's programs in them.

/** @typedef {"c" | "cpp" | "python" | "java"} SourceLanguage */

/** @type {Record<SourceLanguage, string>} */
export const LANGUAGE_NAMES = { cpp: "C++", c: "C", python: "Python", java: "Java" };

/**
 * @param {unknown} id
 * @returns {id is SourceLanguage}
 */
export function isLanguage(id) {
  return typeof id === "string" && Object.hasOwn(LANGUAGE_NAMES, id);
}

/** @param {Record<string, string>} sources By the language's name. */
function withIds(sources) {
  return Object.keys(LANGUAGE_NAMES)
    .filter(isLanguage)
    .flatMap((language) => {
      const text = sources[LANGUAGE_NAMES[language]];
      return text ? [{ language, text }] : [];
    });
}

/**
 * A user's own puzzle has none.
 * @param {{ id: string, kind: string | undefined }} puzzle
 */
export async function loadSolutions({ id, kind }) {
  /** @type {Partial<import("../puzzles/writing.js").Solutions>} */
  const { sources = {}, wrong = {} } = kind
    ? (await import(`../puzzles/${kind}/solutions.js`)).SOLUTIONS[id]
    : {};
  return { sources: withIds(sources), wrong: withIds(wrong) };
}
