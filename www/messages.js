// The current error, and notes on what was repaired.

import { byId, fill, make, onClick } from "./dom.js";
import { t } from "./i18n.js";
import { latest, send, watch } from "./session.js";

/**
 * A message from this side of the boundary. Like Rust's, it lasts until the maze changes.
 * @type {{ kind: "problem" | "note", say: () => string, revision: number } | undefined}
 */
let own;

/**
 * @param {"problem" | "note"} kind
 * @param {() => string} say Called again when the language changes.
 */
export function tell(kind, say) {
  if (kind === "problem") send("dismiss");
  own = { kind, say, revision: latest().revision };
  send();
}

export function forgetMessage() {
  own = undefined;
}

const failing = new Set();

/**
 * @param {"mazes" | "preferences" | "code"} what
 * @param {boolean} works Whether its last write did.
 */
export function setSaving(what, works) {
  if (works) failing.delete(what);
  else failing.add(what);
  byId("not-saving").hidden = failing.size === 0;
}

export function setUpMessages() {
  onClick("dismiss", () => {
    forgetMessage();
    send("dismiss");
  });
  watch(
    ({ problem, notes, hasWarning, revision, inStroke }) => {
      // A long message takes room from the maze, which must not grow back under the brush.
      if (inStroke) return;
      const said = (/** @type {string} */ kind) =>
        own?.kind === kind && own.revision === revision ? [own.say()] : [];
      return { problem: problem ?? said("problem")[0] ?? "", notes: [...said("note"), ...notes], hasWarning };
    },
    (settled) => {
      if (!settled) return;
      const { problem, notes, hasWarning } = settled;
      byId("problem").textContent = byId("draft-problem").textContent = problem;
      fill(byId("notes"), ...notes.map((note) => make("p", {}, note)));
      byId("messages").className = problem ? "bad" : notes.length > 0 ? "noted" : "";
      byId("messages").classList.toggle("warned", hasWarning);
    },
  );
}

/** For a part of the page that loads on demand and did not come. */
export function tellUnloaded() {
  tell("problem", () => t("share.unloaded"));
}
