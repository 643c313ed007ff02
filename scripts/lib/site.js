// www to dist.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { inOneChunk, MAIN, staticImports } from "./chunks.js";
import { Failure, say } from "./commands.js";
import { importWasm } from "./import-wasm.js";
import { lateStyles } from "./late-styles.js";
import { LANGUAGE_FILE, oneLanguage } from "./one-language.js";
import { dist, root, www } from "./paths.js";
import { inlinePage } from "./single-file.js";
import { packTools } from "./tools.js";
import { extrasFile, linksFile, wasmFile } from "./wasm.js";

/** Drops the glue's unused default address, which bundlers would follow and only a module may have. */
const NO_ADDRESS = { "import.meta.url": "undefined" };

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
      loader: { ".cpp": "text", ".java": "text", ".py": "text" },
      target: ["chrome100", "firefox100", "safari15.4"],
      ...options,
      plugins: [importWasm, lateStyles, oneLanguage, ...(options?.plugins ?? [])],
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
 * @param {esbuild.Plugin[]} plugins
 */
async function splitMain(plugins) {
  const split = async (/** @type {esbuild.Plugin[]} */ ...more) => {
    const options = { splitting: true, outdir: dist, metafile: true, plugins: [...plugins, ...more] };
    const { outputFiles = [], metafile } = await build("main.js", options);
    return { outputFiles, outputs: metafile?.outputs ?? {} };
  };
  const { outputFiles, outputs } = await split(inOneChunk((await split()).outputs));
  const needed = new Set([...staticImports(outputs, MAIN)].map((path) => basename(path)));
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
 * Replaces the file that says where a module's bytes are.
 * @param {"wasm" | "extras" | "links" | "worker"} module
 * @param {string} expression
 * @returns {esbuild.Plugin}
 */
function sourceOf(module, expression) {
  const contents = `export const ${module}Source = () => ${expression};`;
  const filter = new RegExp(String.raw`[\\/]${module}-source\.js$`);
  return { name: `${module}-source`, setup: (build) => build.onLoad({ filter }, () => ({ contents })) };
}

/**
 * Puts a module's bytes in the script, since a page on file:// cannot fetch them.
 * @param {"wasm" | "extras" | "links"} module
 * @param {Buffer} bytes
 */
function embed(module, bytes) {
  // `Uint8Array.from` takes ten times as long.
  const decoded = `{
    const text = atob("${bytes.toString("base64")}");
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }`;
  return sourceOf(module, decoded);
}

/**
 * The same for the worker's code.
 * @param {string} code
 */
function embedWorker(code) {
  const blob = `new Blob([${JSON.stringify(code)}], { type: "text/javascript" })`;
  return sourceOf("worker", `(address ??= URL.createObjectURL(${blob})); let address`);
}

/**
 * The JavaScript API as one file with the second module inside, so that no bundler has an asset to find.
 * @param {Buffer} extras
 */
function bundleApi(extras) {
  return bundle("../npm/index.js", {
    plugins: [embed("extras", extras)],
    minify: false,
    define: NO_ADDRESS,
  });
}

/**
 * For a file's name: a page that has been open since before a release must not get the new file.
 * @param {string | Buffer} contents
 */
function shortHash(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 8);
}

/** Returns the gzipped bytes of the first load, in the larger language. */
export async function buildSite({ withTools = false } = {}) {
  say("Bundling the page");
  const html = readFileSync(join(www, "index.html"), "utf8").replace(/^ +/gm, "");
  const [wasm, extras] = [readFileSync(wasmFile), readFileSync(extrasFile)];
  const extrasName = `pkg/extras-${shortHash(extras)}.wasm`;
  /** @type {Record<string, string>} */
  const assets = { "style.css": await bundle("style.css") };
  if (existsSync(join(www, "boot.js"))) {
    // It reports that the page cannot start, so it is never given newer syntax than it was written in.
    assets["boot.js"] = await bundle("boot.js", { format: "iife", target: "es2015" });
  }
  if (existsSync(join(www, "icon.svg"))) assets["icon.svg"] = readFileSync(join(www, "icon.svg"), "utf8");

  const extrasAddress = sourceOf("extras", `new URL("${extrasName}", import.meta.url)`);
  const links = embed("links", readFileSync(linksFile));
  const worker = await bundle("worker/worker.js", { define: NO_ADDRESS });
  const workerName = `worker-${shortHash(worker)}.js`;
  const workerAddress = sourceOf("worker", `new URL("${workerName}", import.meta.url)`);
  const tools = withTools ? await packTools(bundle) : undefined;
  const plugins = [extrasAddress, workerAddress, links, ...(tools ? [tools.plugin] : [])];
  const { atOnce, onDemand } = await splitMain(plugins);
  const shared = Object.keys(atOnce).filter((name) => name !== "main.js");
  const firstLoad = {
    "index.html": withPreloads(html, shared),
    "pkg/applese_maze_bg.wasm": wasm,
    ...assets,
    ...atOnce,
  };
  const mainWithWasm = await bundle("main.js", {
    plugins: [embed("wasm", wasm), embed("extras", extras), links, embedWorker(worker)],
  });
  const singleFile = inlinePage(html, { ...assets, "main.js": mainWithWasm });
  const others = {
    [extrasName]: extras,
    [workerName]: worker,
    "applese-maze.html": singleFile,
    "api.js": await bundleApi(extras),
  };

  // On Windows, `rmSync` fails on a path that is not ASCII, in Node 23.0 to 24.13.
  await rm(dist, { recursive: true, force: true });
  for (const [name, contents] of Object.entries({ ...firstLoad, ...onDemand, ...others, ...tools?.files })) {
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
  return gzipped;
}
