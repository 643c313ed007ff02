// The examples, and the sentence that stays beside one until the maze is changed.

import { button, byId, fill, make, show } from "../dom.js";
import { rich, t } from "../i18n.js";
import { openAs } from "../keeping/names.js";
import { startLessons } from "../panels/lessons.js";
import { showPage } from "../panels/tabs.js";
import { Page } from "../pkg/applese_maze.js";
import { EXAMPLES, SHOWPIECES } from "../puzzles/applese/examples.js";
import { latest, watch } from "../session.js";
import { closeDialogs } from "./frame.js";

/** @typedef {keyof typeof EXAMPLES | keyof typeof SHOWPIECES} Name */

/** @type {{ name: Name, document: number }} */
let opened = { name: "sample", document: 0 };

/**
 * @param {Name} name
 * @param {string} text
 */
function open(name, text) {
  closeDialogs();
  openAs(t(`example.${name}`), { load: ["example", text] });
  opened = { name, document: latest().document };
  showPage("about-box");
}

/**
 * @param {Page} workshop An engine of its own, so that the open maze stays as it is.
 * @param {string} id
 * @param {import("../pkg/applese_maze.js").Command} command Makes the example's maze.
 */
function choice(workshop, id, command) {
  workshop.send(command);
  while (workshop.status().canCancel) workshop.tick();
  const [name, text, { rows, columns }] = [/** @type {Name} */ (id), workshop.text(), workshop.status()];
  const [width, rgba] = workshop.thumbnail();
  const image = new ImageData(Uint8ClampedArray.from(rgba), width);
  const canvas = make("canvas", { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  const title = make("b", {}, t(`example.${name}`), " ", make("small", {}, `${rows}×${columns}`));
  return make(
    "button",
    { type: "button", value: name, onclick: () => open(name, text) },
    canvas,
    make("span", {}, title, t(`example.${name}.note`)),
  );
}

function list() {
  const workshop = new Page();
  const [sample, ...small] = Object.entries(EXAMPLES).map(([name, text]) =>
    choice(workshop, name, { load: ["example", text] }),
  );
  const large = Object.entries(SHOWPIECES).map(([name, recipe]) =>
    choice(workshop, name, { generate: { ...recipe, switches: 0, breaks: undefined } }),
  );
  workshop.free();
  fill(byId("example-list"), sample, ...large, ...small);
}

export function setUpExamples() {
  byId("examples").addEventListener("opened", list);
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
