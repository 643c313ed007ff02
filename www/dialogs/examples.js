// The open puzzle's examples.

import { byId, fill, make } from "../dom.js";
import { openAs } from "../keeping/names.js";
import { setCaption } from "../panels/caption.js";
import { showPage } from "../panels/tabs.js";
import { Page } from "../pkg/applese_maze.js";
import { puzzle } from "../puzzle.js";
import { latest } from "../session.js";
import { thumbnailCanvas } from "../thumbnail.js";
import { closeDialogs } from "./frame.js";

/** @import { Example } from "../puzzles/writing.js" */

/**
 * It comes first, unless a puzzle has its own words for it.
 * @type {Example}
 */
const SAMPLE = {
  name: "sample",
  title: { en: "A first maze", zh: "入门迷宫" },
  note: { en: "The maze that this puzzle opens on.", zh: "刚打开这道题时看到的迷宫。" },
};

/**
 * @param {Example} example
 * @param {string} text
 */
function open({ name, title, note }, text) {
  closeDialogs();
  openAs(title[latest().settings.language], { load: ["example", text] });
  setCaption(name === SAMPLE.name ? undefined : note);
  showPage("about-box");
}

/**
 * @param {Page} workshop An engine of its own, so that the open maze stays as it is.
 * @param {Example} example
 */
function choice(workshop, example) {
  const { name, maze, title, note } = example;
  if (maze) workshop.send({ load: ["example", maze] });
  const [text, { rows, columns }, { language }] = [workshop.text(), workshop.status(), latest().settings];
  const heading = make("b", {}, title[language], " ", make("small", {}, `${rows}×${columns}`));
  return make(
    "button",
    { type: "button", value: name, onclick: () => open(example, text) },
    thumbnailCanvas(...workshop.thumbnail()),
    make("span", {}, heading, note[language]),
  );
}

export async function showExamples() {
  const { id, kind } = puzzle();
  /** @type {Example[]} */
  const listed = (await import(`../puzzles/${kind}/examples.js`)).EXAMPLES[id];
  if (id !== puzzle().id) return;
  const examples = listed[0]?.name === SAMPLE.name ? listed : [SAMPLE, ...listed];
  const workshop = new Page();
  workshop.send({ puzzle: id });
  fill(byId("example-list"), ...examples.map((example) => choice(workshop, example)));
  workshop.free();
}
