// Lets chardetng-wasm import its .wasm file as a module, which esbuild cannot do by itself.

import { readFileSync } from "node:fs";

/**
 * A module that holds the bytes, and exports what they export. Their one import, which throws, is
 * written here, so that the module and its glue don't import each other.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function asModule(bytes) {
  const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map((it) => it.name);
  return `const text = atob("${Buffer.from(bytes).toString("base64")}");
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    const glue = { __wbindgen_throw() { throw new Error("The detector of encodings failed."); } };
    const { instance } = await WebAssembly.instantiate(bytes, { "./chardetng_wasm_bg.js": glue });
    export const { ${names} } = instance.exports;`;
}

/** @type {import("esbuild").Plugin} */
export const importWasm = {
  name: "import-wasm",
  setup(build) {
    // In one file, esbuild doesn't await a module that is reached by `export *`, as the glue is.
    build.onResolve({ filter: /^chardetng-wasm$/ }, ({ kind, resolveDir }) =>
      build.resolve("chardetng-wasm/dist/chardetng_wasm_bg.js", { kind, resolveDir }),
    );
    build.onLoad({ filter: /chardetng_wasm_bg\.wasm$/ }, ({ path }) => ({
      contents: asModule(readFileSync(path)),
    }));
  },
};
