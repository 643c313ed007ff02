// What goes to the printer in place of the page: a worksheet of the open maze, unless other pages are chosen.
// The browser's own Print doesn't wait for an `import()`, so this much is in the first load.

import { fill, make } from "./dom.js";
import { paragraph, t } from "./i18n.js";
import { place } from "./panels/chips.js";
import { paperMaze, paperTile } from "./paper-maze.js";
import { puzzle, tileFamilies, tileInfo } from "./puzzle.js";
import { engine, guarded, latest } from "./session.js";

/** @import { Child } from "./dom.js" */
/** @import { Sheet } from "./paper-maze.js" */
/** @import { Page, Status } from "./pkg/applese_maze.js" */

/** Cells a side. Past this, they are too small to tell apart. */
const LARGEST_PRINTED = 120;
const MOST_ENDS_NAMED = 3;

const paper = make("div", { id: "paper" });
let chosen = false;

/**
 * @param {Pick<Page, "tiles" | "ends">} page
 * @param {Status} status
 * @returns {Sheet | undefined} Nothing if the maze is too large to print.
 */
export function sheetOf(page, { rows, columns, values, tiles: present }) {
  if (Math.max(rows, columns) > LARGEST_PRINTED) return undefined;
  const ends = [page.ends(false), page.ends(true)].map((lines) =>
    Array.from({ length: lines.length / 2 }, (_, at) => ({
      row: lines[2 * at] ?? 0,
      column: lines[2 * at + 1] ?? 0,
    })),
  );
  return { rows, columns, tiles: page.tiles(), ends, values, present };
}

/**
 * A maze under its name, with the parts that `rest` makes.
 * @param {string} title
 * @param {Sheet | undefined} sheet
 * @param {(maze: SVGElement) => Child[]} rest By default, the maze and a blank for its answer.
 */
export function exercise(title, sheet, rest = (maze) => [maze, paragraph("paper.answer", {}, "blank")]) {
  if (!sheet) {
    return make("section", {}, make("h2", {}, title), paragraph("paper.tooLarge", { most: LARGEST_PRINTED }));
  }
  const ends = sheet.ends.flatMap((cells, end) =>
    cells.length > 0 && cells.length <= MOST_ENDS_NAMED
      ? `${puzzle().ends[end]} ${cells.map(place).join(" ")}`
      : [],
  );
  const facts = [`${sheet.rows}×${sheet.columns}`, ...valuesNamed(sheet.values), ...ends].join(" · ");
  return make(
    "section",
    {},
    make("h2", {}, title),
    make("p", { className: "facts" }, facts),
    ...rest(paperMaze(sheet)),
  );
}

/** @param {number[]} values Of the puzzle's parameters. */
export function valuesNamed(values) {
  return values.map((value, index) => `${puzzle().terms.parameters[index]} = ${value}`);
}

/**
 * The puzzle's statement, and what the tiles of some of its mazes are.
 * @param {(Sheet | undefined)[]} sheets
 */
export function rules(sheets) {
  const present = [...puzzle().tiles.keys()].filter((tile) =>
    sheets.some((it) => it?.present.includes(tile) ?? true),
  );
  const legend = tileFamilies(present).map(({ tile, symbols }) =>
    make("li", {}, paperTile(tile), make("kbd", {}, symbols), tileInfo(tile).rule),
  );
  return [paragraph("help.rules"), make("ul", {}, ...legend)];
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} parts
 */
export function worksheet(heading, parts) {
  return [make("header", {}, make("h1", {}, heading), paragraph("paper.pupil", {}, "blank")), ...parts];
}

/** @param {HTMLElement[] | undefined} pages What to print from now on, in place of the open maze. */
export function choosePages(pages) {
  chosen = pages !== undefined;
  fill(paper, ...(pages ?? []));
}

export function setUpPaper() {
  document.body.append(paper);
  const layOutOpenMaze = () => {
    const sheet = sheetOf(engine(), latest());
    fill(
      paper,
      ...worksheet(t("title"), [...rules([sheet]), exercise(latest().name || t("paper.maze"), sheet)]),
    );
  };
  addEventListener("beforeprint", () => chosen || guarded(layOutOpenMaze));
}
