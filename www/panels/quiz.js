// The question that ends a lesson. It is answered on the maze, and marked by the search's own queue.

import { byId, make } from "../dom.js";
import { rich, t } from "../i18n.js";
import { latest, send } from "../session.js";
import { announce } from "./announcer.js";
import { chip, place } from "./chips.js";

/** @import { Cell, Node as State } from "../pkg/applese_maze.js" */

/** @typedef {(typeof import("../puzzles/applese/examples.js").LESSONS)[number]} Lesson */

/** @type {{ question: Lesson["question"], step: number, right?: State, wrong?: Cell, nearly?: boolean } | undefined} */
let quiz;

/** A question belongs to its step. */
export function quizState() {
  return quiz?.step === latest().step && !latest().playing ? quiz : undefined;
}

export function stopAsking() {
  quiz = undefined;
}

/**
 * @param {Lesson["question"]} question For the state that a search takes next, or for any with the earliest time.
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

/** @param {Lesson["name"]} name */
export function quizText(name) {
  const { right, wrong, nearly } = quiz ?? {};
  const verdict = right
    ? make("span", { className: "right" }, ...rich("quiz.right", { state: chip(right, "queued") }))
    : wrong &&
      make("span", { className: "wrong" }, t(nearly ? "quiz.layer" : "quiz.wrong", { cell: place(wrong) }));
  const advice = t(right ? `lesson.${name}.reason` : wrong ? `lesson.${name}.hint` : "quiz.how");
  return [
    make("p", {}, make("strong", {}, t(`lesson.${name}.question`))),
    make("p", {}, verdict, " ", advice),
  ];
}

/** @param {number | undefined} layer Of the grid that was pointed at. The keyboard's cursor is in all of them. */
function mark(layer) {
  const [open, cell] = [quizState(), latest().selection?.cell];
  if (!open || open.right || !cell) return;
  const { question, step } = open;
  const queue = latest().searches[question.search ?? 0]?.queue ?? [];
  const least = Math.min(...queue.map(({ time }) => time));
  const answers = question.earliest ? queue.filter(({ time }) => time === least) : queue.slice(0, 1);
  const here = answers.filter(({ node }) => node.cell.row === cell.row && node.cell.column === cell.column);
  const right = here.find(({ node }) => node.layer === (layer ?? node.layer))?.node;
  quiz = right
    ? { question, step: step + 1, right }
    : { question, step, wrong: cell, nearly: here.length > 0 };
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
