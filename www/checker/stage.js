// Putting the checker's mazes on the stage, and bringing the user's own back.

import { byId } from "../dom.js";
import { fingerprintOf } from "../keeping/store.js";
import { fingerprint } from "../keeping/tab.js";
import { configure, engine, latest, send, watch } from "../session.js";
import { textButton } from "./parts.js";

/** @import { Form } from "../pkg/applese_maze.js" */

/** The numbers of the mazes that the checker opened, each of which is one undo. */
const opened = new Set();

/**
 * Opens it as a stock maze, so that many checks don't fill the library.
 * @param {Uint8Array} maze
 */
export function openMaze(maze) {
  if (fingerprintOf(maze) === fingerprint()) return;
  send("awaitMaze");
  engine().receive(maze);
  send();
  opened.add(latest().document);
  send();
}

/** Whether the maze in view is none of the user's work, so that another may take its place unasked. */
export function isStageFree() {
  const { properties, edited, answerHidden, walk, inStroke } = latest();
  return properties.stock && !edited && !answerHidden && !walk && !inStroke && byId("lesson").hidden;
}

/** As `checker-layout.css` has it on a phone. Otherwise they are side by side. */
export const isStageBelow = () => matchMedia("(max-width: 1000px), (max-height: 520px)").matches;

export function scrollToStage() {
  if (isStageBelow()) byId("result").scrollIntoView();
}

/**
 * @param {Uint8Array} maze
 * @param {Form} [form] A mistake to show beside a right search.
 */
export function showMaze(maze, form) {
  openMaze(maze);
  if (form) send("endProgram");
  if (form) configure({ mode: "compare", algorithm: form.algorithm, form: form.number, rival: "dijkstra" });
  scrollToStage();
}

const isBorrowed = () => opened.has(latest().document) && !latest().edited && latest().canUndo;

/** Shown while the maze in view is the checker's, unchanged. */
export function backButton() {
  const goBack = () => {
    while (isBorrowed()) send("undo");
    byId("close-checker").focus();
  };
  const back = textButton("checker.back", goBack, { id: "back-to-maze", className: "link" });
  watch(isBorrowed, (borrowed) => {
    back.hidden = !borrowed;
  });
  return back;
}
