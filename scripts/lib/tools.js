// The page's compilers, packed for dist/tools. What is slow to make is kept in the cache folder.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { COMPILE_FLAGS, USUAL_STANDARD } from "../../www/checker/tools/flags.js";
import { say } from "./commands.js";
import { cache, tools } from "./paths.js";

const FROM_PACKAGES = {
  "@yowasp/clang/gen": [
    "llvm.core.wasm",
    "llvm.core2.wasm",
    "llvm.core3.wasm",
    "llvm.core4.wasm",
    "llvm-resources.tar",
  ],
  pyodide: ["pyodide.asm.wasm", "python_stdlib.zip"],
};

/** @typedef {(entry: string, options: import("esbuild").BuildOptions) => Promise<string>} Bundle */

const read = (/** @type {string[]} */ ...path) => readFileSync(join(tools, ...path));
const hash = (/** @type {string | Buffer} */ contents) => createHash("sha256").update(contents).digest();
const version = (/** @type {string | Buffer} */ contents) => hash(contents).toString("hex").slice(0, 12);
const compress = promisify(gzip);

/**
 * @param {string} name
 * @param {unknown} inputs Whatever it is made from, besides the packages.
 * @param {() => Promise<Buffer>} make
 */
async function cached(name, inputs, make) {
  const file = join(cache, "tools", `${version(read("package-lock.json") + JSON.stringify(inputs))}-${name}`);
  if (!existsSync(file)) {
    mkdirSync(join(cache, "tools"), { recursive: true });
    // Another build may be reading the folder.
    writeFileSync(`${file}.${process.pid}`, await make());
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file);
}

/**
 * @param {string} folder
 * @returns {import("../../www/checker/tools/node_modules/@yowasp/clang/lib/api.js").Tree}
 */
function headersIn(folder) {
  const entries = readdirSync(join(tools, folder), { withFileTypes: true });
  return Object.fromEntries(
    entries.map((entry) => {
      const path = join(folder, entry.name);
      return [entry.name, entry.isDirectory() ? headersIn(path) : read(path).toString()];
    }),
  );
}

/**
 * What clang writes. It goes through stdout, since the package's files are very slow to grow.
 * @param {string[]} args
 * @param {unknown} files
 */
async function clang(args, files) {
  const { runClang } = await import(
    pathToFileURL(createRequire(join(tools, "index.js")).resolve("@yowasp/clang")).href
  );
  /** @type {Uint8Array[]} */
  const chunks = [];
  const stdout = (/** @type {Uint8Array | null} */ bytes) => bytes && chunks.push(bytes.slice());
  await runClang(undefined, {}, { fetchProgress() {} });
  await runClang([...args, "-o", "-"], files, { stdout });
  return Buffer.concat(chunks);
}

/**
 * The gzipped files, by the names that the page asks for.
 * @param {Bundle} bundle
 */
async function packAll(bundle) {
  /** @type {Record<string, Promise<Buffer>>} */
  const packed = {};
  for (const [folder, names] of Object.entries(FROM_PACKAGES)) {
    for (const name of names)
      packed[name] = cached(`${name}.gz`, null, () => compress(read("node_modules", folder, name)));
  }
  const include = headersIn("include");
  const precompile = ["clang++", `-std=${USUAL_STANDARD}`, ...COMPILE_FLAGS, "-fpch-instantiate-templates"];
  precompile.push("-Xclang", "-fno-pch-timestamp", "-xc++-header", "/include/precompiled.h");
  packed["precompiled.pch"] = cached("precompiled.pch.gz", [precompile, include], async () => {
    say("Precompiling the C++ library for the page");
    return compress(await clang(precompile, { include }));
  });
  await Promise.all(Object.values(packed));

  const sources = { "runtime.c": read("runtime.c").toString() };
  const runtime = await cached("runtime.o", sources, () =>
    clang(["clang", "-O1", "-c", "runtime.c"], sources),
  );
  const { info } = JSON.parse(read("node_modules", "pyodide", "pyodide-lock.json").toString());
  const support = {
    clang: { include, runtime: [...runtime] },
    wasi: {},
    python: { lockFile: { info, packages: {} } },
  };
  for (const [worker, values] of Object.entries(support)) {
    const script = await bundle(`checker/tools/workers/${worker}.js`, {
      format: "iife",
      external: ["node:*", "ws"],
      define: { "import.meta.url": '"file:///"', "globalThis.SUPPORT": JSON.stringify(values) },
      logLevel: "error",
    });
    packed[`${worker}-worker.js`] = compress(script);
  }
  return packed;
}

/** @param {string} script */
function sandboxPage(script) {
  const scripts = `'sha256-${hash(script).toString("base64")}' 'wasm-unsafe-eval'`;
  const policy = `default-src 'none'; script-src ${scripts}; worker-src blob:`;
  return `<!doctype html>\n<meta http-equiv="Content-Security-Policy" content="${policy}">\n<script>${script}</script>\n`;
}

/**
 * The files for dist, and a plugin that gives the page their list.
 * @param {Bundle} bundle
 */
export async function packTools(bundle) {
  const page = sandboxPage(await bundle("checker/tools/sandbox-frame.js", { format: "iife" }));
  /** @type {NonNullable<typeof import("../../www/checker/tools/manifest.js").manifest>} */
  const manifest = { sandbox: `tools/sandbox-${version(page)}.html`, files: {} };
  /** @type {Record<string, string | Buffer>} */
  const files = { [manifest.sandbox]: page };
  for (const name of readdirSync(join(tools, "licences")))
    files[`tools/licences/${name}`] = read("licences", name);
  for (const [name, packing] of Object.entries(await packAll(bundle))) {
    const bytes = await packing;
    // Some servers send a `.gz` as an encoding, and some as a file.
    const path = `tools/${name}-${version(bytes)}.bin`;
    files[path] = bytes;
    manifest.files[name] = { path, bytes: bytes.length };
  }
  const contents = `export const manifest = ${JSON.stringify(manifest)};`;
  /** @type {import("esbuild").Plugin} */
  const plugin = {
    name: "tools-manifest",
    setup: (build) => build.onLoad({ filter: /[\\/]tools[\\/]manifest\.js$/ }, () => ({ contents })),
  };
  return { files, plugin };
}
