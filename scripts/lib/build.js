import { ensurePackages } from "./packages.js";
import { writePuzzles } from "./puzzles.js";
import { adoptModules, buildWasm } from "./wasm.js";

/** Writes dist. `jsOnly` keeps the last WebAssembly modules, if there are any. */
export async function compile({ jsOnly = false } = {}) {
  if (!jsOnly || !adoptModules()) await buildWasm();
  await writePuzzles();
  // Imported late, because it needs the packages.
  const { buildSite } = await import("./site.js");
  await buildSite();
}

/** Installs the npm packages, then compiles. */
export async function build({ jsOnly = false } = {}) {
  ensurePackages();
  await compile({ jsOnly });
}
