// What a check found, as elements.

import { button, make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { firstNumber } from "../session.js";
import { comparison, listing, row, said, suspectList, textButton } from "./parts.js";
import { showMaze } from "./stage.js";

/** @import { Child } from "../dom.js" */
/** @import { Key } from "../i18n.js" */
/** @import { Outcome, Report } from "./checking.js" */
/** @import { Diagnostic } from "./editor.js" */

/**
 * @typedef {object} Actions
 * @property {((line: number, column?: number) => void) | undefined} goTo None once the code has changed.
 * @property {() => void} watch
 * @property {boolean} isMazeInSight
 */

const MOST_DIAGNOSTICS = 20;

/** @param {Outcome} outcome */
export const reportOf = ({ reports }) => reports?.[firstNumber()];

/** @param {Outcome} outcome */
export function verdictId(outcome) {
  return reportOf(outcome)?.verdict ?? (outcome.limitation ? "not-checked" : "compile-error");
}

/**
 * @param {number} line
 * @param {(() => void) | undefined} go
 */
function lineLink(line, go) {
  const label = t("checker.line", { line });
  return go ? button(label, go, "link") : make("strong", {}, label);
}

/**
 * @param {Diagnostic[]} diagnostics
 * @param {Actions} actions
 */
function diagnosticList(diagnostics, { goTo }) {
  const items = diagnostics.slice(0, MOST_DIAGNOSTICS).map(({ line, column, message }) => {
    const link = line > 0 && lineLink(line, goTo && (() => goTo(line, column)));
    return make("li", {}, link, " ", make("code", { lang: "en" }, message));
  });
  return items.length > 0 && make("ul", {}, ...items);
}

/**
 * @param {NonNullable<NonNullable<Report["run"]>["fault"]>} fault
 * @param {Actions} actions
 */
function faultBox({ line, code, words }, { goTo }) {
  const box = make("div", { id: "fault" });
  if (line) {
    box.dataset.line = String(line);
    // The button is for the keyboard, and its click comes here too.
    box.onclick = () => goTo?.(line);
    box.append(make("p", {}, lineLink(line, goTo && (() => {})), " ", make("code", {}, code?.trim()), " "));
  }
  box.append(make("p", {}, said(words)));
  return box;
}

/**
 * @param {NonNullable<Report["run"]>} run
 * @param {Actions} actions
 * @returns {Child[]}
 */
function runDetails(run, actions) {
  const { maze, form, traced, fault, ending, stderr } = run;
  const words = (/** @type {typeof run.caption} */ text) => make("p", {}, said(text));
  return [
    fault && faultBox(fault, actions),
    ...run.hints.map((hint) => make("p", { className: "hint" }, said(hint.words))),
    suspectList(run.suspects),
    ...run.notes.map(words),
    row(
      traced && textButton("checker.watch", actions.watch, { id: "watch-program", className: "primary" }),
      form && textButton("checker.watchMistake", () => showMaze(maze, form)),
      !traced && !actions.isMazeInSight && textButton("checker.showMaze", () => showMaze(maze)),
    ),
    comparison(said(run.caption), run, said(run.got)),
    ending && words(ending),
    stderr !== "" && listing(t("checker.stderr"), stderr),
  ];
}

/**
 * @param {Outcome} outcome
 * @param {Actions} actions
 * @returns {Child[]}
 */
export function verdictParts(outcome, actions) {
  const { diagnostics, limitation, caveats = [] } = outcome;
  const report = reportOf(outcome);
  const having = (/** @type {string} */ severity) => diagnostics.filter((it) => it.severity === severity);
  const errors = diagnosticList(having("error"), actions);
  if (limitation) {
    const why = paragraph(/** @type {Key} */ (`checker.limit.${limitation}`));
    return [make("h3", {}, t("checker.limit")), why, errors, paragraph("checker.limit.instead")];
  }
  if (!report) return [make("h3", { className: "wrong" }, t("checker.compileError")), errors];

  const passed = report.verdict === "passed";
  const warnings = diagnosticList(having("warning"), actions);
  const doubts = passed ? [] : caveats;
  // Advice may follow the verdict's own sentence.
  const [, headline, advice] = said(report.headline).match(/^(.*?(?:\. |。|$))(.*)/s) ?? [];
  return [
    make("h3", { className: passed ? "right" : "wrong" }, headline, " "),
    advice !== "" && make("p", {}, advice),
    ...doubts.map((id) => paragraph(/** @type {Key} */ (`checker.caveat.${id}`), {}, "notice")),
    report.caveat && make("p", { className: "aside" }, said(report.caveat)),
    ...(report.run ? runDetails(report.run, actions) : []),
    warnings && make("details", {}, make("summary", {}, t("checker.warnings")), warnings),
  ];
}
