// The open puzzle's lessons: a card above the maze, which blocks nothing.

import { openDialog } from "../dialogs/frame.js";
import { button, byId, make, show } from "../dom.js";
import { addText, paragraph, t } from "../i18n.js";
import { openAs } from "../keeping/names.js";
import { puzzle } from "../puzzle.js";
import { engine, latest, send, watch } from "../session.js";
import * as text from "../text/teaching.js";
import { cardHeading } from "./card.js";
import { ask, quizState, quizText, setUpQuiz, stopAsking } from "./quiz.js";

/** @import { Lesson } from "../puzzles/writing.js" */

/** @type {{ puzzle: string, lessons: Lesson[] }} */
let course = { puzzle: "", lessons: [] };
/** The lesson under way, and the number of the maze that it opened. */
let current = { index: -1, document: -1 };
/** Between two lessons the card stays, or its button would lose the focus. */
let opening = false;

/** Says whether the puzzle is still the open one. */
async function loadCourse() {
  const { id, kind } = puzzle();
  if (course.puzzle === id) return true;
  const { LESSONS } = await import(`../puzzles/${kind}/lessons.js`);
  [course, current] = [
    { puzzle: id, lessons: LESSONS[id] },
    { index: -1, document: -1 },
  ];
  return id === puzzle().id;
}

/** @param {number} index Out of range to close the card. */
function goTo(index) {
  const lesson = course.lessons[index];
  stopAsking();
  if (lesson) {
    opening = true;
    const settings = { ...latest().settings, ...lesson.view, form: 0, speed: 0 };
    openAs(
      lesson.title[settings.language],
      { load: ["example", lesson.maze] },
      { settings },
      { select: undefined },
    );
  }
  [current, opening] = [{ index, document: latest().document }, false];
  send();
  if (lesson) scrollTo(0, 0);
}

/** A lesson's words are true only of its own maze and algorithms. Beside another maze it has no card. */
function standing() {
  const [lesson, { document, settings, rows, columns }] = [course.lessons[current.index], latest()];
  if (!lesson || document !== current.document || settings.mode === "walk") return "away";
  const { mode, algorithm, rival = settings.rival } = lesson.view;
  const sameView = settings.mode === mode && settings.algorithm === algorithm && settings.rival === rival;
  const sameMaze = rows * columns < lesson.maze.length && engine().text().trim() === lesson.maze;
  return sameView && sameMaze ? "on" : "changed";
}

/** Takes up a lesson that was left, or else begins. */
export async function startLessons() {
  if (await loadCourse()) goTo(standing() === "on" ? 0 : Math.max(current.index, 0));
}

/** What to keep through a reload, if anything. */
export function placeInLessons() {
  if (current.index < 0 || course.puzzle !== puzzle().id) return;
  return { index: current.index, here: current.document === latest().document };
}

/**
 * @param {{ index: number, here: boolean }} place
 * @param {number} document The maze that the page started on.
 */
export async function resumeLessons({ index, here }, document) {
  if (!(await loadCourse()) || !course.lessons[index]) return;
  current = { index: Number(index), document: here ? document : -1 };
  send();
}

/**
 * @param {Lesson} lesson
 * @param {number} index
 * @param {boolean} changed
 */
function heading(lesson, index, changed) {
  const count = course.lessons.length;
  const onward =
    index + 1 < count
      ? button(t("lesson.next"), () => goTo(index + 1), "primary")
      : button(t("solutions"), () => openDialog("solutions"), "primary");
  const back = changed
    ? button(t("lesson.return"), () => goTo(index))
    : Object.assign(
        button(t("lesson.back"), () => index > 0 && goTo(index - 1)),
        { ariaDisabled: String(index === 0) },
      );
  const title = `${index + 1}/${count} · ${lesson.title[latest().settings.language]}`;
  return cardHeading(title, () => goTo(-1), back, onward);
}

/** @param {Lesson} lesson */
function telling({ text, question }) {
  const check = button(t("quiz.ask"), ({ detail }) => ask(question, detail === 0), "link");
  return make("p", {}, text[latest().settings.language], " ", check);
}

addText(text);
setUpQuiz();
watch(
  ({ inStroke }) => !inStroke && !opening && { index: current.index, where: standing(), quiz: quizState() },
  (settled) => {
    // The maze would grow under the brush.
    if (!settled) return;
    const { index, where, quiz } = settled;
    if (where !== "on") stopAsking();
    byId("lesson").classList.toggle("asking", where === "on" && quiz !== undefined);
    const lesson = course.lessons[index];
    if (!lesson || where === "away") return show("lesson");
    show(
      "lesson",
      heading(lesson, index, where === "changed"),
      ...(where !== "on" ? [paragraph("lesson.changed")] : quiz ? quizText(lesson) : [telling(lesson)]),
    );
  },
);
