// What a program did in a step, and where it went wrong. Only what it did is known, never why.

import { make } from "../dom.js";
import { paragraph, rich, t } from "../i18n.js";
import { printedAs } from "../puzzle.js";
import { firstNumber, latest } from "../session.js";
import { chip } from "./chips.js";

/** @import { Child } from "../dom.js" */
/** @import { SearchStatus } from "../pkg/applese_maze.js" */
/** @import { ProgramRun } from "../pkg/extras.js" */

/** @param {number} line */
function atLine(line) {
  return line > 0 ? t("program.line", { line }) : "";
}

/**
 * @param {ProgramRun} run
 * @param {SearchStatus} search
 * @returns {Child[]}
 */
export function stepSentence(run, { step, over, solution }) {
  const { taken, pushed, unlisted } = run.step(step);
  const items = pushed.map(([{ node, time }, line]) =>
    make(
      "li",
      {},
      make("span", {}, ...rich("program.queued", { state: chip(node, "queued"), time, line: atLine(line) })),
      " ",
    ),
  );
  return [
    taken
      ? paragraph("program.took", {
          state: chip(taken[0].node, "current"),
          time: taken[0].time,
          line: atLine(taken[1]),
        })
      : paragraph("program.before"),
    items.length > 0
      ? make("ul", {}, ...items, unlisted > 0 && make("li", {}, t("program.more", { count: unlisted }), " "))
      : paragraph("program.nothing"),
    step === latest().program?.wrongStep && paragraph("program.wrongHere", {}, "wrong"),
    over && paragraph(run.isCut ? "program.cut" : "program.last"),
    over && solution && paragraph("program.printed", { result: printedAs(solution.result) }),
  ];
}

/**
 * @param {ProgramRun} run
 * @param {number} step
 * @returns {[title: string, ...Child[]]}
 */
export function wrongStepCard(run, step) {
  const { language } = latest().settings;
  const words = make("p", { id: "wrong-step" }, run.wrongWords(firstNumber(), language));
  const line = run.wrongLine;
  if (line > 0) words.dataset.line = String(line);
  return [t(line > 0 ? "program.wrongAtLine" : "program.wrong", { step, line }), words];
}
