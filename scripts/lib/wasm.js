// Rust to www/pkg: the page's module, and two that load on demand.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, sep } from "node:path";
import { run, runInBackground, say } from "./commands.js";
import { packageScript } from "./packages.js";
import { pkg, root } from "./paths.js";
import { ensureWasmPack, rustWith } from "./toolchain.js";

export const wasmFile = join(pkg, "applese_maze_bg.wasm");
export const extrasFile = join(pkg, "extras_bg.wasm");
export const linksFile = join(pkg, "links_bg.wasm");
const stampFile = join(pkg, ".inputs");
/** The environment variables that change the modules. */
const SETTING = /^(RUSTFLAGS|APPLESE_KEEP_NAMES|CARGO_PROFILE_RELEASE_.*)$/;

/** A digest of the files and settings that decide what the module is. The command line is no part of it. */
function digestSources() {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .map((file) => join("src", file))
    .filter((file) => !file.startsWith(join("src", "bin", sep)))
    .filter((file) => statSync(join(root, file)).isFile());
  const recipe = [
    "Cargo.toml",
    join("www", "module", "Cargo.toml"),
    join("www", "module", "lib.rs"),
    "Cargo.lock",
    join("scripts", "lib", "wasm.js"),
    join("scripts", "lib", "snip.js"),
  ];
  const settings = Object.entries(process.env).filter(([name]) => SETTING.test(name));
  const hash = createHash("sha256").update(JSON.stringify(settings.sort()));
  for (const file of [...recipe, ...sources.sort()]) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/**
 * Ties the sources to the module, which a run of wasm-pack by hand may have replaced.
 * @param {string} sources
 */
function stampFor(sources) {
  return createHash("sha256").update(sources).update(readFileSync(wasmFile)).digest("hex");
}

/** @param {string} sources */
function isBuiltFrom(sources) {
  return (
    [wasmFile, extrasFile, linksFile, stampFile].every(existsSync) &&
    readFileSync(stampFile, "utf8") === stampFor(sources)
  );
}

/** Functions compress best apart from their callers, and beside their like. */
const SMALLEST = [
  "--reorder-functions-by-name",
  "-Os",
  "--gufa",
  // Rebuilding the control flow lets two more rounds find smaller code.
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--one-caller-inline-max-function-size=10",
  "--low-memory-unused",
  "--zero-filled-memory",
];

/**
 * Drops the names of a module's functions. wasm-pack would download wasm-opt, which fails behind a package mirror.
 * @param {string} file
 * @param {string[]} passes
 */
function optimise(file, passes = []) {
  const features = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
  const flags = [
    ...passes,
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    ...features.map((it) => `--enable-${it}`),
  ];
  return runInBackground(process.execPath, [
    packageScript("binaryen", "wasm-opt"),
    ...flags,
    file,
    "-o",
    file,
  ]);
}

/** Whether all the modules are there. One built by hand at the top has everything, and serves as each. */
export function adoptModules() {
  if (!existsSync(wasmFile)) return false;
  if (readFileSync(join(pkg, "applese_maze.d.ts"), "utf8").includes("function readPuzzle")) {
    for (const name of ["extras", "links"]) {
      for (const ending of [".js", ".d.ts", "_bg.wasm"])
        copyFileSync(join(pkg, `applese_maze${ending}`), join(pkg, name + ending));
    }
  }
  return [extrasFile, linksFile].every(existsSync);
}

/** Whether the modules are of these sources, and as small as a release has them. */
export function isOptimised() {
  const isChanged = Object.keys(process.env).some((name) => SETTING.test(name) && process.env[name]);
  return !isChanged && isBuiltFrom(digestSources());
}

export async function buildWasm() {
  // Read first, so that an edit made during the build is not taken as built.
  const sources = digestSources();
  if (isBuiltFrom(sources)) {
    say("The WebAssembly modules are up to date");
    return;
  }
  const { wasmPack, env } = ensureWasmPack(rustWith("wasm"));
  say("Compiling Rust to WebAssembly");
  await rm(stampFile, { force: true });
  // Even for size, LLVM inlines most of what the standard library marks `#[inline]`.
  const inlineLess = "-Cllvm-args=-inline-threshold=20 -Cllvm-args=-inlinehint-threshold=40";
  const options = ["--target", "web", "--out-dir", pkg, "--no-pack", "--mode", "no-install"];
  const compile = (/** @type {string} */ name, /** @type {string[]} */ ...more) =>
    run(wasmPack, ["build", join("www", "module"), "--out-name", name, ...options, ...more], {
      ...env,
      // The download matters for the page and not for the command line, so only this build goes for size.
      CARGO_PROFILE_RELEASE_OPT_LEVEL: "s",
      RUSTFLAGS: `${env.RUSTFLAGS ?? ""} ${env.APPLESE_KEEP_NAMES ? "" : inlineLess}`,
    });
  // The bindings are mostly serde's code, and have no hot loop.
  const smallestBindings = "profile.release.package.applese-maze-module.opt-level='z'";
  compile("applese_maze", "--features=page", "--config", smallestBindings);
  // Imported late, because it needs the packages.
  if (!env.APPLESE_KEEP_NAMES) (await import("./snip.js")).snipMessages(wasmFile);
  const optimised = env.APPLESE_KEEP_NAMES ? undefined : optimise(wasmFile, SMALLEST);
  try {
    for (const name of ["extras", "links"]) compile(name, `--features=${name}`);
  } finally {
    await optimised;
  }
  if (optimised) await Promise.all([optimise(extrasFile), optimise(linksFile)]);
  writeFileSync(stampFile, stampFor(sources));
}
