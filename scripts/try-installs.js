// Installs the project in each way that a user can, outside the checkout, and uses the result.

import { mkdirSync, mkdtempSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { checkAnswer, npmScript, runAt, SAMPLE, usersEnv, withoutRust } from "./installs/programs.js";
import { Failure, main, outputOf, say } from "./lib/commands.js";
import { ensurePackages } from "./lib/packages.js";
import { exeSuffix, root } from "./lib/paths.js";
import { runStages } from "./lib/stages.js";

/** @typedef {import("./installs/programs.js").Place} Place */

const scratch = mkdtempSync(join(tmpdir(), "applese-installs-"));
const cleanUp = () => rm(scratch, { recursive: true, force: true, maxRetries: 5 });
for (const signal of ["SIGINT", "SIGTERM"])
  process.on(signal, () => cleanUp().finally(() => process.exit(1)));

const repository = pathToFileURL(resolve(root)).href;
const checkout = { cwd: root, env: usersEnv() };
// The installs share it, so that each dependency is compiled once.
const target = join(scratch, "target");

/** @param {string} name */
function newPlace(name) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  return { cwd, env: { ...usersEnv(), CARGO_TARGET_DIR: target } };
}

/**
 * @param {string} folder
 * @param {string} ending
 */
function archiveIn(folder, ending) {
  const name = readdirSync(folder).find((file) => file.endsWith(ending));
  if (!name) throw new Failure(`No ${ending} file was written to ${folder}.`);
  console.log(`    ${name}: ${Math.ceil(statSync(join(folder, name)).size / 1000)} KB`);
  return name;
}

/**
 * @param {Place} place
 * @param {string} source
 */
async function tryNpm(place, source) {
  writeFileSync(join(place.cwd, "package.json"), JSON.stringify({ private: true, type: "module" }));
  runAt(place, process.execPath, npmScript("npm"), "install", "--no-audit", "--no-fund", source);
  // Imported late, because it needs the packages.
  const { tryAsConsumer } = await import("./installs/consumer.js");
  await tryAsConsumer(place);
}

/**
 * @param {Place} place
 * @param {string[]} source
 */
function tryCargo(place, ...source) {
  runAt(place, "cargo", "install", "--root", place.cwd, ...source);
  const applese = join(place.cwd, "bin", `applese${exeSuffix}`);
  checkAnswer("applese", runAt({ ...place, input: SAMPLE }, applese));
}

const INSTALLS = {
  async "npm-tarball"() {
    const { cwd, env } = newPlace("npm-tarball");
    runAt(checkout, process.execPath, npmScript("npm"), "pack", "--pack-destination", cwd);
    await tryNpm({ cwd, env: withoutRust(env, join(scratch, "links")) }, `./${archiveIn(cwd, ".tgz")}`);
  },
  async "npm-git"() {
    await tryNpm(newPlace("npm-git"), `git+${repository}`);
  },
  "cargo-crate"() {
    const place = newPlace("cargo-crate");
    // Installing is the verification.
    runAt(checkout, "cargo", "package", "--allow-dirty", "--no-verify", "--target-dir", place.cwd);
    const crate = archiveIn(join(place.cwd, "package"), ".crate");
    runAt(place, "tar", "-xzf", `package/${crate}`);
    tryCargo(place, "--path", crate.replace(/\.crate$/, ""));
  },
  "cargo-git"() {
    // The name is needed, because tests/fuzz is a package too.
    tryCargo(newPlace("cargo-git"), "--git", repository, "applese-maze");
  },
};

await main(async () => {
  ensurePackages();
  if (outputOf("git", ["status", "--porcelain"])) say("The git installs leave out your uncommitted changes");
  await runStages(INSTALLS, "npm run try-installs");
}).finally(cleanUp);
