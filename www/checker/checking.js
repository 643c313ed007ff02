// One check from start to end: build the program, run what the judge asks for, and take its report.

import { loadExtras } from "../extras.js";
import { Page } from "../pkg/applese_maze.js";
import { BUILT_IN } from "../pkg/puzzles.js";
import { startWorker } from "../worker/start.js";
import { loadSolutions } from "./languages.js";
import { build } from "./tools/index.js";

/** @import { Checker } from "../pkg/extras.js" */
/** @import { Diagnostic } from "./editor.js" */
/** @import { Code } from "./saves.js" */

/** @typedef {ReturnType<Checker["report"]>} Report */
/** @typedef {Awaited<ReturnType<typeof build>>} Built */
/**
 * @typedef {object} Request
 * @property {Code} code
 * @property {{ id: string, kind: string | undefined, source: string | undefined }} puzzle
 * @property {Uint8Array} maze The one in view.
 * @property {boolean} isWhole The whole check, and not one run on that maze.
 */
/**
 * Without reports or a limitation, the program did not compile.
 * @typedef {object} Outcome
 * @property {Diagnostic[]} diagnostics
 * @property {string | undefined} [limitation] What the tools cannot do.
 * @property {string[]} [caveats]
 * @property {Report[]} [reports] By the number of the first row.
 */
/**
 * @typedef {object} Progress
 * @property {"download" | "start" | "compile" | "testing" | "running" | "diagnosing" | "timing"} stage
 * @property {number} [done]
 * @property {number} [total]
 */
/** @typedef {{ signal: AbortSignal, onProgress: (progress: Progress) => void }} Controls */

/** A right program on a usual computer takes at most this share of the time limit. */
const USUAL_SHARE = 1 / 4;
/** How many time limits the known solution is given. */
const MOST_LIMITS_TIMED = 8;
/** And a traced run, which is slower, unless the program has run out of time by itself. */
const LIMITS_TRACED = 4;

/**
 * The last program, so that running it again costs no build.
 * @type {{ key: string, built: Built } | undefined}
 */
let last;
/**
 * By how much this device stretches the time limits, by puzzle and language.
 * @type {Map<string, number>}
 */
const scales = new Map();

/**
 * @param {Pick<Request, "code" | "puzzle">} request
 * @param {boolean} traced
 * @param {Controls} controls
 */
async function buildCode({ code: { language, text }, puzzle }, traced, controls) {
  const { sourceFiles } = await loadExtras();
  const files = (/** @type {boolean} */ tracing) =>
    sourceFiles(language, text, puzzle.id, puzzle.source, tracing);
  return build({ language, traced: files(traced), plain: files(false) }, controls);
}

/**
 * For a bare `class Solution` with no method for this puzzle, the built-in ones for which it has one.
 * @param {Pick<Request, "code" | "puzzle">} request
 */
export async function puzzlesMeant({ code: { language, text }, puzzle }) {
  const { isForAnotherPuzzle } = await loadExtras();
  if (!isForAnotherPuzzle(language, text, puzzle.id, puzzle.source)) return undefined;
  return BUILT_IN.map(({ id }) => id).filter((id) => !isForAnotherPuzzle(language, text, id, undefined));
}

/**
 * @param {Request} request
 * @param {Controls} controls
 */
async function buildOnce(request, controls) {
  const key = JSON.stringify([request.code, request.puzzle.id]);
  if (last?.key === key) return last.built;
  forgetProgram();
  const built = await buildCode(request, true, controls);
  if (built.program) last = { key, built };
  return built;
}

function forgetProgram() {
  last?.built.program?.close();
  last = undefined;
}

/** A user's own puzzle has no known solution, so the default puzzle's stands in. */
function defaultPuzzle() {
  const page = new Page();
  const maze = page.pack() ?? new Uint8Array();
  page.free();
  return { puzzle: { id: BUILT_IN[0].id, kind: BUILT_IN[0].kind, source: undefined }, maze };
}

/**
 * Times the puzzle's known solution on a large maze.
 * @param {Request} request
 * @param {ReturnType<typeof startWorker>} ask
 * @param {Controls} controls
 */
async function measureScale(request, ask, { signal, onProgress }) {
  onProgress({ stage: "timing" });
  const { puzzle, maze } = request.puzzle.kind ? request : defaultPuzzle();
  const language = request.code.language === "c" ? "cpp" : request.code.language;
  const code = (await loadSolutions(puzzle)).sources.find((it) => it.language === language);
  const built = code && (await buildCode({ code, puzzle }, false, { signal, onProgress() {} }));
  if (!built?.program) throw new Error("The known solution did not build.");
  try {
    const { input, seconds, mostOutput } = await ask("calibration", maze);
    const run = { input, seconds: seconds * MOST_LIMITS_TIMED, mostOutput, traced: false };
    return Math.max(1, (await built.program.run(run, signal)).seconds / (seconds * USUAL_SHARE));
  } finally {
    built.program.close();
  }
}

/**
 * @param {Request} request
 * @param {Controls} controls
 * @returns {Promise<Outcome>}
 */
async function judge(request, controls) {
  const { code, puzzle, maze, isWhole } = request;
  const { signal, onProgress } = controls;
  const ask = startWorker(signal);
  const { program, diagnostics, limitation } = await buildOnce(request, controls);
  if (!program) return { diagnostics, limitation };

  const device = `${puzzle.id} ${code.language === "python"}`;
  let { order, stage } = await ask("begin", isWhole, maze, { ...code, canTrace: program.canTrace });
  let isSlow = false;
  while (order.kind === "run") {
    if (!isWhole) onProgress({ stage: "running" });
    else if (stage.kind === "testing")
      onProgress({ stage: "testing", done: stage.passed, total: stage.tests });
    else onProgress({ stage: "diagnosing" });
    const { id, input, seconds, mostOutput, traced } = order;
    const scale = scales.get(device);
    const limits = (scale ?? 1) * (traced && !isSlow ? LIMITS_TRACED : 1);
    const result = await program.run({ input, seconds: seconds * limits, mostOutput, traced }, signal);
    if (result.limitation) return { diagnostics, limitation: result.limitation };
    // Timing the device costs a build, so it waits until a run is too slow.
    if (result.ending.kind === "timed-out" && scale === undefined) {
      const measured = await measureScale(request, ask, controls);
      scales.set(device, measured);
      if (measured > 1) continue;
    }
    isSlow ||= result.ending.kind === "timed-out";
    ({ order, stage } = await ask("record", id, result));
  }
  return { diagnostics, caveats: program.caveats, reports: await ask("reports") };
}

/**
 * @param {Request} request
 * @param {Controls} controls
 */
export async function check(request, { signal, onProgress }) {
  signal.throwIfAborted();
  const ending = new AbortController();
  signal.addEventListener("abort", () => ending.abort(signal.reason));
  try {
    return await judge(request, { signal: ending.signal, onProgress });
  } catch (error) {
    if (!signal.aborted) forgetProgram();
    throw error;
  } finally {
    ending.abort();
  }
}
