// What stands under a figure's maze, in the page's own sentences.

import { make } from "../dom.js";
import { ownKey, paragraph, t } from "../i18n.js";
import { fullName } from "../panels/algorithms.js";
import { chip } from "../panels/chips.js";
import { program } from "../panels/program.js";
import { strip } from "../panels/queue.js";
import { step } from "../panels/step.js";
import { valuesNamed } from "../paper.js";
import { printedAs, tileFamilies, tileInfo } from "../puzzle.js";

/** @import { Key } from "../i18n.js" */
/** @import { SearchStatus, Status } from "../pkg/applese_maze.js" */

/** @typedef {{ sentence: boolean, queue: boolean }} Extras */

/**
 * Says whose search is pictured, so that a wrong route is not taken for the answer's.
 * @param {SearchStatus} search
 * @param {number | undefined} answer
 */
function credit({ algorithm, solution, over }, answer) {
  return over && solution && answer !== undefined && solution.result !== answer
    ? make(
        "h2",
        { className: "wrong" },
        t(algorithm === "program" ? "program.differs" : "answer.differs", {
          name: t(`name.${algorithm}`),
          result: printedAs(solution.result),
        }),
      )
    : make("h2", {}, fullName(algorithm));
}

/**
 * @param {Status} status
 * @returns {HTMLElement | false} Where a mistake goes wrong, if this is that step.
 */
function fault({ finding, rows, columns, program: shown, step: inView }) {
  if (inView === shown?.wrongStep) {
    const [title, ...words] = program().wrongStep(inView);
    return make("div", { className: "told" }, make("h2", { className: "wrong" }, title), ...words);
  }
  const found = typeof finding === "object" && "fault" in finding && finding.fault.fault;
  if (!found) return false;
  const [{ algorithm }, { step, kind, node, time }] = [finding.fault, found];
  const title = `${t(`name.${algorithm}`)} · ${t(ownKey(`fault.title.${algorithm}`) ?? "fault", { step })}`;
  const sentence = ownKey(`fault.${kind}.${algorithm}`) ?? /** @type {Key} */ (`fault.${kind}`);
  const why = paragraph(sentence, { state: chip(node, "queued"), time, rows, columns });
  return make("div", { className: "told" }, make("h2", { className: "wrong" }, title), why);
}

/**
 * @param {Status} status
 * @param {Extras} extras
 */
export function caption(status, extras) {
  const { name, walk, answer, searches } = status;
  const where = walk
    ? t("walk.time", { time: walk.time })
    : t("transport.position", { step: status.step, steps: status.steps });
  const facts = [
    name,
    ...valuesNamed(status.values),
    where,
    answer !== undefined && `${t("answer.title")} ${printedAs(answer)}`,
  ].filter(Boolean);
  // The queue's height changes least, so in a GIF the sentence under it hardly moves.
  return make(
    "div",
    {},
    ...searches.map((search) => credit(search, answer)),
    make("p", { className: "aside" }, facts.join(" · ")),
    ...searches.map((search) => extras.queue && strip(search)),
    ...searches.map((search) => extras.sentence && step(search)),
    extras.sentence && fault(status),
  );
}

/**
 * The name, and what each tile is.
 * @param {Status} status
 */
export function legend({ name, tiles, values }) {
  const rules = tileFamilies(tiles).map(({ tile }) =>
    make("p", {}, make("data", { value: String(tile) }), ` ${tileInfo(tile).rule}`),
  );
  const title = [name, ...valuesNamed(values)].filter(Boolean).join(" · ");
  return make("div", {}, title !== "" && make("h2", {}, title), ...rules);
}
