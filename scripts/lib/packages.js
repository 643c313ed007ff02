// The npm packages. This runs before they exist, so it imports Node's built-ins only.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, run, say } from "./commands.js";
import { root } from "./paths.js";

/** @param {string[]} path */
function readJson(...path) {
  const file = join(root, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

function matchesLockFile() {
  // npm writes this list last, so an interrupted install has none.
  const installed = readJson("node_modules", ".package-lock.json")?.packages ?? {};
  return Object.entries(readJson("package-lock.json").packages).every(
    ([path, wanted]) => path === "" || wanted.optional || installed[path]?.version === wanted.version,
  );
}

/** @param {string} name */
export function hasPackage(name) {
  return readJson("node_modules", name, "package.json") !== undefined;
}

export function ensurePackages() {
  if (matchesLockFile()) return;
  const npm = process.env.npm_execpath;
  if (!npm?.endsWith("npm-cli.js")) {
    throw new Failure("The npm packages are missing or out of date. Run: npm ci --ignore-scripts");
  }
  say("Installing the npm packages");
  run(process.execPath, [npm, "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
}

/**
 * The script behind a package's command. Windows cannot run the shims in `.bin` without a shell.
 * @param {string} name
 * @param {string} command
 */
export function packageScript(name, command) {
  return join(root, "node_modules", name, readJson("node_modules", name, "package.json").bin[command]);
}

/** @param {string[]} args */
export function runBiome(...args) {
  ensurePackages();
  run(process.execPath, [packageScript("@biomejs/biome", "biome"), ...args]);
}
