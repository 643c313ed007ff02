// Playing a program's own search on the stage, with its lines marked in the editor.

import { fill, make } from "../dom.js";
import { loadExtras } from "../extras.js";
import { paragraph, t } from "../i18n.js";
import { keepInTab } from "../keeping/tab.js";
import { tellUnloaded } from "../messages.js";
import { onProgramStep, watchProgram } from "../program-run.js";
import { firstNumber, latest, send, sendSoon, watch } from "../session.js";
import { code, editor, isCurrent } from "./code.js";
import { refusal, said } from "./parts.js";
import { readingForm } from "./reading-form.js";
import { openMaze, scrollToStage } from "./stage.js";

/** @import { Mark } from "./editor.js" */
/** @import { Reading, Watching } from "../pkg/extras.js" */

/**
 * @typedef {object} Trace
 * @property {Uint8Array} maze
 * @property {string} stderr
 * @property {string | undefined} stdout
 * @property {Reading | undefined} reading
 * @property {import("./saves.js").Code} [code] That wrote it, if it ran here.
 */

/** @type {Trace | undefined} */
let staged;
/**
 * The code whose run is on the stage.
 * @type {Trace["code"]}
 */
let author;
/** @type {Parameters<Parameters<typeof onProgramStep>[0]>[0]} */
let lines;

const isOfEditor = () => Boolean(author && isCurrent(author));

/** A reload keeps the run and the code apart, and this says that they belong together. Call once the code is there. */
export function keepAuthor() {
  keepInTab(
    "ownRun",
    () => (latest().program && isOfEditor() && !lines?.isLinked) || undefined,
    () => {
      author = code();
    },
  );
}

/** For small screens, where the editor is out of view of the stage. */
export const linesAtWork = make("div", { id: "lines-at-work", hidden: true });

/** @param {number[]} numbers */
function quote(numbers) {
  const source = author?.text.split("\n") ?? [];
  const quoted = [...new Set(numbers)].filter((line) => source[line - 1]).slice(0, 2);
  fill(
    linesAtWork,
    ...quoted.map((line) => make("p", {}, make("b", {}, `${line}`), " ", source[line - 1].trim())),
  );
}

function markStep() {
  const own = isOfEditor() && !lines?.isLinked ? lines : undefined;
  const { take = 0, pushes = [], wrong = 0 } = own ?? {};
  linesAtWork.hidden = !own;
  quote([take, wrong, ...pushes]);
  const queued = [...new Set(pushes)].map((line) => /** @type {Mark} */ ([line, "queued"]));
  editor.mark("step", [[take, "taken"], ...queued, [wrong, "faulty"]]);
}

onProgramStep((now) => {
  lines = now;
  markStep();
});
watch(isOfEditor, markStep);

/**
 * A run brings Compare and Inspect with it, and they leave with it.
 * @type {import("../pkg/applese_maze.js").Settings | undefined}
 */
let settingsBefore;

watch(
  ({ program, inStroke }) => program === undefined && !inStroke,
  (isOver) => {
    if (!isOver || !settingsBefore) return;
    const [{ mode, rival, tool, shape, algorithm }, now] = [settingsBefore, latest().settings];
    settingsBefore = undefined;
    const view = mode === "watch" && now.mode === "compare" && now.algorithm === algorithm && { mode, rival };
    sendSoon({ settings: { ...now, ...view, ...(now.tool === "inspect" && { tool, shape }) } });
  },
);

/** Takes the editor's last run off the stage, where it would contradict a newer result. */
export function endOwnRun() {
  if (author && latest().program) send("endProgram");
}

let isReplaying = false;

/** Plays the run from its start, and stops at its wrong step. */
function replay() {
  send({ seek: 0 }, { play: true });
  isReplaying = true;
}

watch(
  ({ playing, step, program }) => !playing || step >= (program?.wrongStep ?? Number.POSITIVE_INFINITY),
  (isOver) => {
    if (!isOver || !isReplaying) return;
    isReplaying = false;
    if (latest().playing) sendSoon("wrongStep");
  },
);

