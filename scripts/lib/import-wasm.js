// Lets npm packages import a .wasm file as a module, which esbuild cannot do by itself.

import { readFileSync } from "node:fs";

/**
 * A module that holds the bytes, and exports what they export.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function asModule(bytes) {
  const module = new WebAssembly.Module(bytes);
  const imports = WebAssembly.Module.imports(module);
  const sources = [...new Set(imports.map((it) => it.module))];
  // Looked up at each call, because the glue and the module import each other.
  const functions = (/** @type {string} */ source, /** @type {number} */ index) =>
    imports
      .filter((it) => it.module === source)
      .map(({ name }) => `${name}: (...values) => glue${index}.${name}(...values)`);
  const table = sources.map((source, index) => `"${source}": { ${functions(source, index)} }`);
  return `${sources.map((source, index) => `import * as glue${index} from "${source}";`).join("\n")}
    const text = atob("${Buffer.from(bytes).toString("base64")}");
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    const { instance } = await WebAssembly.instantiate(bytes, { ${table} });
    export const { ${WebAssembly.Module.exports(module).map((it) => it.name)} } = instance.exports;`;
}

/** @type {import("esbuild").Plugin} */
export const importWasm = {
  name: "import-wasm",
  setup: (build) =>
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: asModule(readFileSync(path)) })),
};
