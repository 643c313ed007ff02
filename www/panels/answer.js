// The answer, what stands beside it, and the progress of long work.

import { button, byId, fill, make, onClick } from "../dom.js";
import { ownWords, t } from "../i18n.js";
import { layerInfo, printedAs, puzzle } from "../puzzle.js";
import { latest, send, watch } from "../session.js";
import { parameter } from "./parameters.js";

/** @import { Solution, Status } from "../pkg/applese_maze.js" */

/** A judge's words for no route may be a whole sentence. */
const LONGEST_RESULT = 10;

export function setUpAnswer() {
  onClick("hide-answer", () => send({ hideAnswer: !latest().answerHidden }));
  watch(
    ({ answer, least, answerHidden, pastJudge, searches, walk, progress }) => ({
      working: answer === undefined && progress !== undefined,
      answer,
      least,
      answerHidden,
      pastJudge,
      walked: walk?.time,
      runs: searches.map(({ algorithm, solution }) => ({ algorithm, solution })),
    }),
    ({ answer, answerHidden, pastJudge }) => {
      const printed = answer === undefined ? "" : printedAs(answer);
      byId("answer").textContent = printed;
      byId("answer-value").classList.toggle("long", answer === -1 && printed.length > LONGEST_RESULT);
      byId("answer-mask").textContent = answerHidden ? "?" : answer === undefined ? "…" : "";
      byId("hide-answer").setAttribute("aria-pressed", String(answerHidden));
      fill(byId("answer-detail"), ...details(latest()));
      byId("past-judge").hidden = !pastJudge;
    },
  );

  const progress = byId("progress", HTMLProgressElement);
  const cancel = button("", () => send("dismiss"), "link");
  byId("busy").append(cancel);
  watch(
    ({ progress, canCancel }) => ({ done: progress, canCancel }),
    ({ done, canCancel }) => {
      byId("busy").hidden = done === undefined;
      progress.value = (done ?? 0) / 100;
      Object.assign(cancel, { hidden: !canCancel, textContent: t("cancel") });
    },
  );
}

/** @param {Solution} solution */
function makeUp({ moves, switches, time, layer }) {
  const element = layerInfo(layer).name;
  return t("answer.route", { moves, switches, time, layer, element, extra: time - moves });
}

/**
 * Why the judge's number is not the time.
 * @param {number} time
 */
function added(time) {
  const words = ownWords("answer.added", { time });
  return words && make("small", {}, words);
}

/** @param {Status} status */
function aboutTheAnswer({ answer, least, route }) {
  const { add, below, printsRoute, unreachable } = puzzle().terms;
  const link = (/** @type {string} */ label, /** @type {"whyUnreachable" | "output"} */ ask) =>
    button(label, () => send({ ask }), "link");
  const why = link(t("answer.why"), "whyUnreachable");
  if (least === undefined) return [unreachable.length <= LONGEST_RESULT && t("answer.unreachable"), " ", why];
  if (answer === -1 && below !== undefined)
    return [t("answer.late", { ...parameter(below), score: least + add }), " ", why];
  return [
    route && makeUp(route),
    ...(printsRoute ? [" ", link(t("output.show"), "output")] : []),
    added(least),
  ];
}

/** @param {Status} status */
function details(status) {
  const { answer, answerHidden, searches, walk, progress } = status;
  if (walk) return [t("walk.time", { time: walk.time }), status.least !== undefined && added(status.least)];
  if (answerHidden) return [t("answer.hidden")];
  if (answer === undefined) return [progress !== undefined && t("answer.working")];
  const wrong = searches.map(({ algorithm, solution }) => {
    if (!solution || solution.result === answer) return undefined;
    const printed = printedAs(solution.result);
    const result = printed.length > LONGEST_RESULT ? t("answer.none") : printed;
    const gives = t(algorithm === "program" ? "program.differs" : "answer.differs", {
      name: t(`name.${algorithm}`),
      result,
    });
    const own =
      algorithm !== "program" &&
      solution.result >= 0 &&
      searches.length === 1 &&
      make("small", {}, makeUp(solution));
    return make("strong", { className: "wrong" }, gives, own);
  });
  return [...aboutTheAnswer(status), ...wrong];
}
