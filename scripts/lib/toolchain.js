// The Rust tools: use what is installed, else get it the usual way, else from conda-forge, else say how.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  Failure,
  findPrograms,
  outputOf,
  pathFolders,
  say,
  succeeds,
  tryDownload,
  withFirstOnPath,
} from "./commands.js";
import { cache, exeSuffix, root } from "./paths.js";

/** @typedef {import("./commands.js").Env} Env */

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";

const condaPrefix = join(cache, `rust-${CONDA_RUST}`);
const condaFolders = [join(condaPrefix, "bin")];
if (process.platform === "win32") condaFolders.push(join(condaPrefix, "Library", "bin"));

/**
 * @param {string} file
 * @param {RegExp} pattern
 */
function readVersion(file, pattern) {
  const version = readFileSync(join(root, file), "utf8").match(pattern)?.[1];
  if (!version) throw new Failure(`${file} has nothing that matches ${pattern}.`);
  return version;
}

/** @param {string} program */
function versionOf(program) {
  return outputOf(program, ["--version"])?.match(/\d+(\.\d+)*/)?.[0];
}

/**
 * @param {string | undefined} version
 * @param {string} oldest
 */
function isAtLeast(version, oldest) {
  return version !== undefined && version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

export function requireRust() {
  const oldest = readVersion("Cargo.toml", /^rust-version = "(.+)"/m);
  const version = versionOf("rustc");
  if (!version || !versionOf("cargo")) {
    throw new Failure(`Rust ${oldest} or later is needed. Install it from https://rustup.rs`);
  }
  if (!isAtLeast(version, oldest)) {
    throw new Failure(`Rust ${version} is too old: ${oldest} or later is needed. Run: rustup update`);
  }
}

/** The folder that Cargo builds in, after `CARGO_TARGET_DIR` and Cargo's own configuration. */
function targetFolder() {
  const metadata = outputOf("cargo", ["metadata", "--format-version=1", "--no-deps"]);
  if (!metadata) throw new Failure("Cargo cannot read the project. To see why, run: cargo check");
  return /** @type {string} */ (JSON.parse(metadata).target_directory);
}

/** Where `cargo build` and `cargo test` leave the command line. */
export function debugBinary() {
  return join(targetFolder(), "debug", `applese${exeSuffix}`);
}

function findConda() {
  // On Windows, conda is a batch file on PATH; these variables name the real program.
  const activated = [process.env.MAMBA_EXE, process.env.CONDA_EXE];
  const onPath = ["micromamba", "mamba", "conda"].flatMap((name) => findPrograms(name));
  return [...onPath, ...activated].find((file) => file && existsSync(file));
}

function installFromConda() {
  const conda = findConda();
  if (!conda) return;
  say(`Installing Rust ${CONDA_RUST} and wasm-pack from conda-forge into ${condaPrefix} (about 2 GB)`);
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`, "wasm-pack"];
  succeeds(conda, [
    "create",
    "-y",
    "-q",
    "-p",
    condaPrefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
}

/** @typedef {{ name: string, rustup: string[], isIn: (env: Env) => boolean }} Part */

/** @type {Record<"wasm" | "clippy" | "rustfmt", Part>} */
const PARTS = {
  wasm: {
    name: `Rust's ${WASM_TARGET} target`,
    rustup: ["target", "add", WASM_TARGET],
    isIn: (env) =>
      existsSync(outputOf("rustc", ["--print=target-libdir", "--target", WASM_TARGET], env) ?? ""),
  },
  clippy: {
    name: "Clippy",
    rustup: ["component", "add", "clippy"],
    isIn: (env) => outputOf("cargo", ["clippy", "--version"], env) !== undefined,
  },
  rustfmt: {
    name: "rustfmt",
    rustup: ["component", "add", "rustfmt"],
    isIn: (env) => outputOf("cargo", ["fmt", "--version"], env) !== undefined,
  },
};

/**
 * The environment in which `cargo` is a toolchain with all these parts.
 * @param {(keyof typeof PARTS)[]} names
 * @returns {Env}
 */
export function rustWith(...names) {
  requireRust();
  const parts = names.map((name) => PARTS[name]);
  const missingFrom = (/** @type {Env} */ env) => parts.filter((part) => !part.isIn(env));
  const find = () => {
    if (missingFrom(process.env).length === 0) return process.env;
    const env = withFirstOnPath(condaFolders);
    if (!existsSync(condaPrefix) || missingFrom(env).length > 0) return undefined;
    // Two compilers in one folder would keep discarding each other's work.
    return { ...env, CARGO_TARGET_DIR: join(targetFolder(), `rust-${CONDA_RUST}`) };
  };

  let env = find();
  if (!env && findPrograms("rustup").length > 0) {
    // With nothing to fall back on, a slow network deserves more patience.
    const seconds = findConda() ? 45 : 300;
    for (const part of missingFrom(process.env)) {
      tryDownload({ id: "rustup", what: `${part.name} with rustup`, seconds }, "rustup", part.rustup);
    }
    env = find();
  }
  if (!env) {
    installFromConda();
    env = find();
  }
  if (env) return env;
  const advice = missingFrom(process.env).map(
    (part) => `${part.name} is missing. Run: rustup ${part.rustup.join(" ")}`,
  );
  throw new Failure(
    `${advice.join("\n")}\nIf rustup cannot download here, install micromamba and try again.`,
  );
}

/**
 * Finds a program, or compiles it from crates.io into the cache.
 * @param {{ name: string, crate: string, version: string, accepts: (found?: string) => boolean }} tool
 */
function cargoTool({ name, crate, version, accepts }) {
  const prefix = join(cache, `${name}-${version}`);
  const folders = [...pathFolders(), join(prefix, "bin"), ...condaFolders];
  const find = () => findPrograms(name, folders).find((file) => accepts(versionOf(file)));
  const installed = find();
  if (installed) return installed;

  say(`Compiling ${name} ${version} into ${prefix} (once; it takes a few minutes)`);
  const args = ["install", crate, "--version", version];
  // Optimising it takes far longer than that ever saves.
  const env = { ...withFirstOnPath([join(prefix, "bin")]), CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" };
  const install = [...args, "--root", prefix, "--force"];
  // The newest dependencies may need a newer Rust, and a mirror may lack the locked ones.
  if (!succeeds("cargo", [...install, "--locked"], env)) {
    say("That failed with its locked dependencies, so trying the newest ones");
    succeeds("cargo", install, env);
  }
  const compiled = find();
  if (compiled) return compiled;
  throw new Failure(
    `${name} ${version} is missing. Put it on PATH, for example with: cargo ${args.join(" ")} --locked`,
  );
}

/**
 * wasm-pack, and `env` changed so that it finds the wasm-bindgen that matches the crate's version.
 * @param {Env} env
 */
export function ensureWasmPack(env) {
  const wasmPack = cargoTool({
    name: "wasm-pack",
    crate: "wasm-pack",
    version: WASM_PACK,
    accepts: (found) => isAtLeast(found, "0.13"),
  });
  const version = readVersion("Cargo.lock", /^name = "wasm-bindgen"\s+version = "(.+)"/m);
  const wasmBindgen = cargoTool({
    name: "wasm-bindgen",
    crate: "wasm-bindgen-cli",
    version,
    accepts: (found) => found === version,
  });
  // Its folder may also hold another cargo, so it moves to the front only when it has to.
  const isFirst = findPrograms("wasm-bindgen", pathFolders(env))[0] === wasmBindgen;
  return { wasmPack, env: isFirst ? env : withFirstOnPath([dirname(wasmBindgen)], env) };
}
