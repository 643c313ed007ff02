// Rust to www/pkg.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, sep } from "node:path";
import { run, say } from "./commands.js";
import { packageScript } from "./packages.js";
import { root, www } from "./paths.js";
import { ensureWasmPack, rustWith } from "./toolchain.js";

const pkg = join(www, "pkg");
export const wasmFile = join(pkg, "applese_maze_bg.wasm");
const stampFile = join(pkg, ".inputs");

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
  ];
  const settings = Object.entries(process.env).filter(([name]) =>
    /^(RUSTFLAGS|APPLESE_KEEP_NAMES|CARGO_PROFILE_RELEASE_.*)$/.test(name),
  );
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

/** wasm-pack would download wasm-opt, which fails behind a package mirror. */
function optimise() {
  say("Optimising the module");
  const features = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
  const flags = ["-Os", ...features.map((feature) => `--enable-${feature}`)];
  run(process.execPath, [packageScript("binaryen", "wasm-opt"), ...flags, wasmFile, "-o", wasmFile]);
}

export async function buildWasm() {
  // Read first, so that an edit made during the build is not taken as built.
  const sources = digestSources();
  if (
    existsSync(wasmFile) &&
    existsSync(stampFile) &&
    readFileSync(stampFile, "utf8") === stampFor(sources)
  ) {
    say("The WebAssembly module is up to date");
    return;
  }
  const { wasmPack, env } = ensureWasmPack(rustWith("wasm"));
  say("Compiling Rust to WebAssembly");
  await rm(stampFile, { force: true });
  // Cargo's own `strip` would also drop the list of features, which wasm-bindgen reads.
  const strip = "-Clink-arg=--strip-all -Clink-arg=--keep-section=target_features";
  const options = ["--target", "web", "--out-dir", pkg, "--no-pack", "--mode", "no-install"];
  run(wasmPack, ["build", join("www", "module"), "--out-name", "applese_maze", ...options], {
    ...env,
    // The download matters for the page and not for the command line, so only this build goes for size.
    CARGO_PROFILE_RELEASE_OPT_LEVEL: "s",
    RUSTFLAGS: `${env.RUSTFLAGS ?? ""} ${env.APPLESE_KEEP_NAMES ? "" : strip}`,
  });
  if (!env.APPLESE_KEEP_NAMES) optimise();
  writeFileSync(stampFile, stampFor(sources));
}
