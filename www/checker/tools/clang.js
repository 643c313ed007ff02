// C and C++ programs. The compiler stays warm, and each program has a worker of its own.

import { readDiagnostics } from "./diagnostics.js";
import { caveatsOf, clearArraysByHand, hasCatch, limitationOf, otherStandard, respell } from "./dialect.js";
import { Overdue } from "./errors.js";
import { USUAL_STANDARD } from "./flags.js";
import { runIn } from "./run.js";
import { Sandbox } from "./sandbox.js";

const COMPILE_SECONDS = 180;
/** Calls. A judge's stack holds about as many. */
const MOST_DEPTH = 2_000_000;

/** @type {Sandbox | undefined} */
let compiler;

/**
 * @param {Sandbox} sandbox
 * @param {string} text
 * @param {boolean} canTrace
 * @returns {import("./index.js").Program}
 */
function programIn(sandbox, text, canTrace) {
  let isDeep = false;
  let isEndless = false;
  return {
    canTrace,
    caveats: caveatsOf(text),
    async run(run, signal) {
      // Once it has overflowed a judge's stack, shrinking need not wait for that on every maze.
      const mostDepth = isEndless ? Math.min(MOST_DEPTH, 50_000 + 32 * run.input.length) : MOST_DEPTH;
      const attempt = () => runIn(sandbox, { ...run, mostDepth: isDeep ? mostDepth : undefined }, signal);
      let result = await attempt();
      if (result.limitation === "stack" && !isDeep && "Suspending" in WebAssembly) {
        isDeep = true;
        result = await attempt();
      }
      isEndless ||= result.ending.kind === "aborted" && result.ending.cause === "stack overflow";
      // With no `catch`, it would have ended anywhere.
      if (result.limitation === "exceptions" && !hasCatch(text)) delete result.limitation;
      return result;
    },
    close: () => sandbox.end(),
  };
}

/**
 * @param {import("./index.js").Sources} sources
 * @param {Record<string, Blob>} tools
 * @param {import("./index.js").BuildOptions} options
 * @returns {Promise<import("./index.js").Built>}
 */
export async function buildWithClang({ language, traced, plain }, tools, { onProgress, signal }) {
  compiler ??= new Sandbox(tools["clang-worker.js"], tools);
  const sandbox = compiler;
  await sandbox.start(signal);
  onProgress?.({ stage: "compile", done: 0, total: 0 });

  const name = `main.${language}`;
  let standard = language === "c" ? "gnu17" : USUAL_STANDARD;
  /** @type {import("./index.js").Diagnostic[]} */
  let arrayErrors = [];
  const compile = async (/** @type {import("./index.js").Files} */ files) => {
    const text = clearArraysByHand(respell(files[name]), arrayErrors);
    const header = standard === USUAL_STANDARD ? tools["precompiled.pch"] : undefined;
    const job = { files: { ...files, [name]: text }, name, standard, header };
    /** @type {{ wasm?: Uint8Array, log: string }} */
    const { wasm, log } = await sandbox
      .call("compile", job, { seconds: COMPILE_SECONDS, signal })
      .catch((error) => {
        if (error instanceof Overdue) return { log: "" };
        throw error;
      });
    return { wasm, diagnostics: readDiagnostics(log, name, text) };
  };

  let result = await compile(traced);
  if (!result.wasm) {
    const other = language === "cpp" && otherStandard(result.diagnostics);
    arrayErrors = result.diagnostics;
    standard = other || standard;
    if (other || limitationOf(arrayErrors) === "gcc-only") result = await compile(traced);
  }
  const differs = JSON.stringify(traced) !== JSON.stringify(plain);
  const canTrace = Boolean(result.wasm) && language === "cpp";
  if (!result.wasm && differs && result.diagnostics.length > 0) result = await compile(plain);

  const { wasm, diagnostics } = result;
  if (wasm) {
    return {
      program: programIn(new Sandbox(tools["wasi-worker.js"], wasm), plain[name], canTrace),
      diagnostics,
    };
  }
  const isExplained = diagnostics.some(({ severity }) => severity === "error");
  return { diagnostics, limitation: isExplained ? limitationOf(diagnostics) : "compiler" };
}
