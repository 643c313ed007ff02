// What goes to the printer in place of the page: a worksheet of the open maze, unless other pages are chosen.
// The browser's own Print doesn't wait for an `import()`, so this much is in the first load.

import { fill, make } from "./dom.js";
import { paragraph, t } from "./i18n.js";
import { place } from "./panels/chips.js";
import { paperMaze, paperTile } from "./paper-maze.js";
import { puzzle } from "./puzzle.js";
import { engine, guarded, latest } from "./session.js";

/** @import { Child } from "./dom.js" */

/** Cells a side. Past this, they are too small to tell apart. */
const LARGEST_PRINTED = 120;

const paper = make("div", { id: "paper" });
let chosen = false;

/**
 * @param {{ rows: number, columns: number }} size
 * @param {() => string} text In the judge's format.
 * @returns {string[] | undefined} The rows of symbols, unless the maze is too large to print.
 */
export function printableRows({ rows, columns }, text) {
  return Math.max(rows, columns) > LARGEST_PRINTED ? undefined : text().trim().split("\n").slice(-rows);
}

/**
 * A maze under its name, with the parts that `rest` makes.
 * @param {string} title
 * @param {string[] | undefined} rows
 * @param {(maze: SVGElement) => Child[]} rest By default, the maze and a blank for its answer.
 */
export function exercise(title, rows, rest = (maze) => [maze, paragraph("paper.answer", {}, "blank")]) {
  if (!rows) {
    return make("section", {}, make("h2", {}, title), paragraph("paper.tooLarge", { most: LARGEST_PRINTED }));
  }
  const ends = puzzle().ends.map((end) => {
    const row = rows.findIndex((symbols) => symbols.includes(end));
    return `${end} ${place({ row, column: rows[row]?.indexOf(end) ?? 0 })}`;
  });
  const facts = make("p", { className: "facts" }, [`${rows.length}×${rows[0]?.length}`, ...ends].join(" · "));
  return make("section", {}, make("h2", {}, title), facts, ...rest(paperMaze(rows)));
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} exercises
 */
export function worksheet(heading, exercises) {
  const legend = puzzle().tiles.map(({ symbol, rule }) =>
    make("li", {}, paperTile(symbol), make("kbd", {}, symbol), rule),
  );
  return [
    make("header", {}, make("h1", {}, heading), paragraph("paper.pupil", {}, "blank")),
    paragraph("help.rules"),
    make("ul", {}, ...legend),
    ...exercises,
  ];
}

/** @param {HTMLElement[] | undefined} pages What to print from now on, in place of the open maze. */
export function choosePages(pages) {
  chosen = pages !== undefined;
  fill(paper, ...(pages ?? []));
}

export function setUpPaper() {
  document.body.append(paper);
  const layOutOpenMaze = () => {
    const rows = printableRows(latest(), () => engine().text());
    fill(paper, ...worksheet(t("title"), [exercise(latest().name || t("paper.maze"), rows)]));
  };
  addEventListener("beforeprint", () => chosen || guarded(layOutOpenMaze));
}
