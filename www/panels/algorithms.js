// Choosing algorithms; what each is; a mistake's faulty line and its buttons; Compare's table.

import { askForChange } from "../dialogs/generate.js";
import { button, byId, fill, make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { openAs } from "../keeping/names.js";
import { algorithmInfo, printedAs, puzzle } from "../puzzle.js";
import { configure, latest, send, watch } from "../session.js";
import { announceStep } from "./announcer.js";
import { program } from "./program.js";

/** @import { Algorithm, Solution, Totals } from "../pkg/applese_maze.js" */

/**
 * @template [Whose=Algorithm]
 * @typedef {{ algorithm: Whose, form: number, totals: Totals | undefined, solution: Solution | undefined }} Run
 */

/**
 * Its name, with a warning if it can be wrong.
 * @param {Algorithm | "program"} id
 */
export function fullName(id) {
  return id === "program"
    ? t("name.program")
    : t(`option.${algorithmInfo(id).kind}`, { name: t(`name.${id}`) });
}

export function setUpAlgorithms() {
  for (const name of /** @type {const} */ (["algorithm", "rival"])) {
    const select = byId(name, HTMLSelectElement);
    const isFirst = name === "algorithm";
    select.addEventListener("change", () => {
      const { value } = select;
      if (isFirst) send("endProgram");
      configure({ [name]: value, ...(isFirst && { form: 0 }) });
    });
    watch(
      ({ program }) => isFirst && !!program,
      (hasProgram) => {
        const kinds = new Map(puzzle().algorithms.map(({ id, kind }) => [id, kind]));
        const groups = [...new Set(kinds.values())].map((kind) => {
          const ids = [...kinds.keys()].filter((id) => kinds.get(id) === kind);
          const options = ids.map((value) => make("option", { value }, fullName(value)));
          return make("optgroup", { label: t(`kind.${kind}`) }, ...options);
        });
        fill(select, hasProgram && make("option", { value: "program" }, fullName("program")), ...groups);
      },
    );
    watch(
      ({ settings, program }) => (isFirst && program ? "program" : settings[name]),
      (value) => {
        select.value = value;
      },
    );
  }

  watch(
    ({ settings: { mode, algorithm, form, rival }, searches, program, answer, answerHidden }) => ({
      program,
      answer,
      answerHidden,
      runs: (mode === "compare" ? [algorithm, rival] : [algorithm]).map((id, index) => ({
        algorithm: index === 0 && program ? /** @type {const} */ ("program") : id,
        form: index === 0 ? form : 0,
        totals: searches[index]?.totals,
        solution: searches[index]?.solution,
      })),
    }),
    ({ runs, program, answer, answerHidden }) => {
      fill(byId("comparison"), runs.length > 1 && comparison(runs, answerHidden));
      const ours = /** @type {Run[]} */ (runs.slice(program ? 1 : 0));
      const fallible = ours.filter(({ algorithm }) => algorithmInfo(algorithm).kind !== "shortest");
      const described = runs.length === 1 ? ours : fallible;
      fill(
        byId("about"),
        program && paragraph("program.about", {}, "aside"),
        ...described.map((run) => about(run, answer)),
      );
      const rows = fallible.map((run) => actions(run, answer, fallible.length > 1 || !!program));
      const differ = () => {
        send("firstDifference");
        if (!latest().finding) announceStep();
      };
      const difference = Object.assign(button(t("compare.differ"), differ), { id: "first-difference" });
      const wrong =
        program?.wrongStep !== undefined &&
        Object.assign(
          button(t("mistake.where"), () => send("wrongStep")),
          { id: "to-wrong-step" },
        );
      // A program with its own order of neighbours differs at once, and is none the worse for it.
      fill(
        byId("actions"),
        wrong && make("div", { className: "row" }, wrong),
        ...rows,
        ours.length > 1 && difference,
      );
    },
  );
}

/**
 * @param {Run} run
 * @param {number | undefined} answer
 */
function about({ algorithm, form, solution }, answer) {
  const { kind, faults } = algorithmInfo(algorithm);
  if (kind === "shortest") return paragraph(`about.${algorithm}`, {}, "aside");
  const lines = faults.flatMap(([wrong, right]) => [
    wrong !== "" && make("del", {}, make("span", {}, t("mistake.wrong")), wrong),
    right !== "" && make("ins", {}, make("span", {}, t("mistake.fix")), right),
  ]);
  return make(
    "div",
    { className: "fallible" },
    latest().settings.mode === "compare" && make("h3", {}, fullName(algorithm)),
    paragraph(`about.${algorithm}`),
    kind === "mistake" &&
      (form > 0 ? paragraph("mistake.form", {}, "aside") : make("div", { className: "fix" }, ...lines)),
    solution && solution.result === answer && paragraph("mistake.lucky", {}, "aside"),
  );
}

/**
 * @param {Run} run
 * @param {number | undefined} answer
 * @param {boolean} named
 */
function actions({ algorithm, solution }, answer, named) {
  const broken = solution !== undefined && answer !== undefined && solution.result !== answer;
  // A double click's second half would replace the result with "already as small as can be".
  const shrink = (/** @type {MouseEvent} */ { detail }) =>
    broken && detail < 2 && askForChange({ shrink: algorithm });
  const { kind, hasCounterexample } = algorithmInfo(algorithm);
  return make(
    "div",
    { className: "row" },
    named && make("small", {}, t(`name.${algorithm}`)),
    kind === "mistake" && button(t("mistake.where"), () => send({ ask: { fault: algorithm } })),
    hasCounterexample &&
      button(t("mistake.counterexample"), () =>
        openAs(t("name.counterexample", { name: t(`name.${algorithm}`) }), { counterexample: algorithm }),
      ),
    // Only one of these can apply, so they share a place.
    solution && solution.result === answer
      ? Object.assign(
          button(t("mistake.break"), () => askForChange({ break: algorithm })),
          { title: t("mistake.break.how") },
        )
      : Object.assign(button(t("mistake.shrink"), shrink), { ariaDisabled: String(!broken) }),
  );
}

/**
 * @param {Run<Algorithm | "program">[]} runs
 * @param {boolean} answerHidden
 */
function comparison(runs, answerHidden) {
  const head = runs.map(({ algorithm }) => make("th", { scope: "col" }, t(`name.${algorithm}`)));
  const rows = /** @type {const} */ (["result", "visited", "largestQueue"]).map((figure) => {
    const hidden = answerHidden && figure === "result";
    const cells = runs.map(({ algorithm, totals, solution }) => {
      const value = { ...totals, ...solution }[figure] ?? (totals ? "–" : "…");
      const more = algorithm === "program" && program().isCut && figure !== "result" ? "+" : "";
      const shown = figure === "result" && solution ? printedAs(solution.result) : `${value}${more}`;
      return make("td", {}, hidden ? "?" : shown);
    });
    return make("tr", {}, make("th", { scope: "row" }, t(`compare.${figure}`)), ...cells);
  });
  return make("table", {}, make("tr", {}, make("td", {}), ...head), ...rows);
}
