// `npm run bench`: measures us and the peers, checks that the answers agree, and prints the tables.
// Arguments name the parts to run.

import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { cpus, tmpdir, type } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../npm/serve.js";
import { ensureBrowser } from "../scripts/lib/browser.js";
import { run } from "../scripts/lib/commands.js";
import { dist, exeSuffix, root } from "../scripts/lib/paths.js";
import { runStages } from "../scripts/lib/stages.js";
import { measureAnswers, raceNatively } from "./lib/answers.js";
import { measureChecking } from "./lib/checking.js";
import { measureFamily } from "./lib/family.js";
import { measurePage } from "./lib/page.js";
import { measureQuestions } from "./lib/questions.js";
import { measureReading } from "./lib/reading.js";
import { printReport } from "./lib/report.js";

const PARTS = {
  answers: measureAnswers,
  reading: measureReading,
  questions: measureQuestions,
  checking: measureChecking,
  page: measurePage,
  family: measureFamily,
};

/** For what takes long to make, and only some parts need. */
function lazy(make) {
  let made;
  return () => (made ??= make());
}

function buildCommand() {
  run("cargo", ["build", "--release", "--quiet"]);
  return join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "release", `applese${exeSuffix}`);
}

export async function runBenchmarks() {
  const folder = mkdtempSync(join(tmpdir(), "applese-bench-"));
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const [site, files] = [await serve(dist, { port: 0 }), await serve(folder, { port: 0 })];
  const bench = {
    browser,
    site: site.url,
    files: files.url,
    path: (name) => join(folder, name),
    mazes: lazy(() => raceNatively(folder)),
    applese: lazy(buildCommand),
  };
  const results = [];
  const stages = Object.entries(PARTS).map(([name, measure]) => [
    name,
    async () => results.push(await measure(bench)),
  ]);
  try {
    await runStages(Object.fromEntries(stages), "npm run bench");
  } finally {
    console.log(
      `\n${cpus().length} × ${cpus()[0].model.trim()}, ${type()}, headless Chromium ${browser.version()}\n`,
    );
    printReport(results);
    await Promise.all([browser.close(), site.close(), files.close()]);
    await rm(folder, { recursive: true });
  }
}
