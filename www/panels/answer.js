// The answer, what stands beside it, and the progress of long work.

import { button, byId, fill, make, onClick } from "../dom.js";
import { t } from "../i18n.js";
import { latest, send, watch } from "../session.js";

/** @import { Status } from "../pkg/applese_maze.js" */

export function setUpAnswer() {
  onClick("hide-answer", () => send({ hideAnswer: !latest().answerHidden }));
  watch(
    ({ answer, answerHidden, pastJudge, searches, walk, progress }) => ({
      working: answer === undefined && progress !== undefined,
      answer,
      answerHidden,
      pastJudge,
      walked: walk?.time,
      runs: searches.map(({ algorithm, solution }) => ({ algorithm, solution })),
    }),
    ({ answer, answerHidden, pastJudge }) => {
      byId("answer").textContent = String(answer ?? "");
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

/** @param {Status} status */
function details({ answer, answerHidden, route, searches, walk, progress }) {
  if (walk) return [t("walk.time", { time: walk.time })];
  if (answerHidden) return [t("answer.hidden")];
  if (answer === undefined) return [progress !== undefined && t("answer.working")];
  const why = button(t("answer.why"), () => send({ ask: "whyUnreachable" }), "link");
  const right = answer < 0 ? [t("answer.unreachable"), " ", why] : [route && t("answer.route", { ...route })];
  const wrong = searches.map(({ algorithm, solution }) => {
    if (!solution || solution.result === answer) return undefined;
    const gives = t("answer.differs", { name: t(`name.${algorithm}`), result: solution.result });
    const own =
      solution.result >= 0 && searches.length === 1 && make("small", {}, t("answer.route", { ...solution }));
    return make("strong", { className: "wrong" }, gives, own);
  });
  return [...right, ...wrong];
}
