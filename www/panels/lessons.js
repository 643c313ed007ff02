// The five lessons: a card beside the maze, which blocks nothing.

import { LESSONS } from "../content/examples.js";
import { openDialog } from "../dialogs/frame.js";
import { button, make, onClick, show } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { send, status, watch } from "../session.js";
import { cardHeading, reveal } from "./card.js";

let current = -1;

/** @param {number} index Out of range to close the card. */
function goTo(index) {
  current = index;
  const lesson = LESSONS[index];
  if (!lesson) return send();
  const settings = { ...status.settings, ...lesson.view, speed: 0 };
  send({ load: ["example", lesson.maze] }, { settings }, { select: undefined });
  reveal("lesson", true);
}

export function startLessons() {
  goTo(0);
}

export function setUpLessons() {
  onClick("show-lessons", startLessons);
  watch(
    () => current,
    (index) => {
      const lesson = LESSONS[index];
      if (!lesson) return show("lesson");
      const title = `${index + 1}/${LESSONS.length} · ${t(`lesson.${lesson.name}`)}`;
      const onward =
        index + 1 < LESSONS.length
          ? button(t("lesson.next"), () => goTo(index + 1), "primary")
          : button(t("solutions"), () => openDialog("solutions"), "primary");
      const back = index > 0 && button(t("lesson.back"), () => goTo(index - 1));
      const buttons = make("div", { className: "row" }, onward, back);
      show(
        "lesson",
        cardHeading(title, () => goTo(-1)),
        paragraph(`lesson.${lesson.name}.text`),
        buttons,
      );
    },
  );
}
