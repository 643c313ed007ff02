// The examples, and the sentence that stays beside one until the maze is changed.

import { button, byId, fill, make, show } from "../dom.js";
import { rich, t } from "../i18n.js";
import { openAs } from "../keeping/names.js";
import { startLessons } from "../panels/lessons.js";
import { showPage } from "../panels/tabs.js";
import { EXAMPLES } from "../puzzles/applese/examples.js";
import { latest, watch } from "../session.js";
import { closeDialogs } from "./frame.js";

/** @typedef {keyof typeof EXAMPLES} Name */

/** @type {{ name: Name, document: number }} */
let opened = { name: "sample", document: 0 };

/** @param {Name} name */
function open(name) {
  closeDialogs();
  openAs(t(`example.${name}`), { load: ["example", EXAMPLES[name]] });
  opened = { name, document: latest().document };
  showPage("about-box");
}

export function setUpExamples() {
  watch(
    () => null,
    () => {
      const choices = /** @type {Name[]} */ (Object.keys(EXAMPLES)).map((name) => {
        const [title, note] = [t(`example.${name}`), t(`example.${name}.note`)];
        return make(
          "button",
          { type: "button", value: name, onclick: () => open(name) },
          make("b", {}, title),
          note,
        );
      });
      fill(byId("example-list"), ...choices);
    },
  );
  watch(
    ({ document, edited, settings, answerHidden }) => {
      // Every note but the welcome says something of the route.
      const spoils = answerHidden && opened.name !== "sample";
      return document === opened.document && !edited && settings.mode === "watch" && !spoils && opened.name;
    },
    (name) => {
      const lessons = button(t("welcome.lessons"), startLessons, "link");
      const words = name === "sample" ? rich("welcome", { lessons }) : name && [t(`example.${name}.note`)];
      show("caption", words && make("p", {}, ...words));
    },
  );
}