/** Stages traces, and shows how the last one was read. */
export class Watcher {
  element = make("div", { className: "flow" });
  /** @type {Trace | undefined} */
  #trace;
  /** @type {Watching | undefined} */
  #watching;
  /** @type {import("../puzzle-loader.js").Words | undefined} */
  #refusal;
  #isCorrected = false;
  #tellsWrongStep;
  #form = readingForm((reading) => this.#trace && this.#read({ ...this.#trace, reading }, true));

  /** @param {boolean} tellsWrongStep Or else it does so only after a correction. */
  constructor(tellsWrongStep) {
    this.#tellsWrongStep = tellsWrongStep;
    watch(
      ({ program }) => program !== undefined && staged !== undefined && staged === this.#trace,
      () => this.#show(),
    );
  }

  /** @param {Trace} trace */
  stage(trace) {
    return this.#read(trace, false);
  }

  /**
   * The same, and scrolls to it, or to the question about its reading. One that is there already is played.
   * @param {Trace} trace
   */
  async watch(trace) {
    const { program, step } = latest();
    const isSame =
      staged === this.#trace && staged?.stderr === trace.stderr && staged.stdout === trace.stdout;
    if (isSame && program && program.wrongStep !== 0 && step === (program.wrongStep ?? 0)) replay();
    else await this.stage(trace);
    if (this.#refusal || this.#form.element.open) this.element.scrollIntoView({ block: "nearest" });
    else scrollToStage();
  }

  forget() {
    this.#watching?.free();
    this.#trace = this.#watching = this.#refusal = undefined;
    this.#show();
  }

  /**
   * @param {Trace} trace
   * @param {boolean} isCorrected
   */
  async #read(trace, isCorrected) {
    const extras = await loadExtras().catch(tellUnloaded);
    if (!extras) return;
    if (!isCorrected) this.forget();
    let watching;
    try {
      watching = new extras.Watching(trace.maze, trace.stderr, trace.stdout, trace.reading);
    } catch (thrown) {
      this.#refusal = refusal(thrown);
      return this.#show();
    }
    this.#watching?.free();
    [this.#trace, this.#watching, this.#refusal, this.#isCorrected] = [
      trace,
      watching,
      undefined,
      isCorrected,
    ];
    const { isClear } = watching.summary(firstNumber());
    if (!isCorrected) this.#form.begin(!isClear);
    const run = watching.run();
    openMaze(trace.maze);
    [staged, author] = [trace, trace.code];
    const { settings } = latest();
    if (await watchProgram(trace.maze, run)) settingsBefore ??= settings;
    else staged = author = undefined;
    markStep();
    this.#show();
    if (isCorrected) this.element.scrollIntoView({ block: "nearest" });
  }

  #show() {
    const isStaged = latest().program !== undefined && staged === this.#trace;
    const summary = isStaged ? this.#watching?.summary(firstNumber()) : undefined;
    const wrong = summary?.wrongStep;
    const finding = wrong
      ? make(
          "p",
          { className: "wrong-step" },
          t("checker.atStep", { step: wrong.step }),
          " ",
          said(wrong.words),
        )
      : paragraph("checker.noWrongStep", { steps: summary?.steps ?? 0 });
    const focused = this.element.querySelector("[name]:focus")?.getAttribute("name");
    if (summary) this.#form.show(summary);
    fill(
      this.element,
      this.#refusal && make("p", { className: "notice", role: "alert" }, said(this.#refusal)),
      summary?.isClear && (this.#tellsWrongStep || this.#isCorrected) && finding,
      summary?.isCut && paragraph("checker.cut", {}, "aside"),
      summary && this.#form.element,
    );
    // The fields are made anew, and the same one gets the focus.
    const field = this.element.querySelector(`[name="${focused}"]`);
    if (field instanceof HTMLElement) field.focus({ preventScroll: true });
  }
}
