// Finding and running programs, never through a shell.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readSync, writeFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, join, resolve } from "node:path";
import { isatty } from "node:tty";
import { cache, root } from "./paths.js";

/** @typedef {NodeJS.ProcessEnv} Env */

/** A problem that the reader can fix, so it is shown without a stack trace. */
export class Failure extends Error {}

/** @param {string} message */
export function say(message) {
  console.log(`==> ${message}`);
}

/**
 * Asks for a yes or a no. With no terminal to ask on, the answer is yes.
 * @param {string} question
 */
export function agrees(question) {
  if (!isatty(0) || !isatty(1)) return true;
  writeSync(1, `${question} [y/N] `);
  const answer = Buffer.alloc(256);
  return /^\s*y/i.test(answer.toString("utf8", 0, readSync(0, answer)));
}

/** @param {() => void | Promise<void>} script */
export async function main(script) {
  try {
    if (Number.parseInt(process.versions.node, 10) < 20) {
      throw new Failure(`Node ${process.versions.node} is too old. Install 20 or later: https://nodejs.org`);
    }
    await script();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\nerror: ${error.message}`);
    process.exitCode = 1;
  }
}

/**
 * Windows spells it `Path`, and a copy of `process.env` is no longer blind to case.
 * @param {Env} env
 */
function pathKey(env) {
  const spelling = Object.keys(env).find((key) => key.toUpperCase() === "PATH");
  return process.platform === "win32" && spelling ? spelling : "PATH";
}

/** @param {Env} env */
export function pathFolders(env = process.env) {
  const folders = (env[pathKey(env)] ?? "").split(delimiter);
  return folders.map((folder) => folder.replace(/^"(.*)"$/, "$1")).filter(Boolean);
}

/**
 * @param {string[]} folders
 * @param {Env} env
 * @returns {Env}
 */
export function withPath(folders, env) {
  return { ...env, [pathKey(env)]: folders.join(delimiter) };
}

/**
 * @param {string[]} folders
 * @param {Env} env
 */
export function withFirstOnPath(folders, env = process.env) {
  return withPath([...folders, ...pathFolders(env)], env);
}

/**
 * Every copy of a program in `folders`, in their order.
 * @param {string} name
 * @param {string[]} folders
 */
export function findPrograms(name, folders = pathFolders()) {
  // Loaded late, because set-up imports this file before it has installed the packages.
  const which = createRequire(import.meta.url)("which");
  // Windows can start only an .exe without a shell.
  const options = { path: folders.join(delimiter), pathExt: ".exe", all: true, nothrow: true };
  return /** @type {string[]} */ (which.sync(name, options) ?? []).map((file) => resolve(file));
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Env} [env]
 */
export function outputOf(program, args, env) {
  const result = spawnSync(program, args, { cwd: root, env, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Runs a program in view of the user and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Env} [env]
 */
export function succeeds(program, args, env) {
  const result = spawnSync(program, args, { cwd: root, env, stdio: "inherit" });
  if (result.error) console.error(`Cannot run ${program}: ${result.error.message}`);
  return result.status === 0;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Env} [env]
 */
export function run(program, args, env) {
  if (!succeeds(program, args, env)) {
    throw new Failure(`This command failed: ${[basename(program), ...args].join(" ")}`);
  }
}

/**
 * The same, while the caller goes on.
 * @param {string} program
 * @param {string[]} args
 */
export async function runInBackground(program, args) {
  const [status] = await once(spawn(program, args, { cwd: root, stdio: "inherit" }), "exit");
  if (status !== 0) throw new Failure(`This command failed: ${[basename(program), ...args].join(" ")}`);
}

/**
 * Runs a download that hangs on some networks. Once it has run out of time, later runs skip it.
 * @param {{ id: string, what: string, seconds: number }} download
 * @param {string} program
 * @param {string[]} args
 */
export function tryDownload({ id, what, seconds }, program, args) {
  const marker = join(cache, `timed-out-${id}`);
  if (existsSync(marker)) {
    say(`Not downloading ${what}: it timed out before. To try again, delete ${marker}`);
    return;
  }
  say(`Downloading ${what} (for at most ${seconds} s)`);
  const { error } = spawnSync(program, args, { cwd: root, stdio: "inherit", timeout: seconds * 1000 });
  if (error && "code" in error && error.code === "ETIMEDOUT") {
    say(`Gave up on ${what} after ${seconds} s`);
    mkdirSync(cache, { recursive: true });
    writeFileSync(marker, "");
  }
}
