// wasm-pack and wasm-bindgen, as their makers release them.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { say } from "./commands.js";
import { exeSuffix } from "./paths.js";

/** @type {Record<string, string | undefined>} */
const TARGETS = {
  "linux x64": "x86_64-unknown-linux-musl",
  "linux arm64": "aarch64-unknown-linux-musl",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
  "win32 x64": "x86_64-pc-windows-msvc",
};
export const target = TARGETS[`${process.platform} ${process.arch}`];

/** @typedef {{ version: string, tag: string, sha256: Record<string, string> }} Release */

/** @satisfies {Record<string, Release>} */
export const RELEASES = {
  "wasm-pack": {
    version: "0.14.0",
    tag: "v0.14.0",
    sha256: {
      "x86_64-unknown-linux-musl": "278a8d668085821f4d1a637bd864f1713f872b0ae3a118c77562a308c0abfe8d",
      "aarch64-unknown-linux-musl": "5941c7b05060440ff37ee50fe9009a408e63fa5ba607a3b0736f5a887ec5f2ca",
      "x86_64-apple-darwin": "46b66072ee9912b53f83841aecb04479a60e0705f7bb8b6681b377a07a512a23",
      "aarch64-apple-darwin": "9d0e70c6b229de18f0abfe910f2963e8f09ebae218250e9b09a1c3fdd955bef9",
      "x86_64-pc-windows-msvc": "d484c8e8bcd9e8c30097fbac78b52dd159598f99d11e43a50f5d143b67c721f1",
    },
  },
  // It must be the version in Cargo.toml. The release has each archive's sum beside it.
  "wasm-bindgen": {
    version: "0.2.130",
    tag: "0.2.130",
    sha256: {
      "x86_64-unknown-linux-musl": "9687f3bb551b9f66f37ed32a40d7913a00f7962db653054e56857bc306c3227f",
      "aarch64-unknown-linux-musl": "99ffc93ce80081b91632e2b539b782821a8f3439ab0fddc645287462b2f55d3d",
      "x86_64-apple-darwin": "eb209c115b7cb95832423c1aa3f4d06d6c53f63ef74fc4b6fb79ef0b2eea5f10",
      "aarch64-apple-darwin": "b90ddb9357f584b1af897d58ad77e4cce2b48fc17e2a967bc249a87f72809444",
      "x86_64-pc-windows-msvc": "844d23f1b56097549b936dd2e0d561fadebc1e8c9e985d5068b6b919654104ad",
    },
  },
};

/** Below 100 KB a second, compiling is quicker. */
const PATIENCE = ["--connect-timeout", "5", "--speed-limit", "100000", "--speed-time", "10"];

/**
 * The bytes that a program writes, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Buffer} [input]
 */
function bytesFrom(program, args, input = Buffer.of()) {
  const { status, stdout } = spawnSync(program, args, {
    input,
    stdio: ["pipe", "pipe", "inherit"],
    maxBuffer: 1 << 27,
  });
  return status === 0 ? stdout : undefined;
}

/**
 * Puts the program in `folder`, if its release can be had.
 * @param {keyof typeof RELEASES} name
 * @param {string} folder
 */
export function downloadRelease(name, folder) {
  if (!target) return;
  const { tag, sha256 } = /** @type {Release} */ (RELEASES[name]);
  const stem = `${name}-${tag}-${target}`;
  const host = (process.env.APPLESE_GITHUB || "https://github.com").replace(/\/$/, "");
  const url = `${host}/wasm-bindgen/${name}/releases/download/${tag}/${stem}.tar.gz`;
  say(`Downloading ${url}`);
  // Unlike Node's `fetch`, curl goes through the user's proxy. Windows has it, and tar too.
  const archive = bytesFrom("curl", ["--fail", "--location", "--silent", "--show-error", ...PATIENCE, url]);
  if (!archive) return;
  if (createHash("sha256").update(archive).digest("hex") !== sha256[target]) {
    return say("Not using it: its checksum is not the release's");
  }
  const program = bytesFrom("tar", ["-xzOf", "-", `${stem}/${name}${exeSuffix}`], archive);
  if (!program) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name + exeSuffix), program, { mode: 0o755 });
}
