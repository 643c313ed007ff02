// The ways in to a built-in puzzle's lessons, examples and solutions, which all load on demand.

import { closeDialogs } from "./dialogs/frame.js";
import { all, byId, onClick } from "./dom.js";
import { t } from "./i18n.js";
import { keepInTab } from "./keeping/tab.js";
import { tell } from "./messages.js";
import { setUpCaption } from "./panels/caption.js";
import { puzzle } from "./puzzle.js";
import { latest, watch } from "./session.js";

/** @type {typeof import("./panels/lessons.js") | undefined} */
let lessons;

async function loadLessons() {
  lessons = await import("./panels/lessons.js");
  return lessons;
}

/** @param {Error} error */
function sayNotLoaded(error) {
  // That is how `import()` fails. A panic must still be heard of.
  if (!(error instanceof TypeError)) throw error;
  closeDialogs();
  tell("problem", () => t("library.offline"));
}

export function setUpTeaching() {
  const startLessons = () =>
    loadLessons()
      .then((it) => it.startLessons())
      .catch(sayNotLoaded);
  onClick("show-lessons", startLessons);
  setUpCaption(startLessons);
  keepInTab(
    "lesson",
    () => lessons?.placeInLessons(),
    (place) => {
      const { document } = latest();
      loadLessons()
        .then((it) => it.resumeLessons(place, document))
        .catch(sayNotLoaded);
    },
  );
  byId("examples").addEventListener("opened", () =>
    import("./dialogs/examples.js").then((it) => it.showExamples()).catch(sayNotLoaded),
  );
  byId("solutions").addEventListener("opened", () =>
    import("./dialogs/solutions.js").then((it) => it.showSolutions()).catch(sayNotLoaded),
  );
  watch(
    () => puzzle().id,
    () => {
      // Or the last puzzle's would show until this one's have loaded.
      byId("example-list").replaceChildren();
      byId("solution", HTMLTextAreaElement).value = byId("solution-intro").textContent = "";
      for (const way of all("#show-lessons, [data-opens=examples], [data-opens=solutions]")) {
        way.hidden = !puzzle().kind;
      }
    },
  );
}
