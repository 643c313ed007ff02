// Every check and test, or only the stages named as arguments. Each stage sets up what it needs.

import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { build, checkBudget } from "./lib/build.js";
import { Failure, main, run } from "./lib/commands.js";
import { ensurePackages, packageScript, runBiome } from "./lib/packages.js";
import { root } from "./lib/paths.js";
import { runStages } from "./lib/stages.js";
import { debugBinary, requireRust, rustWith, WASM_TARGET } from "./lib/toolchain.js";

/** @type {Promise<number> | undefined} */
let site;
let binaryIsBuilt = false;

function buildOnce() {
  site ??= build();
  return site;
}

function envWithBinary() {
  if (!binaryIsBuilt) {
    requireRust();
    run("cargo", ["build", "--bin", "applese"]);
    binaryIsBuilt = true;
  }
  return { ...process.env, APPLESE: debugBinary() };
}

/** Node 20 does not expand patterns, and neither does Windows. */
function nodeTestFiles() {
  const folder = join(root, "tests", "node");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".test.js")) : [];
  if (names.length === 0) throw new Failure("No file matches tests/node/*.test.js.");
  return names.sort().map((name) => join("tests", "node", name));
}

/** @type {Record<string, () => void | Promise<void>>} */
const STAGES = {
  rustfmt() {
    run("cargo", ["fmt", "--check"], rustWith("rustfmt"));
  },
  clippy() {
    run("cargo", ["clippy", "--all-targets", "--", "-D", "warnings"], rustWith("clippy"));
  },
  "clippy-wasm"() {
    const targets = [
      "--target",
      WASM_TARGET,
      "--no-default-features",
      "--features=page,extras,links",
      "--lib",
      "--tests",
    ];
    run("cargo", ["clippy", ...targets, "--", "-D", "warnings"], rustWith("wasm", "clippy"));
  },
  biome() {
    runBiome("check", "--error-on-warnings");
  },
  async types() {
    // The page's types come from the declarations in www/pkg.
    await buildOnce();
    run(process.execPath, [packageScript("typescript", "tsc")]);
  },
  async size() {
    checkBudget(await buildOnce());
  },
  rust() {
    requireRust();
    run("cargo", ["test"]);
    binaryIsBuilt = true;
  },
  async node() {
    await buildOnce();
    // By default Node leaves a core idle, which on two is half of them.
    const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
    run(process.execPath, [...options, ...nodeTestFiles()], envWithBinary());
  },
  async browser() {
    await buildOnce();
    const { ensureBrowser } = await import("./lib/browser.js");
    const APPLESE_BROWSER = ensureBrowser();
    const playwright = packageScript("@playwright/test", "playwright");
    run(process.execPath, [playwright, "test", "-c", "tests/browser"], {
      ...envWithBinary(),
      APPLESE_BROWSER,
    });
  },
};

await main(() => {
  ensurePackages();
  return runStages(STAGES, "npm test");
});
