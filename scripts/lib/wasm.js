// Rust to www/pkg.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { run, say } from "./commands.js";
import { root, www } from "./paths.js";
import { ensureWasmPack } from "./toolchain.js";

const pkg = join(www, "pkg");
const crate = join("scripts", "wasm");
export const wasmFile = join(pkg, "applese_maze_bg.wasm");
const stampFile = join(pkg, ".inputs");

/** A digest of the files and settings that decide what the module is. The command line is no part of it. */
function digestSources() {
  const filesIn = (/** @type {string} */ folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file));
  const sources = [...filesIn("src"), ...filesIn(crate)]
    .filter((file) => !file.startsWith(join("src", "bin", sep)))
    .filter((file) => statSync(join(root, file)).isFile());
  const recipe = ["Cargo.toml", "Cargo.lock", join("scripts", "lib", "wasm.js")];
  const hash = createHash("sha256").update(
    JSON.stringify([process.env.RUSTFLAGS, process.env.APPLESE_KEEP_NAMES]),
  );
  for (const file of [...recipe, ...sources.sort()]) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

export function buildWasm() {
  // Read first, so that an edit made during the build is not taken as built.
  const sources = digestSources();
  if (existsSync(wasmFile) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === sources) {
    say("The WebAssembly module is up to date");
    return;
  }
  const { wasmPack, env } = ensureWasmPack();
  say("Compiling Rust to WebAssembly");
  rmSync(stampFile, { force: true });
  const options = ["--release", "--target", "web", "--out-dir", pkg, "--no-pack", "--mode", "no-install"];
  // The download matters for the page and not for the command line, so only this build goes for size.
  const small = { ...(env ?? process.env), CARGO_PROFILE_RELEASE_OPT_LEVEL: "s" };
  run(wasmPack, ["build", crate, "--out-name", "applese_maze", ...options], small);
  // It would hide the module from `npm pack`.
  rmSync(join(pkg, ".gitignore"), { force: true });
  writeFileSync(stampFile, sources);
}
