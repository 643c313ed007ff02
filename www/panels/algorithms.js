// Choosing algorithms; what each is; a mistake's faulty line and its buttons; Compare's table.

import { button, byId, fill, make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { algorithms } from "../pkg/applese_maze.js";
import { configure, send, watch } from "../session.js";
import { faultyLines } from "./pseudocode.js";

/** @import { Algorithm, Solution, Totals } from "../pkg/applese_maze.js" */

/** @typedef {{ algorithm: Algorithm, totals: Totals | undefined, solution: Solution | undefined }} Run */

/** @returns {Map<Algorithm, "shortest" | "loose" | "mistake">} */
function kindsOfAlgorithms() {
  return new Map(
    algorithms().map(([id, shortest, mistake]) => [
      id,
      shortest ? "shortest" : mistake ? "mistake" : "loose",
    ]),
  );
}

/**
 * Its name, with a warning if it can be wrong.
 * @param {Algorithm} id
 */
export function fullName(id) {
  return t(`option.${kindsOfAlgorithms().get(id) ?? "mistake"}`, { name: t(`name.${id}`) });
}

export function setUpAlgorithms() {
  const kinds = kindsOfAlgorithms();
  for (const name of /** @type {const} */ (["algorithm", "rival"])) {
    const select = byId(name, HTMLSelectElement);
    select.addEventListener("change", () => configure({ [name]: select.value }));
    watch(
      () => null,
      () => {
        const groups = [...new Set(kinds.values())].map((kind) => {
          const ids = [...kinds.keys()].filter((id) => kinds.get(id) === kind);
          const options = ids.map((value) => make("option", { value }, fullName(value)));
          return make("optgroup", { label: t(`kind.${kind}`) }, ...options);
        });
        fill(select, ...groups);
      },
    );
    watch(
      ({ settings }) => settings[name],
      (value) => {
        select.value = value;
      },
    );
  }

  watch(
    ({ settings: { mode, algorithm, rival }, searches, answer, answerHidden }) => ({
      answer,
      answerHidden,
      runs: (mode === "compare" ? [algorithm, rival] : [algorithm]).map((id, index) => ({
        algorithm: id,
        totals: searches[index]?.totals,
        solution: searches[index]?.solution,
      })),
    }),
    ({ runs, answer, answerHidden }) => {
      fill(byId("comparison"), runs.length > 1 && comparison(runs, answerHidden));
      const cards = runs.map((run) => {
        const kind = kinds.get(run.algorithm);
        if (kind === "shortest") return runs.length === 1 && paragraph(`about.${run.algorithm}`, {}, "aside");
        return fallible(run, kind === "mistake", answer);
      });
      fill(byId("about"), ...cards);
    },
  );
}

/**
 * @param {Run} run
 * @param {boolean} mistake
 * @param {number | undefined} answer
 */
function fallible({ algorithm, solution }, mistake, answer) {
  const known = solution !== undefined && answer !== undefined;
  const broken = known && solution.result !== answer;
  // A double click's second half would replace the result with "already as small as can be".
  const shrink = (/** @type {MouseEvent} */ { detail }) =>
    broken && detail < 2 && send({ ask: { shrink: algorithm } });
  const lines = faultyLines(algorithm).flatMap(({ wrong, right }) => [
    make("del", {}, make("span", {}, t("mistake.wrong")), wrong),
    make("ins", {}, make("span", {}, t("mistake.fix")), right),
  ]);
  return make(
    "div",
    { className: "card fallible" },
    mistake && make("h3", {}, fullName(algorithm)),
    paragraph(`about.${algorithm}`),
    mistake && make("div", { className: "fix" }, ...lines),
    known && !broken && paragraph("mistake.lucky", {}, "aside"),
    make(
      "div",
      { className: "row" },
      mistake && button(t("mistake.where"), () => send({ ask: { fault: algorithm } })),
      button(t("mistake.counterexample"), () => send({ counterexample: algorithm })),
      // It keeps its place while the shrunk maze is solved, or another button would slide under the pointer.
      (broken || !known) &&
        Object.assign(button(t("mistake.shrink"), shrink), { ariaDisabled: String(!broken) }),
    ),
  );
}

/**
 * @param {Run[]} runs
 * @param {boolean} answerHidden
 */
function comparison(runs, answerHidden) {
  const head = runs.map(({ algorithm }) => make("th", { scope: "col" }, t(`name.${algorithm}`)));
  const rows = /** @type {const} */ (["result", "visited", "largestQueue"]).map((figure) => {
    const hidden = answerHidden && figure === "result";
    const cells = runs.map(({ totals, solution }) =>
      make("td", {}, hidden ? "?" : String({ ...totals, ...solution }[figure] ?? "…")),
    );
    return make("tr", {}, make("th", { scope: "row" }, t(`compare.${figure}`)), ...cells);
  });
  return make("table", {}, make("tr", {}, make("td", {}), ...head), ...rows);
}
