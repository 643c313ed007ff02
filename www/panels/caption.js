// The sentence beside a maze until it is changed: an example's note, or else the welcome to a puzzle.

import { button, make, show } from "../dom.js";
import { rich, t } from "../i18n.js";
import { puzzle } from "../puzzle.js";
import { latest, send, watch } from "../session.js";

/** @import { Words } from "../puzzles/writing.js" */

/** @type {{ puzzle: string, document: number, note?: Words }} */
let about;

/**
 * Gives the open maze a caption.
 * @param {Words} [note] By default, the welcome.
 */
export function setCaption(note) {
  about = { puzzle: puzzle().id, document: latest().document, note };
  send();
}

/** @param {() => void} startLessons */
export function setUpCaption(startLessons) {
  about = { puzzle: puzzle().id, document: 0 };
  watch(
    ({ document, edited, settings, answerHidden }) => {
      // The maze that brings another puzzle, as a link may, is the one to explain its rules.
      if (about.puzzle !== puzzle().id) about = { puzzle: puzzle().id, document };
      // Unlike the welcome, a note says something of the route.
      const spoils = answerHidden && about.note;
      return document === about.document && !edited && settings.mode === "watch" && !spoils && about;
    },
    (shown) => {
      if (!shown) return show("caption");
      if (shown.note) return show("caption", make("p", {}, shown.note[latest().settings.language]));
      const { kind, words } = puzzle();
      const rules = words.find(([key]) => key === "welcome")?.[1];
      const lessons = button(t("welcome.lessons"), startLessons, "link");
      show("caption", rules && make("p", {}, ...(kind ? rich("welcome.new", { rules, lessons }) : [rules])));
    },
  );
}
