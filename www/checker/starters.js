// Code to begin with: the puzzle's solutions, a wrong example, and the user's own earlier versions.

import { button, make } from "../dom.js";
import { t } from "../i18n.js";
import { code, editor, loadCode, previousCode } from "./code.js";
import { LANGUAGE_NAMES, loadSolutions } from "./languages.js";
import { row } from "./parts.js";
import { listSaved } from "./saves.js";

/** @import { Key } from "../i18n.js" */
/** @import { Code } from "./saves.js" */

/**
 * @param {string} label
 * @param {Code} offered
 */
function offer(label, { text, language }) {
  return button(label, () => {
    loadCode(text, { language });
    if (matchMedia("(pointer: fine)").matches) editor.focus();
  });
}

/**
 * @param {Key} key
 * @param {HTMLElement[]} offers
 */
const group = (key, offers) => offers.length > 0 && row(make("span", {}, t(key)), ...offers);

/** @param {{ id: string, kind: string | undefined }} puzzle */
export async function examples(puzzle) {
  const { sources, wrong } = await loadSolutions(puzzle).catch(() => ({ sources: [], wrong: [] }));
  const offers = (/** @type {Code[]} */ codes) => codes.map((it) => offer(LANGUAGE_NAMES[it.language], it));
  const previous = previousCode();
  return [
    previous && row(offer(t("checker.previous"), previous)),
    group("checker.tryWrong", offers(wrong)),
    group("checker.tryRight", offers(sources)),
  ];
}

/** @param {string} puzzle */
export function versions(puzzle) {
  const others = listSaved(puzzle).filter(({ text }) => text.trim() && text !== code().text);
  const offers = others.map((saved) => {
    const when = new Date(saved.savedAt).toLocaleString(document.documentElement.lang, {
      dateStyle: "short",
      timeStyle: "short",
    });
    const lines = saved.text.trimEnd().split("\n").length;
    return offer(t("checker.version", { language: LANGUAGE_NAMES[saved.language], lines, when }), saved);
  });
  return offers.length > 0 && make("details", {}, make("summary", {}, t("checker.versions")), row(...offers));
}
