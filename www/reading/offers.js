// Under the message about a text that isn't the open puzzle's: the ways to open it all the same.

import { button, byId, show } from "../dom.js";
import { loadExtras } from "../extras.js";
import { addText, t } from "../i18n.js";
import { tellUnloaded } from "../messages.js";
import { BUILT_IN } from "../pkg/puzzles.js";
import { loadPuzzle } from "../puzzle-loader.js";
import { engine, latest, watch } from "../session.js";
import * as words from "../text/reading-late.js";
import { startReader } from "./reader.js";
import { askForSymbols } from "./symbols.js";

/** @typedef {(puzzle: string, text: string | File) => void} Open */

addText(words);

/** @type {(() => import("../dom.js").Child[]) | undefined} */
let offered;
let listening = false;

/**
 * @param {string | File} text
 * @param {AbortSignal} signal
 */
async function suggest(text, signal) {
  signal.throwIfAborted();
  const [{ puzzle, problem, notes, hasWarning }, source] = [latest(), engine().puzzleSource()];
  const seeking = new AbortController();
  signal.addEventListener("abort", () => seeking.abort());
  try {
    const { ask } = await startReader(text, seeking.signal);
    return await ask("suggest", puzzle, source, problem ? undefined : notes.length, hasWarning);
  } finally {
    seeking.abort();
  }
}

/**
 * @param {string} text
 * @param {Open} open
 */
async function explain(text, open) {
  const extras = await loadExtras().catch(tellUnloaded);
  const drawn = extras?.UnknownGrid.find(text, latest().puzzle, engine().puzzleSource());
  if (drawn) askForSymbols(drawn, open);
}

/**
 * Call while the message that the text caused is shown.
 * @param {string | File} text
 * @param {Open} open
 * @param {AbortSignal} signal Aborted when that message goes.
 */
export async function offer(text, open, signal) {
  const { ids, drawn } = await suggest(text, signal);
  /** @type {Open} */
  const openIn = (id, text) => loadPuzzle(id).then(() => open(id, text));
  offered = () => [
    ids.length > 0 ? t("fits") : drawn && t("symbols.seen"),
    ...BUILT_IN.filter(({ id }) => ids.includes(id))
      .sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
      .map(({ id, name }) =>
        Object.assign(
          button(name[latest().settings.language], () => openIn(id, text)),
          { value: id },
        ),
      ),
    drawn &&
      Object.assign(
        button(t("symbols.ask"), () => explain(drawn, openIn)),
        { id: "ask-symbols" },
      ),
  ];
  show("offers", ...offered());
  // On a phone, the text box is far below the message.
  byId("offers").scrollIntoView({ block: "nearest" });
  if (listening) return;
  listening = true;
  // For a change of language.
  watch(
    () => 0,
    () => byId("offers").hidden || show("offers", ...(offered?.() ?? [])),
  );
}
