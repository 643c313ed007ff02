// Handing a text to the reader in the worker.

import { latest } from "../session.js";
import { startWorker } from "../worker/start.js";

/** A message is copied, and this many characters take a few milliseconds. */
const PART = 1 << 22;

/**
 * @param {string | File} text
 * @param {AbortSignal} signal
 */
export async function startReader(text, signal) {
  const ask = startWorker(signal);
  if (text instanceof File)
    return { ask, file: await ask("addFile", text, latest().settings.language === "zh") };
  for (let at = 0; at < text.length; at += PART) await ask("addText", text.slice(at, at + PART));
  return { ask };
}
