// The npm packages. This runs before they exist, so it imports Node's built-ins only.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Failure, run, say, succeeds } from "./commands.js";
import { root, tools } from "./paths.js";

/** @param {string[]} path */
function readJson(...path) {
  const file = resolve(root, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

const INSTALL = ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"];

function matchesLockFile(folder = root) {
  // npm writes this list last, so an interrupted install has none.
  const installed = readJson(folder, "node_modules", ".package-lock.json")?.packages ?? {};
  return Object.entries(readJson(folder, "package-lock.json").packages).every(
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
  run(process.execPath, [npm, ...INSTALL]);
}

/** Installs the page's compilers, and tells whether they are there. The rest of the page works without them. */
export function installTools() {
  if (matchesLockFile(tools)) return true;
  const npm = process.env.npm_execpath;
  say("Installing clang and Python for the page (about 35 MB)");
  if (npm?.endsWith("npm-cli.js") && succeeds(process.execPath, [npm, ...INSTALL, "--prefix", tools]))
    return true;
  say("Going on without them, so the page cannot run programs. To try again: npm run build");
  return false;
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
