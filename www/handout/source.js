// A copy of the open maze and its search on a stage of its own, from which figures are taken.
// So a figure doesn't depend on the window, and making one leaves the user's view alone.

import { algorithmInfo } from "../puzzle.js";
import { engine } from "../session.js";
import { caption, legend } from "./caption.js";
import { LEFT, marksOf } from "./draw-list.js";
import { settle } from "./settle.js";
import { typeset } from "./typeset.js";

/** @import { Page } from "../pkg/applese_maze.js" */
/** @import { Extras } from "./caption.js" */
/** @import { Figure, Mark } from "./draw-list.js" */

/** @typedef {Awaited<ReturnType<typeof openSource>>} Source */

const MARGIN = 12;
/** Room for the caption. */
const LEAST_WIDTH = 440;
/** The stage has cells of this size, within these bounds. */
const [CELL, NARROWEST, WIDEST, LOWEST, TALLEST] = [56, 720, 1200, 240, 900];
/** Room for thumbnails. */
const STRIP = 110;

/** @param {Page} page */
function aimAsTheUser(page) {
  page.aimAs(/** @type {Page} */ (engine()));
}

/** @param {boolean} bare */
function copyOfPage(bare) {
  const page = engine().copy(bare);
  const { rows, columns, settings, layers } = page.status();
  const across = { one: 1, merged: 1, focus: 2, apart: layers.count }[layers.view];
  const strip = layers.view === "focus" ? STRIP : 0;
  const down = settings.mode === "compare" ? 2 : 1;
  const width = Math.max(NARROWEST, Math.min(across * (columns * CELL + 40) + 20, WIDEST));
  const height = Math.max(LOWEST, Math.min(down * (rows * CELL + 60) + 20 + strip, TALLEST));
  page.send({ stage: { width, height, ratio: 1 } });
  if (!bare) aimAsTheUser(page);
  return page;
}

const isTitle = (/** @type {Mark} */ { op, numbers }) => op === "text" && numbers[5] === LEFT;

/**
 * The panes without the space around them, over a caption.
 * @param {Page} page
 * @param {Mark[]} panes
 * @param {Element} words
 * @returns {Figure}
 */
function compose(page, panes, words) {
  const [left = 0, top = 0, width = 0, height = 0] = page.bounds();
  // A narrow maze's titles reach past its panes.
  const titlesEnd = Math.max(
    ...panes.filter(isTitle).map(({ numbers: [x = 0, , , , , , room = 0] }) => x + room),
  );
  const extra = Math.max(0, titlesEnd + MARGIN - left - width, (LEAST_WIDTH - width) / 2);
  const box = { x: Math.round(left - extra), y: Math.round(top), width: Math.ceil(width + 2 * extra) };
  const room = { x: box.x + 2 * MARGIN, y: top + height, width: box.width - 4 * MARGIN };
  const { marks, bottom } = typeset(words, room);
  return {
    marks: [...panes, { op: "unclip", numbers: [] }, ...marks],
    box: { ...box, height: Math.ceil(bottom + MARGIN - top) },
  };
}

/** The maze with no search on it. Its pane's title would speak of one. */
export function bareFigure() {
  const page = copyOfPage(true);
  const panes = marksOf(page.draw()).filter((mark) => !isTitle(mark));
  const figure = compose(page, panes, legend(page.status()));
  page.free();
  return figure;
}

/** @param {AbortSignal} open The copy is freed when it aborts. */
export async function openSource(open) {
  const page = copyOfPage(false);
  open.addEventListener("abort", () => page.free());
  const { steps, spoilerStep, searches, program, answerHidden, problem } = await settle(
    page,
    open,
    ...showing(0),
  );
  const algorithms = searches.flatMap(({ algorithm }) => (algorithm === "program" ? [] : algorithm));
  const mistake = algorithms.find((algorithm) => algorithmInfo(algorithm).kind === "mistake");

  /** @param {AbortSignal} signal */
  const markFault = async (signal) => {
    if (program?.wrongStep !== undefined) return program.wrongStep;
    if (!mistake || answerHidden) return undefined;
    const { finding } = await settle(page, signal, { ask: { fault: mistake } });
    aimAsTheUser(page);
    return typeof finding === "object" && "fault" in finding ? finding.fault.fault?.step : undefined;
  };
  const faultStep = await markFault(open);

  return {
    /** Why there is no search to picture, such as a lack of memory. */
    problem,
    /** The last step that keeps a hidden answer hidden. */
    last: spoilerStep === undefined ? steps : Math.max(0, spoilerStep - 1),
    /** Where the program or the first mistake on the stage goes wrong. */
    faultStep,
    /**
     * @param {number} step
     * @param {Extras} extras
     * @param {AbortSignal} signal It must abort no later than `open`.
     * @param {boolean} [alone] Whether its layer is in focus. In a series that would flicker.
     */
    async figure(step, extras, signal, alone = false) {
      await settle(page, signal, ...(alone ? [{ seek: step }] : showing(step)));
      aimAsTheUser(page);
      if (step === faultStep && extras.sentence) await markFault(signal);
      signal.throwIfAborted();
      return compose(page, marksOf(page.draw()), caption(page.status(), extras));
    },
  };
}

/**
 * Goes to a step. Unlike a seek, this keeps the view where the user put it.
 * @param {number} step
 */
function showing(step) {
  return [{ scrub: step }, { play: false }];
}
