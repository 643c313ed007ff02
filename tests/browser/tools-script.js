// A script that puts the tools in a page's globals, with shorthands for tests.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { dist, root, tools } from "../../scripts/lib/paths.js";

const SHORTHANDS = `
import * as tools from "./index.js";
import { Sandbox } from "./sandbox.js";

let program;
const OVERRUNS = ${JSON.stringify(readFileSync(join(root, "src/judge/source/c/overruns.h"), "utf8"))};
const RUN_PY = 'exec(compile(open("main.py").read(), "main.py", "exec"))';

Object.assign(globalThis, {
  tools,
  async buildText(language, text, options) {
    const files = language === "python" ? { "main.py": text, "run.py": RUN_PY } : { ["main." + language]: text, "applese.h": OVERRUNS };
    program?.close();
    const { program: built, ...rest } = await tools.build({ language, traced: files, plain: files }, options);
    program = built;
    return built ? { ...rest, caveats: built.caveats } : rest;
  },
  runBuilt: (input, more, signal) => program.run({ input, seconds: 60, mostOutput: 1 << 20, ...more }, signal),
  async probeSandbox(url) {
    const script = new Blob([PROBE]).stream().pipeThrough(new CompressionStream("gzip"));
    const sandbox = new Sandbox(await new Response(script).blob());
    let messages = 0;
    addEventListener("message", () => messages++);
    const allowed = await sandbox.call("probe", url, { seconds: 60 });
    sandbox.end();
    return { allowed, messages };
  },
});`;

const PROBE = `
import { serve } from "./workers/serve.js";

const opened = (it) => new Promise((resolve, reject) => Object.assign(it, { onopen: resolve, onsuccess: resolve, onerror: reject }));
const attempts = {
  arithmetic: () => 1 + 1,
  fetch: (url) => fetch(url, { mode: "no-cors" }),
  request(url) { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
  socket: (url) => opened(new WebSocket(url.replace("http", "ws"))),
  module: (url) => import(url),
  script: (url) => importScripts(url),
  database: () => opened(indexedDB.open("probe")),
  cache: () => caches.keys(),
};
serve({
  start() {},
  async probe(url) {
    postMessage("to the page");
    const allowed = [];
    for (const [name, attempt] of Object.entries(attempts)) {
      try { await attempt(url); allowed.push(name); } catch {}
    }
    return allowed;
  },
});`;

function manifestOfDist() {
  const manifest = { files: {} };
  for (const file of readdirSync(join(dist, "tools"))) {
    const path = `tools/${file}`;
    if (file.endsWith(".html")) manifest.sandbox = path;
    const name = file.match(/^(.*)-\w+\.bin$/)?.[1];
    if (name) manifest.files[name] = { path, bytes: statSync(join(dist, path)).size };
  }
  return manifest;
}

async function bundle(contents, options) {
  const stdin = { contents, resolveDir: tools };
  return (await esbuild.build({ stdin, bundle: true, write: false, ...options })).outputFiles[0].text;
}

export async function toolsScript() {
  const contents = `export const manifest = ${JSON.stringify(manifestOfDist())};`;
  const setup = (build) => build.onLoad({ filter: /manifest\.js$/ }, () => ({ contents }));
  const define = { PROBE: JSON.stringify(await bundle(PROBE)) };
  return bundle(SHORTHANDS, { plugins: [{ name: "manifest", setup }], define });
}
