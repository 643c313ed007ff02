// Python programs. They share one interpreter, since it takes seconds to start.

import { runIn } from "./run.js";
import { Sandbox } from "./sandbox.js";

const PREPARE_SECONDS = 120;

/** @type {Sandbox | undefined} */
let interpreter;

/**
 * @param {import("./index.js").Sources} sources
 * @param {Record<string, Blob>} tools
 * @param {import("./index.js").BuildOptions} options
 * @returns {Promise<import("./index.js").Built>}
 */
export async function buildWithPython({ traced: files }, tools, { onProgress, signal }) {
  interpreter ??= new Sandbox(tools["python-worker.js"], tools);
  const sandbox = interpreter;
  const prepare = (/** @type {AbortSignal | undefined} */ signal) =>
    sandbox.call("prepare", files, { seconds: PREPARE_SECONDS, signal });
  await sandbox.start(signal);
  onProgress?.({ stage: "compile", done: 0, total: 0 });
  const { diagnostics, limitation } = await prepare(signal);
  if (diagnostics.length > 0) return { diagnostics, limitation };
  return {
    diagnostics,
    program: {
      canTrace: true,
      caveats: [],
      async run(run, signal) {
        // The interpreter may be new, and its imports are no part of the program's time.
        await prepare(signal);
        return runIn(sandbox, { ...run, files }, signal);
      },
      close() {},
    },
  };
}
