import { existsSync } from "node:fs";
import { ensurePackages } from "./packages.js";
import { buildWasm, wasmFile } from "./wasm.js";

/** Writes dist. `jsOnly` keeps the last WebAssembly module, if there is one. */
export async function compile({ jsOnly = false } = {}) {
  if (!jsOnly || !existsSync(wasmFile)) await buildWasm();
  // Imported late, because it needs the packages.
  const { buildSite } = await import("./site.js");
  await buildSite();
}

/** Installs the npm packages, then compiles. */
export async function build({ jsOnly = false } = {}) {
  ensurePackages();
  await compile({ jsOnly });
}
