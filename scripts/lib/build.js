import { existsSync } from "node:fs";
import { ensurePackages } from "./packages.js";
import { buildWasm, wasmFile } from "./wasm.js";

/** Sets up, then writes dist. `jsOnly` keeps the last WebAssembly module, if there is one. */
export async function build({ jsOnly = false } = {}) {
  ensurePackages();
  if (!jsOnly || !existsSync(wasmFile)) buildWasm();
  // Imported late, because it needs the packages.
  const { buildSite } = await import("./site.js");
  await buildSite();
}
