// Rust to www/pkg.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { run, say, succeeds } from "./commands.js";
import { root, www } from "./paths.js";
import { ensureWasmPack, findWasmOpt } from "./toolchain.js";

const pkg = join(www, "pkg");
export const wasmFile = join(pkg, "applese_maze_bg.wasm");
const stampFile = join(pkg, ".inputs");

/** A digest of the files that decide what the module is. The command line is no part of it. */
function digestSources() {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => !file.startsWith(`bin${sep}`))
    .map((file) => join("src", file))
    .filter((file) => statSync(join(root, file)).isFile());
  const hash = createHash("sha256");
  for (const file of ["Cargo.toml", "Cargo.lock", join("scripts", "lib", "wasm.js"), ...sources.sort()]) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** @param {string} sources */
function stamp(sources) {
  return JSON.stringify({ sources, flags: process.env.RUSTFLAGS, wasmOpt: findWasmOpt() !== undefined });
}

function optimise() {
  const wasmOpt = findWasmOpt();
  if (!wasmOpt) {
    say("No recent wasm-opt found: the module works, but is a little larger");
    return;
  }
  say("Shrinking the module with wasm-opt");
  const output = `${wasmFile}.tmp`;
  const features = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
  // Small functions, with their likes beside them, gzip 5% smaller than a few large ones.
  const passes = ["-Os", "--one-caller-inline-max-function-size=20", "--reorder-functions-by-name"];
  if (succeeds(wasmOpt, [wasmFile, ...passes, ...features, "-o", output])) renameSync(output, wasmFile);
  else say("wasm-opt failed: keeping the module as it was");
}

export function buildWasm() {
  // Read first, so that an edit made during the build is not taken as built.
  const sources = digestSources();
  if (existsSync(wasmFile) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp(sources)) {
    say("The WebAssembly module is up to date");
    return;
  }
  const { wasmPack, env } = ensureWasmPack();
  say("Compiling Rust to WebAssembly");
  rmSync(stampFile, { force: true });
  const options = ["--release", "--target", "web", "--out-dir", pkg, "--no-pack", "--mode", "no-install"];
  // The download matters for the page and not for the command line, so only this build goes for size.
  const small = { ...(env ?? process.env), CARGO_PROFILE_RELEASE_OPT_LEVEL: "s" };
  run(wasmPack, ["build", ...options, "--", "--no-default-features"], small);
  // It would hide the module from `npm pack`.
  rmSync(join(pkg, ".gitignore"), { force: true });
  optimise();
  writeFileSync(stampFile, stamp(sources));
}
