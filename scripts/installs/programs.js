// Running programs as a user would, in a folder outside the checkout.

import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { Failure, findPrograms, pathFolders, withPath } from "../lib/commands.js";
import { exeSuffix } from "../lib/paths.js";

/** @typedef {{ cwd: string, env: NodeJS.ProcessEnv }} Place */

export const SAMPLE = "5 5\n.w@..\n.S#..\n~w#..\n.w..~\n@w.~T\n";

/**
 * @param {string} who
 * @param {string | null} answer
 */
export function checkAnswer(who, answer) {
  if (answer !== "18") throw new Failure(`${who} answered ${JSON.stringify(answer)} on the sample, not 18.`);
  console.log(`    ${who}: 18`);
}

/**
 * What a program prints. If it fails, so does this.
 * @param {Place & { input?: string }} place
 * @param {string} program
 * @param {string[]} args
 */
export function runAt(place, program, ...args) {
  const { status, error, stdout, stderr } = spawnSync(program, args, { ...place, encoding: "utf8" });
  if (status === 0) return stdout.trim();
  throw new Failure(`This command failed: ${[program, ...args].join(" ")}\n${error ?? stdout + stderr}`);
}

/**
 * Windows cannot run the npm and npx shims without a shell.
 * @param {"npm" | "npx"} name
 */
export function npmScript(name) {
  const npm = process.env.npm_execpath;
  if (!npm?.endsWith("npm-cli.js")) throw new Failure("Run this through npm: npm run try-installs");
  return join(dirname(npm), `${name}-cli.js`);
}

/** The environment without what `npm run` added, which points into the checkout. */
export function usersEnv() {
  const added = /^(npm_(package_|lifecycle_|config_local_prefix$)|INIT_CWD$)/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
  const folders = pathFolders().filter((folder) => !folder.endsWith(join("node_modules", ".bin")));
  return withPath(folders, env);
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {string} links A new folder, for the programs that npm needs and that lived beside Rust.
 */
export function withoutRust(env, links) {
  const hasRust = (/** @type {string} */ folder) =>
    ["cargo", "rustc", "rustup", "wasm-pack", "wasm-bindgen"].some(
      (name) => findPrograms(name, [folder]).length > 0,
    );
  const folders = pathFolders(env).filter((folder) => !hasRust(folder));
  mkdirSync(links);
  for (const name of ["node", "sh"]) {
    const [file] = findPrograms(name);
    if (file && findPrograms(name, folders).length === 0) symlinkSync(file, join(links, name + exeSuffix));
  }
  return withPath([...folders, links], env);
}

/**
 * Runs `npx applese-maze` for as long as `use` takes.
 * @param {Place} place
 * @param {(url: string) => Promise<void>} use
 */
export async function withNpx({ cwd, env }, use) {
  const isWindows = process.platform === "win32";
  // `--no` keeps npx from fetching a package of this name. The server is its grandchild, hence the group.
  const npx = spawn(process.execPath, [npmScript("npx"), "--no", "applese-maze"], {
    cwd,
    env: { ...env, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
    detached: !isWindows,
  });
  const stop = () => {
    if (!npx.pid || npx.exitCode !== null || npx.signalCode !== null) return;
    if (isWindows) spawnSync("taskkill", ["/pid", String(npx.pid), "/t", "/f"]);
    else process.kill(-npx.pid);
  };
  const patience = setTimeout(stop, 60_000);
  process.prependListener("exit", stop);
  try {
    for await (const line of createInterface(npx.stdout)) {
      const url = line.match(/http:\/\/localhost:\d+\//)?.[0];
      if (!url) continue;
      clearTimeout(patience);
      return await use(url);
    }
    throw new Failure("npx applese-maze printed no address.");
  } finally {
    clearTimeout(patience);
    process.off("exit", stop);
    stop();
  }
}
