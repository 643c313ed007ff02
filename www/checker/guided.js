// The guided check: the user runs their program by hand on a few mazes, and types in what it prints.

import { fill, make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { puzzle } from "../puzzle.js";
import { engine, firstNumber, latest, watch } from "../session.js";
import { startWorker } from "../worker/start.js";
import {
  comparison,
  copyable,
  isInView,
  isRefusal,
  named,
  row,
  said,
  saying,
  suspectList,
  textArea,
  textButton,
} from "./parts.js";
import { showMaze } from "./stage.js";

/** @import { Guided } from "../pkg/extras.js" */
/** @import { Words } from "../puzzle-loader.js" */

/** @typedef {ReturnType<Guided["step"]>} Step */

/**
 * Set at the first answer, so that until then the first step follows the maze in view.
 * @type {Uint8Array}
 */
let firstMaze;
/** @type {{ text: string, isRight: boolean, words: Words, next: Step }[]} */
let answers = [];
/** @type {{ ask: ReturnType<typeof startWorker>, ending: AbortController } | undefined} */
let worker;
/** @type {(() => string) | undefined} */
let problem;

const question = make("div", { className: "flow" });
const printed = textArea({ id: "printed", rows: 1 });
const reply = make("div", { className: "flow", role: "alert" });
const suspects = make("div", { id: "suspects", role: "status", tabIndex: -1 });
const history = make("div", { className: "flow" });
const form = make("div", { className: "flow" });
const busy = row(named(make("progress", {}), "busy"), textButton("cancel", cancel, { className: "link" }));

/** @param {string} text */
function replyTo(text) {
  if (answers.length === 0) {
    endWorker();
    firstMaze = engine().pack() ?? new Uint8Array();
  }
  const ending = new AbortController();
  worker ??= { ask: startWorker(ending.signal), ending };
  setBusy(true);
  const earlier = answers.map((it) => it.text);
  return worker.ask("answerGuided", firstMaze, earlier, text, firstNumber());
}

async function answer() {
  if (!busy.hidden) return;
  const text = printed.value;
  problem = answers.length === 0 && latest().answerHidden ? () => t("withheld.text") : undefined;
  if (problem) return show();
  try {
    answers.push({ ...(await replyTo(text)), text });
    printed.value = "";
  } catch (thrown) {
    if (thrown instanceof DOMException && thrown.name === "AbortError") return;
    problem = isRefusal(thrown) ? () => said(thrown) : () => t("share.unloaded");
    if (!isRefusal(thrown)) endWorker();
  }
  setBusy(false);
  show();
  if (form.hidden) endWorker();
  (form.hidden ? suspects : printed).focus();
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  busy.hidden = !isBusy;
  printed.readOnly = isBusy;
}

function endWorker() {
  worker?.ending.abort();
  worker = undefined;
  setBusy(false);
}

function cancel() {
  endWorker();
  printed.focus();
}

/** @param {boolean} all Or else only the last answer. */
function takeBack(all) {
  if (!busy.hidden) endWorker();
  printed.value = all ? "" : (answers.pop()?.text ?? "");
  if (all) answers = [];
  problem = undefined;
  show();
  printed.focus();
}

/** @param {Extract<Step, { kind: "done" }>} done */
function conclusion({ outcome, headline, suspects, form, run }) {
  const watchIt = () => run && showMaze(run.maze, form);
  return [
    make("h3", { className: outcome === "right" ? "right" : "wrong" }, said(headline), " "),
    suspectList(suspects),
    run &&
      row(textButton(form ? "checker.watchMistake" : "checker.showMaze", watchIt, { className: "primary" })),
    run && comparison(t("checker.guided.failing"), run, run.got),
  ];
}

function show() {
  const step = answers.at(-1)?.next;
  form.hidden = step?.kind === "done";
  printed.rows = puzzle().terms.printsRoute ? 3 : 1;
  if (!step) fill(question, copyable(t("checker.guided.first"), engine().text()));
  else if (step.kind === "ask")
    fill(question, copyable(t("checker.guided.next", { number: step.number }), step.input));
  fill(reply, problem && make("p", { className: "notice" }, problem()));
  if (step?.kind === "done") suspects.dataset.outcome = step.outcome;
  else delete suspects.dataset.outcome;
  const left = step?.kind === "ask" && paragraph("checker.guided.left", { count: step.suspects });
  fill(suspects, ...(step?.kind === "done" ? conclusion(step) : [left]));
  const told = answers.map(({ isRight, words }, index) =>
    make(
      "p",
      { className: isRight ? "right" : "" },
      t("checker.guided.maze", { number: index + 1 }),
      " ",
      said(words),
    ),
  );
  const ways = [
    textButton("checker.guided.undo", () => takeBack(false)),
    textButton("checker.guided.restart", () => takeBack(true)),
  ];
  fill(history, ...(answers.length > 0 ? [row(...ways), ...told.reverse()] : []));
}

export function guidedPage() {
  // Only a route takes several lines.
  printed.addEventListener("keydown", (event) => {
    const sends = !puzzle().terms.printsRoute || event.ctrlKey || event.metaKey;
    if (event.key !== "Enter" || event.isComposing || event.shiftKey || !sends) return;
    event.preventDefault();
    answer();
  });
  form.append(
    saying(make("p", {}), "checker.guided.intro"),
    question,
    make(
      "div",
      { id: "printed-row" },
      make("label", {}, saying(make("span", {}), "checker.guided.printed"), printed),
      textButton("checker.guided.send", answer, { id: "send-printed", className: "primary" }),
    ),
    busy,
    reply,
  );
  setBusy(false);
  const page = make("div", { id: "guided-page", className: "scroller flow" }, form, suspects, history);
  let checkedPuzzle = latest().puzzle;
  watch(
    ({ puzzle, revision, inStroke, answerHidden }) => [
      puzzle,
      isInView(page) && !inStroke && [revision, answerHidden],
    ],
    ([id, settled]) => {
      if (id !== checkedPuzzle) {
        endWorker();
        answers = [];
      }
      [checkedPuzzle, problem] = [latest().puzzle, undefined];
      if (settled) show();
    },
  );
  return page;
}
