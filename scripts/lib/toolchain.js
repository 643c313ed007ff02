// The Rust tools: use what is installed, else get it the usual way, else from conda-forge, else say how.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  agrees,
  Failure,
  findPrograms,
  outputOf,
  pathFolders,
  say,
  succeeds,
  tryDownload,
  withFirstOnPath,
} from "./commands.js";
import { findConda, installFromConda, programFolders } from "./conda.js";
import { cache, exeSuffix, root } from "./paths.js";
import { downloadRelease, RELEASES } from "./releases.js";

/** @typedef {import("./commands.js").Env} Env */

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

const condaPrefix = join(cache, `rust-${CONDA_RUST}`);
const condaFolders = programFolders(condaPrefix);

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

/** @type {boolean | undefined} */
let wantsSecondRust;

function installSecondRust() {
  if (!findConda()) return;
  wantsSecondRust ??= agrees("Install a second Rust (about 2 GB) from conda-forge?");
  if (!wantsSecondRust) return;
  installFromConda(condaPrefix, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]);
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
    installSecondRust();
    env = find();
  }
  if (env) return env;
  const advice = missingFrom(process.env).map(
    (part) => `${part.name} is missing. Run: rustup ${part.rustup.join(" ")}`,
  );
  if (!findConda()) advice.push("If rustup cannot download here, install micromamba and try again.");
  throw new Failure(advice.join("\n"));
}

/**
 * @param {string[]} crate The arguments of `cargo install` that name it.
 * @param {string} prefix
 */
function compileTool(crate, prefix) {
  say(`Compiling ${crate[0]} into ${prefix} (once; it takes a minute or two)`);
  // Optimising it takes far longer than that ever saves.
  const env = { ...withFirstOnPath([join(prefix, "bin")]), CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" };
  const install = ["install", ...crate, "--root", prefix, "--force"];
  // The newest dependencies may need a newer Rust, and a mirror may lack the locked ones.
  if (succeeds("cargo", [...install, "--locked"], env)) return;
  say("That failed with its locked dependencies, so trying the newest ones");
  succeeds("cargo", install, env);
}

/**
 * Finds a program, or gets it into the cache in the quickest way that works.
 * @param {keyof typeof RELEASES} name
 * @param {{ crate: string[], isOnConda: boolean, accepts: (found?: string) => boolean }} tool
 */
function ensureTool(name, { crate, isOnConda, accepts }) {
  const { version } = RELEASES[name];
  const prefix = join(cache, `${name}-${version}`);
  const folders = [...pathFolders(), ...programFolders(prefix), ...condaFolders];
  const find = () => findPrograms(name, folders).find((file) => accepts(versionOf(file)));
  const versioned = [...crate, "--version", version];
  if (!find()) downloadRelease(name, join(prefix, "bin"));
  if (!find() && isOnConda) installFromConda(prefix, [`${name}=${version}`]);
  if (!find()) compileTool(versioned, prefix);
  const found = find();
  if (found) return found;
  throw new Failure(
    `${name} ${version} is missing. Put it on PATH, for example with: cargo install ${versioned.join(" ")} --locked`,
  );
}

/**
 * wasm-pack, and `env` changed so that it finds the wasm-bindgen that matches the crate's version.
 * @param {Env} env
 */
export function ensureWasmPack(env) {
  const wasmPack = ensureTool("wasm-pack", {
    crate: ["wasm-pack"],
    isOnConda: true,
    accepts: (found) => isAtLeast(found, "0.13"),
  });
  const wasmBindgen = ensureTool("wasm-bindgen", {
    // Its default feature is TLS for a test runner, and takes longer to compile than all the rest.
    crate: ["wasm-bindgen-cli", "--no-default-features", "--bin", "wasm-bindgen"],
    isOnConda: false,
    accepts: (found) => found === RELEASES["wasm-bindgen"].version,
  });
  // Its folder may also hold another cargo, so it moves to the front only when it has to.
  const isFirst = findPrograms("wasm-bindgen", pathFolders(env))[0] === wasmBindgen;
  return { wasmPack, env: isFirst ? env : withFirstOnPath([dirname(wasmBindgen)], env) };
}
