// How esbuild splits the page's code into files.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, www } from "./paths.js";

/** @typedef {import("esbuild").Metafile["outputs"]} Outputs */

export const MAIN = "dist/main.js";

/**
 * A file, and all that it cannot run without.
 * @param {Outputs} outputs
 * @param {string} file
 */
export function staticImports(outputs, file) {
  const needed = new Set([file]);
  for (const each of needed) {
    for (const { kind, path } of outputs[each]?.imports ?? [])
      if (kind === "import-statement") needed.add(path);
  }
  return needed;
}

/**
 * esbuild makes a chunk for each set of entries that share some code, and many small files compress badly.
 * So each entry that shares any of the first load's code is made to import all of it.
 * @param {Outputs} outputs Of a build without this plugin.
 * @returns {import("esbuild").Plugin}
 */
export function inOneChunk(outputs) {
  const first = staticImports(outputs, MAIN);
  const sharers = Object.entries(outputs).flatMap(([file, { entryPoint }]) => {
    const shares = file !== MAIN && [...staticImports(outputs, file)].some((it) => first.has(it));
    return entryPoint && shares ? join(root, entryPoint) : [];
  });
  const line = `\nimport ${JSON.stringify(join(www, "main.js"))};`;
  return {
    name: "in-one-chunk",
    setup(build) {
      build.onLoad({ filter: /\.js$/ }, ({ path }) =>
        sharers.includes(path) ? { contents: readFileSync(path, "utf8") + line } : undefined,
      );
    },
  };
}
