// The Print dialog: chosen mazes as a worksheet, and as its answer key.

import { button, make } from "../dom.js";
import { addText, paragraph, t } from "../i18n.js";
import { choosePages, exercise, printableRows, worksheet } from "../paper.js";
import { Page } from "../pkg/applese_maze.js";
import * as strings from "../text/figures.js";
import { check, field, input, present } from "./form.js";
import { answerKey, solvedExercise } from "./key.js";
import { pause, settle, unlessAborted } from "./settle.js";

addText(strings);

/** @typedef {{ name: string, packed: Uint8Array | undefined, answerHidden?: boolean | undefined }} Printed */

const MOST_MAZES = 100;
const MOST_NAMED = 6;

/** It holds for the visit, since a worksheet is often printed twice. */
let lastHeading = "";

/**
 * @param {Printed} maze
 * @param {AbortSignal} signal
 * @returns Nothing if the save is damaged.
 */
async function solve({ packed = new Uint8Array() }, signal) {
  const page = new Page();
  try {
    page.restore(packed, { stock: false, answerHidden: false }, "");
    if (page.status().problem) return undefined;
    const rows = printableRows(page.status(), () => page.text());
    const solution = rows && (await settle(page, signal)).route;
    const route = rows ? page.route() : [];
    return { rows, route, solution: route.length > 0 ? solution : undefined };
  } finally {
    page.free();
  }
}

/**
 * Each maze as an exercise and as a solved one.
 * @param {Printed[]} mazes
 * @param {AbortSignal} signal
 */
async function layOut(mazes, signal) {
  const laidOut = [];
  for (const [index, maze] of mazes.entries()) {
    await pause(signal);
    const title = `${mazes.length > 1 ? `${index + 1}. ` : ""}${maze.name || t("paper.maze")}`;
    const solved = await solve(maze, signal);
    const damaged = () => make("section", {}, make("h2", {}, title), paragraph("paper.damaged"));
    laidOut.push({
      blank: solved ? () => exercise(title, solved.rows) : damaged,
      solved: solved ? () => solvedExercise(title, solved.rows, solved) : damaged,
      route: solved?.route ?? [],
    });
  }
  return laidOut;
}

/**
 * Opens the dialog. The key of a maze whose answer is hidden prints only once the user allows it.
 * @param {Printed[]} mazes
 */
export async function printMazes(mazes) {
  const count = mazes.length;
  if (count > MOST_MAZES)
    return void present("print", paragraph("print.tooMany", { count, most: MOST_MAZES }));
  const names = mazes.slice(0, MOST_NAMED).map(({ name }) => name || t("paper.maze"));
  const heading = input("print-heading", "text", { value: lastHeading, placeholder: t("title") });
  const hidden = mazes.some(({ answerHidden }) => answerHidden);
  const reveal = input("print-reveal", "checkbox", { checked: !hidden });
  const sheet = Object.assign(
    button(t("print.worksheet"), () => print(false), "primary"),
    { id: "print-sheet" },
  );
  const key = Object.assign(
    button(t("print.key"), () => print(true)),
    { id: "print-key", disabled: hidden },
  );
  const signal = present(
    "print",
    paragraph("print.count", { count, names: names.join(" · ") + (count > MOST_NAMED ? " …" : "") }),
    make(
      "div",
      { className: "fields" },
      field(t("print.heading"), heading, "wide"),
      sheet,
      key,
      hidden && check(t("print.reveal"), reveal, "wide"),
    ),
    paragraph("print.about", {}, "aside"),
  );
  const ready = layOut(mazes, signal).catch(unlessAborted);

  /** @param {boolean} solved */
  async function choose(solved) {
    const all = await ready;
    if (!all || signal.aborted) return false;
    const title = heading.value.trim() || t("title");
    const exercises = all.map((maze) => (solved ? maze.solved() : maze.blank()));
    const states = all.flatMap(({ route }) => route);
    choosePages(solved ? answerKey(title, exercises, states) : worksheet(title, exercises));
    return true;
  }
  /** @param {boolean} solved */
  async function print(solved) {
    if (await choose(solved)) window.print();
  }

  reveal.onchange = () => Object.assign(key, { disabled: !reveal.checked });
  heading.onchange = () => {
    lastHeading = heading.value;
    choose(false);
  };
  // A phone prints after `print` has returned, so the pages stay for as long as the dialog does.
  signal.onabort = () => choosePages(undefined);
  await choose(false);
}
