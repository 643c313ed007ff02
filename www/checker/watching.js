// Playing a program's own search on the stage, with its lines marked in the editor.

import { fill, make } from "../dom.js";
import { loadExtras } from "../extras.js";
import { paragraph, t } from "../i18n.js";
import { tellUnloaded } from "../messages.js";
import { onProgramStep, watchProgram } from "../program-run.js";
import { latest, send, sendSoon, watch } from "../session.js";
import { editor, isCurrent } from "./code.js";
import { firstNumber, refusal, said } from "./parts.js";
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
/** @type {Parameters<Parameters<typeof onProgramStep>[0]>[0]} */
let lines;

const isOfEditor = () => Boolean(staged?.code && isCurrent(staged.code));

/** For small screens, where the editor is out of view of the stage. */
export const linesAtWork = make("div", { id: "lines-at-work", hidden: true });

/** @param {number[]} numbers */
function quote(numbers) {
  const source = staged?.code?.text.split("\n") ?? [];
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
  editor.mark("step", [[take, "taken"], ...queued]);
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
  if (staged?.code && latest().program) send("endProgram");
}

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
   * The same, and scrolls to it, or to the question about its reading.
   * @param {Trace} trace
   */
  async watch(trace) {
    await this.stage(trace);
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
    staged = trace;
    const { settings } = latest();
    if (await watchProgram(trace.maze, run)) settingsBefore ??= settings;
    else staged = undefined;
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
