// Builds and runs a learner's program with real clang and CPython. Call it on the main thread.

import { buildWithClang } from "./clang.js";
import { areCached, download, sizeOf } from "./download.js";
import { ToolsError } from "./errors.js";
import { manifest } from "./manifest.js";
import { buildWithPython } from "./python.js";

/**
 * @typedef {Record<string, string>} Files
 * @typedef {{ language: string, traced: Files, plain: Files }} Sources
 * @typedef {{ stage: "download" | "start" | "compile", done: number, total: number }} Progress
 * @typedef {{ onProgress?: (progress: Progress) => void, signal?: AbortSignal }} BuildOptions
 * @typedef {{ line: number, column: number, severity: "error" | "warning", message: string }} Diagnostic
 *   Lines and columns count from 1, and are 0 where there is no place.
 * @typedef {"system-header" | "gcc-only" | "python-package" | "memory" | "compiler"} Limitation
 *   A failure that is these tools' and not the program's.
 * @typedef {object} Program
 * @property {boolean} canTrace
 * @property {"long-32"[]} caveats
 * @property {(run: import("./run.js").Run, signal?: AbortSignal) => Promise<import("./run.js").Result>} run
 * @property {() => void} close
 * @typedef {{ program?: Program, diagnostics: Diagnostic[], limitation?: Limitation }} Built
 */

const CLANG = [
  "clang-worker.js",
  "wasi-worker.js",
  "llvm.core.wasm",
  "llvm.core2.wasm",
  "llvm.core3.wasm",
  "llvm.core4.wasm",
  "llvm-resources.tar",
];

/** @type {Record<string, string[] | undefined>} */
const NEEDED = {
  c: CLANG,
  cpp: [...CLANG, "precompiled.pch"],
  python: ["python-worker.js", "pyodide.asm.wasm", "python_stdlib.zip"],
};

/**
 * Whether this copy of the page can run a language, and the size of the download.
 * @param {string} language
 */
export async function toolsFor(language) {
  const names = manifest && NEEDED[language];
  if (!names) return { available: false, bytes: 0, cached: false };
  return { available: true, bytes: sizeOf(names), cached: await areCached(names) };
}

/**
 * Rejects with the signal's reason, or with a `ToolsError`.
 * @param {Sources} sources
 * @param {BuildOptions} [options]
 * @returns {Promise<Built>}
 */
export async function build(sources, options = {}) {
  const names = manifest && NEEDED[sources.language];
  if (!names) throw new ToolsError("download", `This copy of the page cannot run ${sources.language}.`);
  const tools = await download(names, options);
  options.onProgress?.({ stage: "start", done: 0, total: 0 });
  return (sources.language === "python" ? buildWithPython : buildWithClang)(sources, tools, options);
}
