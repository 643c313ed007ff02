// The question that ends a lesson. It is answered on the maze.

import { byId, make } from "../dom.js";
import { rich, t } from "../i18n.js";
import { latest, send } from "../session.js";
import { announce } from "./announcer.js";
import { chip, place } from "./chips.js";

/** @import { Cell, Node as State } from "../pkg/applese_maze.js" */
/** @import { Lesson, Question } from "../puzzles/writing.js" */

/** @type {{ question: Question, step: number, right?: State | Cell, wrong?: Cell, nearly?: boolean } | undefined} */
let quiz;

/** A question belongs to its step. */
export function quizState() {
  return quiz?.step === latest().step && !latest().playing ? quiz : undefined;
}

export function stopAsking() {
  quiz = undefined;
}

/**
 * @param {Question} question
 * @param {boolean} byKeyboard
 */
export function ask(question, byKeyboard) {
  quiz = { question, step: question.step };
  send(
    { settings: { ...latest().settings, tool: "inspect" } },
    { select: undefined },
    { seek: question.step },
  );
  if (byKeyboard) byId("stage").focus();
  speak();
}

function speak() {
  announce([...byId("lesson").querySelectorAll("p")].map((line) => line.textContent).join(" "));
}

/** @param {Lesson} lesson */
export function quizText({ asks, hint, reason }) {
  const { language } = latest().settings;
  const { right, wrong, nearly } = quiz ?? {};
  const state = right && ("cell" in right ? chip(right, "queued") : place(right));
  const verdict = state
    ? make("span", { className: "right" }, ...rich("quiz.right", { state }))
    : wrong &&
      make("span", { className: "wrong" }, t(nearly ? "quiz.layer" : "quiz.wrong", { cell: place(wrong) }));
  const advice = right ? reason[language] : wrong ? hint[language] : t("quiz.how");
  return [make("p", {}, make("strong", {}, asks[language])), make("p", {}, verdict, " ", advice)];
}

/**
 * @param {Question} question
 * @param {Cell} cell
 * @param {number | undefined} layer Of the grid that was pointed at. The keyboard's cursor is in all of them.
 */
function marked(question, cell, layer) {
  const { step } = question;
  if (question.cell) {
    const [row, column] = question.cell;
    return cell.row === row && cell.column === column ? { step, right: cell } : { step, wrong: cell };
  }
  const queue = latest().searches[question.search ?? 0]?.queue ?? [];
  const least = Math.min(...queue.map(({ time }) => time));
  const answers = question.earliest ? queue.filter(({ time }) => time === least) : queue.slice(0, 1);
  const here = answers.filter(({ node }) => node.cell.row === cell.row && node.cell.column === cell.column);
  const right = here.find(({ node }) => node.layer === (layer ?? node.layer))?.node;
  return right ? { step: step + 1, right } : { step, wrong: cell, nearly: here.length > 0 };
}

/** @param {number | undefined} layer */
function mark(layer) {
  const [open, cell] = [quizState(), latest().selection?.cell];
  if (!open || open.right || !cell) return;
  quiz = { question: open.question, ...marked(open.question, cell, layer) };
  send({ seek: quiz.step });
  speak();
}

export function setUpQuiz() {
  // On the box, so that the canvas has had the event.
  const box = byId("stage-box");
  box.addEventListener("keydown", ({ key }) => key === "Enter" && mark(undefined));
  // Or a drag would answer with the cell of the tap before it.
  box.addEventListener("pointerdown", () => quizState() && send({ select: undefined }));
  box.addEventListener("pointerup", ({ pointerId, offsetX: x, offsetY: y }) => {
    if (!quizState()) return;
    // A finger doesn't hover by itself.
    send({ pointer: [pointerId, "move", { x, y }] });
    mark(latest().hovered?.[1]);
  });
}
