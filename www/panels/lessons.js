// The five lessons: a card above the maze, which blocks nothing.

import { openDialog } from "../dialogs/frame.js";
import { button, byId, onClick, show } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { openAs } from "../keeping/names.js";
import { keepInTab } from "../keeping/tab.js";
import { LESSONS } from "../puzzles/applese/examples.js";
import { engine, latest, send, watch } from "../session.js";
import { cardHeading } from "./card.js";
import { ask, quizState, quizText, setUpQuiz, stopAsking } from "./quiz.js";

/** The lesson under way, and the number of the maze that it opened. */
let current = { index: -1, document: -1 };
/** Between two lessons the card stays, or its button would lose the focus. */
let opening = false;

/** @param {number} index Out of range to close the card. */
function goTo(index) {
  const lesson = LESSONS[index];
  stopAsking();
  if (lesson) {
    opening = true;
    const settings = { ...latest().settings, ...lesson.view, form: 0, speed: 0 };
    openAs(
      t(`lesson.${lesson.name}`),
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
  const [lesson, { document, settings, rows, columns }] = [LESSONS[current.index], latest()];
  if (!lesson || document !== current.document || settings.mode === "walk") return "away";
  const { mode, algorithm, rival = settings.rival } = lesson.view;
  const sameView = settings.mode === mode && settings.algorithm === algorithm && settings.rival === rival;
  const sameMaze = rows * columns < lesson.maze.length && engine().text().trim() === lesson.maze;
  return sameView && sameMaze ? "on" : "changed";
}

/** Takes up a lesson that was left, or else begins. */
export function startLessons() {
  goTo(standing() === "on" ? 0 : Math.max(current.index, 0));
}

export function setUpLessons() {
  setUpQuiz();
  onClick("show-lessons", startLessons);
  keepInTab(
    "lesson",
    () => ({ index: current.index, here: current.document === latest().document }),
    ({ index, here }) => {
      if (LESSONS[index]) current = { index: Number(index), document: here ? latest().document : -1 };
      send();
    },
  );
  watch(
    ({ inStroke }) => !inStroke && !opening && { index: current.index, where: standing(), quiz: quizState() },
    (settled) => {
      // The maze would grow under the brush.
      if (!settled) return;
      const { index, where, quiz } = settled;
      if (where !== "on") stopAsking();
      byId("lesson").classList.toggle("asking", where === "on" && quiz !== undefined);
      const lesson = LESSONS[index];
      if (!lesson || where === "away") return show("lesson");
      const title = `${index + 1}/${LESSONS.length} · ${t(`lesson.${lesson.name}`)}`;
      const onward =
        index + 1 < LESSONS.length
          ? button(t("lesson.next"), () => goTo(index + 1), "primary")
          : button(t("solutions"), () => openDialog("solutions"), "primary");
      const back =
        where === "changed"
          ? button(t("lesson.return"), () => goTo(index))
          : Object.assign(
              button(t("lesson.back"), () => index > 0 && goTo(index - 1)),
              { ariaDisabled: String(index === 0) },
            );
      const told = paragraph(`lesson.${lesson.name}.text`);
      told.append(button(t("quiz.ask"), ({ detail }) => ask(lesson.question, detail === 0), "link"));
      show(
        "lesson",
        cardHeading(title, () => goTo(-1), back, onward),
        ...(where !== "on" ? [paragraph("lesson.changed")] : quiz ? quizText(lesson.name) : [told]),
      );
    },
  );
}
