// Opening a text that would hold the page up. A worker reads it, and hands over its cases in batches.

import { t } from "../i18n.js";
import { tell, tellUnloaded } from "../messages.js";
import { engine, latest, send, sendSoon } from "../session.js";
import { beginWait } from "../waiting.js";
import { startReader } from "./reader.js";

/** How far the progress bar is after each stage. */
const [BEGUN, DECODED, READ] = [0.05, 0.3, 0.8];

/**
 * @param {string | File} text
 * @param {string | undefined} puzzle Unless it is the open one.
 * @param {AbortSignal} signal
 */
async function read(text, puzzle, signal) {
  const { ask, file } = await startReader(text, signal);
  if (typeof file === "string") {
    tell("problem", () => t(file, { name: /** @type {File} */ (text).name }));
    return undefined;
  }
  sendSoon({ progress: DECODED });
  const [id, source, values] = puzzle
    ? [puzzle, undefined, []]
    : [latest().puzzle, engine().puzzleSource(), latest().values];
  const { link, problem, notes, hasWarning } = await ask("readText", id, source, values);
  if (link) return { link };
  engine().beginCases(id);
  for (let done = problem ? 1 : 0; done < 1; ) {
    sendSoon({ progress: READ + done * (1 - READ) });
    const batch = await ask("nextBatch");
    engine().addCases(batch[0], batch[1]);
    done = batch[2];
  }
  // Taking in the largest maze and opening it are a task each.
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
  engine().openCases(problem);
  for (const note of notes) engine().addNote(note, hasWarning);
  send();
  return { encoding: file?.encoding };
}

/**
 * @param {string | File} text
 * @param {string} [puzzle] Unless it is the open one.
 * @returns {Promise<{ link?: string, encoding?: string } | undefined>} Nothing unless it was read. A
 *   link in it is left to the caller.
 */
export async function openLarge(text, puzzle) {
  send("dismiss", "awaitMaze", { progress: BEGUN });
  const signal = beginWait();
  signal.addEventListener("abort", () => engine().beginCases(""));
  try {
    const opened = await read(text, puzzle, signal);
    if (opened?.link) send("dismiss");
    return opened;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    if (!signal.aborted) tellUnloaded();
    return undefined;
  }
}
