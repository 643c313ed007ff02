import { Failure } from "./commands.js";
import { ensurePackages, installTools } from "./packages.js";
import { writePuzzles } from "./puzzles.js";
import { adoptModules, buildWasm, isOptimised } from "./wasm.js";

/** In gzipped bytes. */
const FIRST_LOAD_BUDGET = 350_000;

/** Writes dist, and returns the size of the first load. `jsOnly` keeps the last WebAssembly modules, if there are any. */
export async function compile({ jsOnly = false, withTools = false } = {}) {
  if (!jsOnly || !adoptModules()) await buildWasm();
  await writePuzzles();
  // Imported late, because it needs the packages.
  const { buildSite } = await import("./site.js");
  return buildSite({ withTools });
}

/** Installs the npm packages and the page's compilers, then compiles. */
export async function build({ jsOnly = false } = {}) {
  ensurePackages();
  return compile({ jsOnly, withTools: installTools() });
}

/**
 * Starting and installing don't check this, since another compiler may give a few more bytes.
 * @param {number} firstLoad
 */
export function checkBudget(firstLoad) {
  if (firstLoad <= FIRST_LOAD_BUDGET || !isOptimised()) return;
  throw new Failure(
    `The first load is ${firstLoad - FIRST_LOAD_BUDGET} bytes over its budget. Load what few visits need on demand.`,
  );
}
