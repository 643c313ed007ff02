// The code in the editor: one for each puzzle, with its language, saved at every change.

import { byId, make, setOptions } from "../dom.js";
import { loadExtras } from "../extras.js";
import { t } from "../i18n.js";
import { setSaving, tell } from "../messages.js";
import { latest, send, watch } from "../session.js";
import { Editor, MOST_CODE } from "./editor.js";
import { isLanguage, LANGUAGE_NAMES } from "./languages.js";
import { iconButton, named, row } from "./parts.js";
import { lastSaved, save } from "./saves.js";

/** @import { SourceLanguage } from "./languages.js" */
/** @import { Code } from "./saves.js" */

/** Less than this is not worth a record of its own when other code replaces it. */
const LEAST_KEPT = 40;

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {SourceLanguage} language
 * @property {string} [key] Of its record.
 * @property {boolean} [isChosen] Whether the user or a file's name gave the language.
 */

/** @type {Map<string, Draft>} */
const drafts = new Map();
let puzzleId = "";
/** @type {Draft} */
let draft = { text: "", language: "cpp" };
/** @type {Code | undefined} */
let previous;
let replaced = 0;
let detecting = Promise.resolve();

export const editorHost = make("div", { id: "editor" });
export const editor = new Editor(editorHost, changed, () =>
  tell("problem", () => t("checker.tooLong", { most: MOST_CODE })),
);
const languages = make("select", { id: "code-language" });

/** @returns {Code} */
export const code = () => ({ text: draft.text, language: draft.language });

/** The same, once its language has been detected. */
export const settledCode = () => detecting.then(code);

/** @param {Code} other */
export const isCurrent = ({ text, language }) => text === draft.text && language === draft.language;

/** How often other code has taken the editor. */
export const replacements = () => replaced;

/** What the editor held before the puzzle was changed. */
export const previousCode = () => previous;

/** @param {boolean} keepsLast */
function store(keepsLast = false) {
  const key = save(puzzleId, draft, keepsLast ? undefined : draft.key);
  if (key || keepsLast) draft.key = key;
  setSaving("code", key !== undefined);
  // For those who watch the code.
  send();
}

/** @param {SourceLanguage} language */
function setLanguage(language) {
  draft.language = languages.value = language;
  editor.setLanguage(language);
}

/** @param {string} [fileName] */
async function detect(fileName) {
  const asked = draft;
  const extras = await loadExtras().catch(() => undefined);
  if (asked !== draft || draft.isChosen) return;
  const language = extras?.sourceLanguage(fileName, draft.text);
  draft.isChosen = Boolean(fileName && language);
  if (!isLanguage(language) || language === draft.language) return;
  setLanguage(language);
  store();
}

/** @param {boolean} isOtherCode */
function changed(isOtherCode) {
  const keepsLast = isOtherCode && draft.text.length >= LEAST_KEPT;
  draft.text = editor.text;
  if (keepsLast) [draft.isChosen, replaced] = [false, replaced + 1];
  store(keepsLast);
  detecting = detecting.then(() => detect());
}

/**
 * Puts other code in the editor. Undo brings the last back, and it stays among the saved versions.
 * @param {string} text
 * @param {{ fileName?: string | undefined, language?: SourceLanguage }} [origin]
 */
export function loadCode(text, { fileName, language } = {}) {
  const loaded = text.replace(/^\uFEFF/, "");
  if (loaded.length <= MOST_CODE && fileName) detecting = detecting.then(() => detect(fileName));
  editor.replace(loaded);
  if (loaded.length > MOST_CODE) return;
  draft.isChosen = language !== undefined;
  if (!language) return;
  setLanguage(language);
  store();
}

/** @param {string} id */
function followPuzzle(id) {
  if (id !== puzzleId) {
    if (draft.text.trim()) previous = code();
    const saved = lastSaved(id);
    draft = drafts.get(id) ?? (saved ? { ...saved, isChosen: true } : { text: "", language: draft.language });
    drafts.set(id, draft);
    puzzleId = id;
    editor.turnTo(id, draft.text);
    setLanguage(draft.language);
  }
  editor.setWords(t("checker.editor"), t("checker.placeholder"));
}

/** @returns {HTMLElement} The editor's own controls. */
export function setUpCode() {
  setOptions(languages, Object.entries(LANGUAGE_NAMES));
  languages.addEventListener("change", () => {
    if (isLanguage(languages.value)) setLanguage(languages.value);
    draft.isChosen = true;
    store();
  });
  watch(() => latest().puzzle, followPuzzle);
  return row(
    named(languages, "checker.language"),
    iconButton("open", "open.file", () => byId("open-file").click()),
    iconButton("undo", "checker.undo", () => editor.undo()),
  );
}
