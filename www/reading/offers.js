// Under the message about a text that isn't the open puzzle's: the ways to open it all the same.

import { button, byId, show } from "../dom.js";
import { loadExtras } from "../extras.js";
import { addText, t } from "../i18n.js";
import { BUILT_IN } from "../pkg/puzzles.js";
import { loadPuzzle } from "../puzzle-loader.js";
import { engine, latest, watch } from "../session.js";
import * as words from "../text/reading-late.js";
import { askForSymbols } from "./symbols.js";

/** @typedef {(puzzle: string, text: string) => void} Open */

addText(words);

/** More would take seconds to look through. */
const MOST_DRAWN_CHARACTERS = 1 << 22;

/** @type {(() => import("../dom.js").Child[]) | undefined} */
let offered;
let listening = false;

/**
 * Call while the message that the text caused is shown.
 * @param {string} text
 * @param {Open} open
 * @param {() => boolean} stands Whether that message still is.
 */
export async function offer(text, open, stands) {
  const { betterPuzzles, UnknownGrid } = await loadExtras();
  if (!stands()) return;
  const { problem, notes, hasWarning } = latest();
  const ids = betterPuzzles(text, problem ? undefined : notes.length, hasWarning);
  const packed = problem && text.length <= MOST_DRAWN_CHARACTERS && engine().pack();
  const drawn = packed ? UnknownGrid.find(text, packed) : undefined;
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
        button(t("symbols.ask"), () => askForSymbols(drawn, openIn)),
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
