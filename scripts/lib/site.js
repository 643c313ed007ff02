// www to dist.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { Failure, say } from "./commands.js";
import { dist, root, www } from "./paths.js";
import { inlinePage } from "./single-file.js";
import { wasmFile } from "./wasm.js";

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
async function bundle(entry, options) {
  const result = await esbuild
    .build({
      absWorkingDir: root,
      entryPoints: [join(www, entry)],
      bundle: true,
      minify: true,
      write: false,
      charset: "utf8",
      format: "esm",
      target: ["chrome100", "firefox100", "safari15.4"],
      ...options,
    })
    .catch((error) => {
      // esbuild has already printed a build's errors, with their places.
      throw error.errors ? new Failure(`Cannot bundle ${join("www", entry)}.`) : error;
    });
  return (result.outputFiles ?? []).map((file) => file.text).join("");
}

/**
 * Makes wasm-source.js export the module's bytes, since a page on file:// cannot fetch them.
 * @param {Buffer} wasm
 * @returns {esbuild.Plugin}
 */
function embedWasm(wasm) {
  const contents = `const text = atob("${wasm.toString("base64")}");
    export const wasmSource = Uint8Array.from(text, (character) => character.charCodeAt(0));`;
  return {
    name: "embed-wasm",
    setup: (build) => build.onLoad({ filter: /[\\/]wasm-source\.js$/ }, () => ({ contents })),
  };
}

/**
 * The JavaScript API as one file with the module inside, so that no bundler has an asset to find.
 * @param {Buffer} wasm
 */
function bundleApi(wasm) {
  return bundle("../npm/index.js", {
    plugins: [embedWasm(wasm)],
    minify: false,
    // Bundlers would follow the glue's unused default address to a file that is not there.
    define: { "import.meta.url": "undefined" },
  });
}

export async function buildSite() {
  say("Bundling the page");
  const html = readFileSync(join(www, "index.html"), "utf8").replace(/^ +/gm, "");
  const wasm = readFileSync(wasmFile);
  /** @type {Record<string, string>} */
  const assets = { "style.css": await bundle("style.css"), "main.js": await bundle("main.js") };
  if (existsSync(join(www, "boot.js"))) {
    // It reports that the page cannot start, so it is never given newer syntax than it was written in.
    assets["boot.js"] = await bundle("boot.js", { format: "iife", target: "es2015" });
  }
  if (existsSync(join(www, "icon.svg"))) assets["icon.svg"] = readFileSync(join(www, "icon.svg"), "utf8");

  const site = { "index.html": html, "pkg/applese_maze_bg.wasm": wasm, ...assets };
  const mainWithWasm = await bundle("main.js", { plugins: [embedWasm(wasm)] });
  const singleFile = inlinePage(html, { ...assets, "main.js": mainWithWasm });
  const extras = { "applese-maze.html": singleFile, "api.js": await bundleApi(wasm) };

  rmSync(dist, { recursive: true, force: true });
  for (const [name, contents] of Object.entries({ ...site, ...extras })) {
    mkdirSync(dirname(join(dist, name)), { recursive: true });
    writeFileSync(join(dist, name), contents);
  }
  const gzipped = Object.values(site).reduce((sum, contents) => sum + gzipSync(contents).length, 0);
  say(`Wrote dist (first load: ${(gzipped / 1000).toFixed(1)} KB gzipped) and dist/applese-maze.html`);
}
