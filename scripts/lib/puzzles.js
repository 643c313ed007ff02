// The built-in puzzles in www/pkg: a list for the first load, and a file of each that loads on demand.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pkg } from "./paths.js";
import { extrasFile } from "./wasm.js";

export async function writePuzzles() {
  /** @type {typeof import("../../www/pkg/extras.js")} */
  const extras = await import(pathToFileURL(join(pkg, "extras.js")).href);
  extras.initSync({ module: readFileSync(extrasFile) });
  mkdirSync(join(pkg, "puzzles"), { recursive: true });
  const entries = extras.packedPuzzles().map(({ id, name, kind, bytes }, index) => {
    const [kindId, kindName] = kind ?? [];
    const base64 = Buffer.from(bytes).toString("base64");
    writeFileSync(join(pkg, "puzzles", `${id}.js`), `export const base64 = "${base64}";\n`);
    // The page's module holds the first.
    const load = index === 0 ? "undefined" : `() => import("./puzzles/${id}.js")`;
    return `  { ...${JSON.stringify({ id, name, kind: kindId, kindName })}, load: ${load} },\n`;
  });
  const limit = `export const MOST_PUZZLE_BYTES = ${extras.mostPuzzleBytes()};\n`;
  writeFileSync(join(pkg, "puzzles.js"), `${limit}export const BUILT_IN = [\n${entries.join("")}];\n`);
}
