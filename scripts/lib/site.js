// www to dist.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { Failure, say } from "./commands.js";
import { importWasm } from "./import-wasm.js";
import { LANGUAGE_FILE, oneLanguage } from "./one-language.js";
import { dist, root, www } from "./paths.js";
import { inlinePage } from "./single-file.js";
import { wasmFile } from "./wasm.js";

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
function build(entry, options) {
  return esbuild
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
      plugins: [importWasm, oneLanguage, ...(options?.plugins ?? [])],
    })
    .catch((error) => {
      // esbuild has already printed a build's errors, with their places.
      throw error.errors ? new Failure(`Cannot bundle ${join("www", entry)}.`) : error;
    });
}

/**
 * One file, which also holds whatever it loads with `import()`.
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
async function bundle(entry, options) {
  const { outputFiles = [] } = await build(entry, options);
  return outputFiles.map((file) => file.text).join("");
}

/**
 * The page's code by file name, with a file of its own for each `import()`.
 * All lie beside index.html, so `import.meta.url` finds the same assets from any of them.
 */
async function splitMain() {
  const options = { splitting: true, outdir: dist, metafile: true };
  const { outputFiles = [], metafile } = await build("main.js", options);
  const outputs = new Map(Object.entries(metafile?.outputs ?? {}).map(([path, it]) => [basename(path), it]));
  const needed = new Set(["main.js"]);
  for (const name of needed) {
    for (const { kind, path } of outputs.get(name)?.imports ?? []) {
      if (kind === "import-statement") needed.add(basename(path));
    }
  }
  /** @type {Record<"atOnce" | "onDemand", Record<string, string>>} */
  const files = { atOnce: {}, onDemand: {} };
  for (const { path, text } of outputFiles) {
    files[needed.has(basename(path)) ? "atOnce" : "onDemand"][basename(path)] = text;
  }
  return files;
}

/**
 * Asks for the files that main.js imports along with it, which saves a round trip.
 * @param {string} html
 * @param {string[]} names
 */
function withPreloads(html, names) {
  const links = names.map((name) => `<link rel="modulepreload" href="${name}">\n`);
  return html.replace("</head>", `${links.join("")}</head>`);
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
  const assets = { "style.css": await bundle("style.css") };
  if (existsSync(join(www, "boot.js"))) {
    // It reports that the page cannot start, so it is never given newer syntax than it was written in.
    assets["boot.js"] = await bundle("boot.js", { format: "iife", target: "es2015" });
  }
  if (existsSync(join(www, "icon.svg"))) assets["icon.svg"] = readFileSync(join(www, "icon.svg"), "utf8");

  const { atOnce, onDemand } = await splitMain();
  const shared = Object.keys(atOnce).filter((name) => name !== "main.js");
  const firstLoad = {
    "index.html": withPreloads(html, shared),
    "pkg/applese_maze_bg.wasm": wasm,
    ...assets,
    ...atOnce,
  };
  const mainWithWasm = await bundle("main.js", { plugins: [embedWasm(wasm)] });
  const singleFile = inlinePage(html, { ...assets, "main.js": mainWithWasm });
  const extras = { "applese-maze.html": singleFile, "api.js": await bundleApi(wasm) };

  // On Windows, `rmSync` fails on a path that is not ASCII, in Node 23.0 to 24.13.
  await rm(dist, { recursive: true, force: true });
  for (const [name, contents] of Object.entries({ ...firstLoad, ...onDemand, ...extras })) {
    mkdirSync(dirname(join(dist, name)), { recursive: true });
    writeFileSync(join(dist, name), contents);
  }
  const sizes = (/** @type {(string | Buffer)[]} */ files) => files.map((file) => gzipSync(file).length);
  const languages = Object.entries(onDemand).flatMap(([name, text]) =>
    LANGUAGE_FILE.test(name) ? text : [],
  );
  const gzipped = sizes(Object.values(firstLoad)).reduce(
    (sum, size) => sum + size,
    Math.max(...sizes(languages)),
  );
  say(`Wrote dist (first load: ${(gzipped / 1000).toFixed(1)} KB gzipped) and dist/applese-maze.html`);
}
