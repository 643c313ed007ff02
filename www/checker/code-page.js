// The editor with its buttons, and under them what the last press found.

import { choosePuzzle, puzzles } from "../catalogue.js";
import { button, byId, fill, make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { fingerprintOf } from "../keeping/store.js";
import { fingerprint } from "../keeping/tab.js";
import { announce } from "../panels/announcer.js";
import { puzzle } from "../puzzle.js";
import { engine, latest, send, watch } from "../session.js";
import { check, puzzlesMeant } from "./checking.js";
import {
  code,
  editor,
  editorHost,
  isCurrent,
  loadCode,
  replacements,
  settledCode,
  setUpCode,
} from "./code.js";
import { LANGUAGE_NAMES } from "./languages.js";
import { named, row, said, textButton } from "./parts.js";
import { progressBar } from "./progress.js";
import { isStageBelow, isStageFree, openMaze } from "./stage.js";
import { examples, versions } from "./starters.js";
import { toolsFor } from "./tools/index.js";
import { reportOf, verdictId, verdictParts } from "./verdict.js";
import { endOwnRun, Watcher } from "./watching.js";

/** @import { Outcome, Request } from "./checking.js" */

/** @type {{ request: Request, outcome: Outcome } | undefined} */
let result;
/**
 * Why the last press found nothing.
 * @type {(() => string) | undefined}
 */
let excuse;
/**
 * The puzzles that a bare `class Solution` fits, when the open one is not among them.
 * @type {string[]}
 */
let meant = [];
/** @type {AbortController | undefined} */
let working;
/** Counts the changes to those. */
let changes = 0;

const verdict = make("div", { id: "verdict" });
const about = make("div", { className: "flow" });
const watcher = new Watcher(false);
const progress = progressBar(stop);

function changed() {
  changes++;
  send();
}

function stop() {
  working?.abort();
  [working, excuse] = [undefined, () => t("checker.stopped")];
  byId("check").focus();
  changed();
}

function watchResult() {
  const run = result && reportOf(result.outcome)?.run;
  if (result && run?.traced) watcher.watch({ maze: run.maze, ...run.traced, code: result.request.code });
  else if (run) excuse = () => t("checker.untraced");
  changed();
}

/** The verdict names cells of the failing maze, so that should be the one in view. */
function stageFailure() {
  const run = result && reportOf(result.outcome)?.run;
  if (!result || !run || !isStageFree()) return;
  // The wrong step's card scrolls into view, which on a phone would hide the verdict.
  if (run.traced?.reading && run.fault?.step !== undefined && !isStageBelow())
    watcher.stage({ maze: run.maze, ...run.traced, code: result.request.code });
  else openMaze(run.maze);
}

/**
 * @param {"check" | "run" | "watch"} purpose
 * @param {AbortSignal} signal
 * @returns {Promise<typeof result | import("../i18n.js").Key>} Or why it was not tried.
 */
async function attempt(purpose, signal) {
  const [{ id, kind }, source, maze] = [puzzle(), engine().puzzleSource(), engine().pack()];
  const isWhole = purpose === "check";
  const checked = await settledCode();
  if (!checked.text.trim()) return "checker.empty";
  if (!(await toolsFor(checked.language)).available) return "checker.cannotRun";
  const others = await puzzlesMeant({ code: checked, puzzle: { id, kind, source } });
  if (others && !signal.aborted) meant = others;
  if (others) return others.length > 0 ? "checker.otherPuzzle" : "checker.noPuzzle";
  if (!isWhole && latest().answerHidden) return "withheld.text";
  if (!maze) return "checker.noMemory";
  const request = { code: checked, puzzle: { id, kind, source }, maze, isWhole };
  return {
    request,
    outcome: await check(request, { signal, onProgress: (it) => signal.aborted || progress.show(it) }),
  };
}

/** @param {any} error */
function excuseFor(error) {
  if ("en" in error) return () => said(error);
  return () =>
    t(error.stage === "download" ? "checker.noDownload" : "checker.failed", { cause: error.message });
}

/** @param {"check" | "run" | "watch"} purpose */
async function start(purpose) {
  working?.abort();
  working = new AbortController();
  const { signal } = working;
  result = excuse = undefined;
  meant = [];
  watcher.forget();
  endOwnRun();
  progress.show({ stage: "start" });
  changed();
  try {
    const found = await attempt(purpose, signal);
    if (signal.aborted) return;
    if (typeof found === "string") excuse = () => t(found);
    else result = found;
  } catch (error) {
    if (signal.aborted) return;
    excuse = excuseFor(error);
  }
  if (progress.element.contains(document.activeElement)) byId("check").focus({ preventScroll: true });
  working = undefined;
  changed();
  announce([...verdict.querySelectorAll("h3, #fault, .notice")].map((it) => it.textContent).join(" "));
  if (purpose === "watch") watchResult();
  if (purpose === "check") stageFailure();
}

/** @param {string} id */
const nameOf = (id) => puzzles().find((it) => it.id === id)?.name ?? id;

/** @param {string} id */
async function checkAs(id) {
  const { text, language } = code();
  await choosePuzzle(id);
  if (latest().puzzle !== id) return;
  loadCode(text, { language });
  byId("check").focus();
  start("check");
}

/** How the page has changed since the result. */
function staleness() {
  if (!result) return undefined;
  if (!isCurrent(result.request.code)) return "code";
  const { isWhole, maze } = result.request;
  return isWhole || (!latest().inStroke && fingerprintOf(maze) === fingerprint()) ? undefined : "maze";
}

/** Whether the verdict's maze is on the stage, and that beside it. */
function isMazeInSight() {
  const run = result && reportOf(result.outcome)?.run;
  if (!run || run.traced || latest().inStroke) return false;
  return fingerprintOf(run.maze) === fingerprint() && !isStageBelow();
}

function showVerdict() {
  const stale = staleness();
  const current = stale === "code" ? undefined : result?.outcome;
  const actions = {
    goTo: current && editor.goTo.bind(editor),
    watch: watchResult,
    isMazeInSight: isMazeInSight(),
  };
  progress.element.hidden = !working;
  fill(
    verdict,
    excuse && make("p", { className: "notice" }, excuse()),
    ...meant.map((id) => row(button(t("checker.checkAs", { name: nameOf(id) }), () => checkAs(id)))),
    stale && paragraph(`checker.stale.${stale}`, {}, "notice"),
    ...(result ? verdictParts(result.outcome, actions) : []),
  );
  verdict.querySelector(".listings")?.after(watcher.element);
  if (result?.request.isWhole) verdict.dataset.verdict = verdictId(result.outcome);
  else delete verdict.dataset.verdict;
  const line = current && reportOf(current)?.run?.fault?.line;
  editor.setDiagnostics(current?.diagnostics ?? []);
  const error = current?.diagnostics.find(({ severity }) => severity === "error")?.line;
  editor.mark("fault", [[line ?? error ?? 0, "faulty"]]);
}

let descriptions = 0;

/**
 * What a press will do, or why it cannot, and other code to try.
 * @param {(page: "guided" | "trace") => void} turnTo
 */
async function describe(turnTo) {
  const [asked, { text, language }, { id }] = [++descriptions, code(), puzzle()];
  const [tools, offers] = await Promise.all([toolsFor(language), text.trim() ? [] : examples(puzzle())]);
  if (asked !== descriptions) return;
  const isIdle = !working && !result;
  const download = { language: LANGUAGE_NAMES[language], size: Math.ceil(tools.bytes / 1e6) };
  const others = row(
    textButton("checker.tab.guided", () => turnTo("guided")),
    textButton("checker.tab.trace", () => turnTo("trace")),
  );
  fill(
    about,
    tools.available && isIdle && paragraph("checker.intro", { name: nameOf(id) }),
    !tools.available && paragraph(language === "java" ? "checker.java" : "checker.noTools"),
    !tools.available && others,
    ...offers,
    tools.available && !tools.cached && isIdle && paragraph("checker.firstUse", download, "aside"),
    !working && versions(id),
  );
}

/** @param {(page: "guided" | "trace") => void} turnTo */
export function codePage(turnTo) {
  const actions = row(
    textButton("checker.check", () => start("check"), { id: "check", className: "primary" }),
    textButton("checker.run", () => start("run"), { id: "run-here" }),
    textButton("checker.watchHere", () => start("watch"), { id: "watch-here" }),
    setUpCode(),
  );
  actions.id = "code-actions";
  const results = make(
    "div",
    { className: "scroller flow", tabIndex: 0, role: "group" },
    progress.element,
    verdict,
    about,
  );
  const page = make("div", { id: "code-page" }, editorHost, actions, named(results, "checker.results"));

  /** @param {KeyboardEvent} event */
  const shortcut = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    const key = event.key.toLowerCase();
    if (key === "enter") start("check");
    // Beside the editor, these would undo the maze.
    else if ((key === "z" || key === "y") && event.target !== editorHost)
      editor[key === "y" || event.shiftKey ? "redo" : "undo"]();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  page.addEventListener("keydown", shortcut, { capture: true });

  let checkedPuzzle = latest().puzzle;
  watch(
    ({ puzzle }) => [puzzle, changes, staleness(), isMazeInSight()],
    () => {
      if (latest().puzzle !== checkedPuzzle) {
        working?.abort();
        working = result = excuse = undefined;
        meant = [];
        checkedPuzzle = latest().puzzle;
      }
      showVerdict();
    },
  );
  watch(
    () => [changes, code().language, code().text.trim() === "", replacements()],
    () => describe(turnTo),
  );
  return page;
}
