// The Print dialog: chosen mazes as a worksheet, and as its answer key.

import { button, make } from "../dom.js";
import { addText, paragraph, t } from "../i18n.js";
import { choosePages, exercise, rules, sheetOf, worksheet } from "../paper.js";
import { Page } from "../pkg/applese_maze.js";
import { asPuzzle } from "../puzzle.js";
import { loadPuzzleOfSave } from "../puzzle-loader.js";
import { latest } from "../session.js";
import * as strings from "../text/figures.js";
import { check, field, input, present } from "./form.js";
import { answerKey, dashesNamed, solvedExercise } from "./key.js";
import { pause, settle, unlessAborted } from "./settle.js";

addText(strings);

/** @import { Descriptor } from "../pkg/applese_maze.js" */
/** @import { Solved } from "./key.js" */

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
  await loadPuzzleOfSave(packed);
  const page = new Page();
  try {
    const { language, dark } = latest().settings;
    page.send({ settings: { ...page.status().settings, language, dark } });
    page.restore(packed, { stock: false, answerHidden: false }, "");
    if (page.status().problem) return undefined;
    const sheet = sheetOf(page, page.status());
    const status = sheet ? await settle(page, signal) : page.status();
    const route = sheet ? page.route() : [];
    const names = new Map(route.map(({ layer }) => [layer, ""]));
    for (const layer of names.keys()) names.set(layer, page.layerInfo(layer).name);
    return { puzzle: page.descriptor(), sheet, status, route, names };
  } finally {
    page.free();
  }
}

/**
 * The mazes in runs of one puzzle, since each run has its rules above it.
 * @param {Printed[]} mazes
 * @param {AbortSignal} signal
 */
async function solveAll(mazes, signal) {
  /** @type {{ puzzle: Descriptor | undefined, mazes: { title: string, solved: Solved | undefined }[] }[]} */
  const runs = [];
  for (const [index, maze] of mazes.entries()) {
    await pause(signal);
    const title = `${mazes.length > 1 ? `${index + 1}. ` : ""}${maze.name || t("paper.maze")}`;
    const solved = await solve(maze, signal);
    const last = runs.at(-1);
    if (last && (!solved || solved.puzzle.id === last.puzzle?.id)) last.mazes.push({ title, solved });
    else runs.push({ puzzle: solved?.puzzle, mazes: [{ title, solved }] });
  }
  return runs;
}

/**
 * @param {Awaited<ReturnType<typeof solveAll>>[number]} run
 * @param {boolean} withAnswers
 */
function layOut({ puzzle, mazes }, withAnswers) {
  const sections = () =>
    mazes.map(({ title, solved }) => {
      if (!solved) return make("section", {}, make("h2", {}, title), paragraph("paper.damaged"));
      return withAnswers ? solvedExercise(title, solved) : exercise(title, solved.sheet);
    });
  if (!puzzle) return sections();
  const sound = mazes.flatMap(({ solved }) => solved ?? []);
  return asPuzzle(puzzle, () => [
    ...(withAnswers ? [dashesNamed(sound)] : rules(sound.map(({ sheet }) => sheet))),
    ...sections(),
  ]);
}

/**
 * Opens the dialog. The key of a maze whose answer is hidden prints only once the user allows it.
 * @param {Printed[]} mazes
 */
export async function printMazes(mazes) {
  const count = mazes.length;
  if (count > MOST_MAZES)
    return void present("print", paragraph("print.tooMany", { count, most: MOST_MAZES }));
  const names = mazes.slice(0, MOST_NAMED).map(({ name }) => name || t("name.none"));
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
  const ready = solveAll(mazes, signal).catch(unlessAborted);

  /** @param {boolean} solved */
  async function choose(solved) {
    const all = await ready;
    if (!all || signal.aborted) return false;
    const title = heading.value.trim() || t("title");
    const parts = all.flatMap((run) => layOut(run, solved));
    choosePages(solved ? answerKey(title, parts) : worksheet(title, parts));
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
