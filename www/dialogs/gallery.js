// The kinds of puzzle, each with a picture, a line and its judges.

import "../styles/late/gallery.css";
import { choosePuzzle, puzzles } from "../catalogue.js";
import { byId, fill, make } from "../dom.js";
import { t } from "../i18n.js";
import { paint } from "../paint.js";
import { Page } from "../pkg/applese_maze.js";
import { loadPuzzle } from "../puzzle-loader.js";
import { latest } from "../session.js";
import { closeDialogs } from "./frame.js";

/** @import { Listed } from "../catalogue.js" */

/** The stage that a picture is drawn on. Its cells are large enough for their glyphs. */
const STAGE = { width: 400, height: 340, ratio: 1 };

/** @param {string} id */
function choose(id) {
  closeDialogs();
  return choosePuzzle(id);
}

/**
 * A puzzle's sample, bare.
 * @param {Page} workshop An engine of its own, so that the open maze stays as it is.
 * @param {HTMLCanvasElement} canvas
 */
function drawSample(workshop, canvas) {
  const bare = workshop.copy(true);
  bare.send({ stage: STAGE });
  const [x = 0, y = 0, width = 0, height = 0] = bare.cellBounds();
  Object.assign(canvas, { width, height });
  paint(canvas, bare.draw(), 1, { x, y });
  bare.free();
}

/** @param {Listed[]} judges */
function card(judges) {
  const { id: first, kind, kindName } = /** @type {Listed} */ (judges[0]);
  const [canvas, about] = [make("canvas", { onclick: () => choose(first) }), make("p", {})];
  const buttons = judges.map(({ id, name }) => {
    const ariaCurrent = String(id === latest().puzzle);
    return make("button", { type: "button", value: id, ariaCurrent, onclick: () => choose(id) }, name);
  });
  const words = make(
    "div",
    {},
    make("h3", {}, kindName ?? t("puzzle.own")),
    about,
    make("div", { className: "row" }, ...buttons),
  );
  return { first, kind, canvas, about, element: make("li", {}, kind !== undefined && canvas, words) };
}

export async function showGallery() {
  const listed = puzzles();
  const kinds = [...new Set(listed.map(({ kind }) => kind))];
  const cards = kinds.map((kind) => card(listed.filter((judge) => judge.kind === kind)));
  const builtIn = cards.filter(({ kind }) => kind !== undefined);
  const loaded = await Promise.all(builtIn.map(({ first }) => loadPuzzle(first)));
  const workshop = new Page();
  workshop.send({ settings: latest().settings });
  for (const { first, canvas, about } of builtIn.filter((_, index) => loaded[index])) {
    workshop.send({ puzzle: first });
    drawSample(workshop, canvas);
    about.textContent = new Map(workshop.descriptor().words).get("kind.about") ?? "";
  }
  workshop.free();
  fill(byId("kinds"), make("ul", {}, ...cards.map(({ element }) => element)));
}
