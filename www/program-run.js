// Putting a learner's own run on the stage: from the checker, from a link, or after a reload.

import { fromBase64, toBase64 } from "./base64.js";
import { loadExtras } from "./extras.js";
import { addText, t } from "./i18n.js";
import { fingerprintOf } from "./keeping/store.js";
import { fingerprint } from "./keeping/tab.js";
import { forgetMessage, tell, tellUnloaded } from "./messages.js";
import { setProgram } from "./panels/program.js";
import { stepSentence, wrongStepCard } from "./panels/program-words.js";
import { loadPuzzleOfSave } from "./puzzle-loader.js";
import { engine, latest, restore, send, watch } from "./session.js";
import * as text from "./text/program.js";

/** @import { ProgramRun } from "./pkg/extras.js" */

/** @typedef {Awaited<ReturnType<typeof loadExtras>>} Extras */

/**
 * Lines of the source, from 1. 0 stands for none.
 * @typedef {object} Lines
 * @property {number} take
 * @property {number[]} pushes
 * @property {number} wrong While the wrong step is in view.
 * @property {boolean} isLinked Whether the run came from a link, and so perhaps from other code.
 */

/** A tab's storage holds about 5 MB in all. */
const MOST_KEPT_BYTES = 1_500_000;

addText(text);

/** @type {{ reader: ProgramRun, isLinked: boolean } | undefined} */
let shown;

/**
 * Shows a run on the open maze, and says whether it is a run on that maze.
 * @param {Extras} extras
 * @param {Uint8Array | undefined} run
 * @param {boolean} isLinked
 */
function show(extras, run, isLinked) {
  const reader = run && extras.ProgramRun.read(engine().pack() ?? new Uint8Array(), run);
  if (!run || !reader || !engine().watchProgram(run)) return false;
  shown?.reader.free();
  shown = { reader, isLinked };
  setProgram({
    run,
    isCut: reader.isCut,
    step: (search) => stepSentence(reader, search),
    wrongStep: (step) => wrongStepCard(reader, step),
    save: () => (run.length <= MOST_KEPT_BYTES ? `${Number(isLinked)}${toBase64(run)}` : undefined),
  });
  send();
  return true;
}

/**
 * Opens a maze, unless it is the one in view, and a run on it. If that fails, the user is told why.
 * @param {Uint8Array} packedMaze
 * @param {Uint8Array} run
 */
export async function watchProgram(packedMaze, run) {
  const [extras] = await Promise.all([loadExtras().catch(tellUnloaded), loadPuzzleOfSave(packedMaze)]);
  if (!extras) return false;
  forgetMessage();
  send("dismiss");
  const isOpen = fingerprintOf(packedMaze) === fingerprint();
  if (!isOpen && !restore(packedMaze, { stock: false, answerHidden: false })) return false;
  if (show(extras, run, false)) return true;
  tell("problem", () => t("program.unreadable"));
  return false;
}

/** Shows the run in the link that opened the maze, beside the search that the link names. */
export async function openLinkedRun() {
  const extras = await loadExtras().catch(() => undefined);
  const [linked, step = 0] = engine().takeLinkedRun() ?? [];
  if (linked === undefined) return;
  if (!extras) return tellUnloaded();
  const rival = latest().settings.algorithm;
  if (!show(extras, extras.inflateRun(linked, engine().pack() ?? new Uint8Array()), true))
    return tell("problem", () => t("program.damaged"));
  send({ settings: { ...latest().settings, rival } });
  send(step === latest().program?.wrongStep ? "wrongStep" : { seek: step });
}

/** @param {string} kept What `save` gave before a reload. */
export async function resumeRun(kept) {
  const { revision } = latest();
  const extras = await loadExtras().catch(tellUnloaded);
  const { settings, program, hasLinkedRun, revision: now } = latest();
  if (!extras || now !== revision || program || hasLinkedRun) return;
  if (!show(extras, fromBase64(kept.slice(1)), kept.startsWith("1"))) return;
  send({ settings: { ...latest().settings, mode: settings.mode, rival: settings.rival } });
  if (latest().program?.wrongStep !== undefined) send("wrongStep");
}

/** @returns {Lines | undefined} */
function linesInView() {
  const { searches, program, step } = latest();
  if (!shown || searches[0]?.algorithm !== "program") return undefined;
  // Past the program's last step, no line is at work.
  const { taken, pushLines } = shown.reader.step(step);
  return {
    take: taken?.[1] ?? 0,
    pushes: pushLines.filter(Boolean),
    wrong: step === program?.wrongStep ? shown.reader.wrongLine : 0,
    isLinked: shown.isLinked,
  };
}

/** @param {(lines: Lines | undefined) => void} mark Called now and at each change, with nothing while no program is in view. */
export function onProgramStep(mark) {
  watch(
    () => ({ lines: linesInView() }),
    ({ lines }) => mark(lines),
  );
}
