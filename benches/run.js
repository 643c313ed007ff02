// `npm run bench`: measures us and the peers, checks that the answers agree, and prints the tables.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { cpus, tmpdir, type } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { serve } from "../npm/serve.js";
import { ensureBrowser } from "../scripts/lib/browser.js";
import { run, say } from "../scripts/lib/commands.js";
import { dist, exeSuffix, root } from "../scripts/lib/paths.js";
import { raceFamily } from "./lib/family.js";
import { printTables } from "./lib/tables.js";

const SEARCHED = ["mixed", "open", "corridor"];
const applese = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "release", `applese${exeSuffix}`);

function native(folder) {
  say("Measuring natively; the peer takes about a minute");
  const options = { cwd: root, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  const { stdout, status } = spawnSync(
    "cargo",
    ["bench", "--quiet", "--bench", "native", "--", folder],
    options,
  );
  assert.equal(status, 0, "the native benchmark failed");
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** In bytes, by GNU time. Not a number where there is none. */
function peakMemory(maze, file) {
  const command = ["-f", "%M", applese, file];
  const { stdout, stderr, status } = spawnSync("/usr/bin/time", command, { encoding: "utf8" });
  if (status !== 0) return Number.NaN;
  assert.equal(Number(stdout), maze.answer);
  return Number(stderr) * 1024;
}

async function inSolverPage(browser, url, name, maze) {
  const entryPoints = [join(root, "benches", "lib", "solvers.js")];
  const [script] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;
  const page = await browser.newPage();
  // Isolation gives the page a clock that is finer than a tenth of a millisecond.
  const headers = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: "", headers }));
  await page.goto(url);
  await page.addScriptTag({ type: "module", content: script.text });
  await page.waitForFunction(() => globalThis.recorded);
  const { ours, theirs } = await page.evaluate(([name, file]) => globalThis[name](file), [name, maze.name]);
  await page.close();
  assert.deepEqual([ours.answer, theirs.answer], [maze.answer, maze.answer], maze.name);
  return { ours: ours.ms, theirs: theirs.ms };
}

async function inPage(browser, url, maze, file) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-US" });
  const probe = (name) => page.evaluate(([name, side]) => globalThis.probes[name](side), [name, maze.side]);
  const answered = () =>
    page.waitForFunction(
      (answer) => document.getElementById("answer").textContent === answer,
      String(maze.answer),
    );
  await page.addInitScript({ path: join(root, "benches", "lib", "probes.js") });
  await page.goto(url);
  await page.locator("#app").waitFor();
  await page.locator("#open-file").setInputFiles(file);
  await answered();
  const opening = await probe("longestTask");
  // The reload leaves no freed text for the recording to hide in.
  await page.reload();
  await answered();
  await probe("longestTask");
  const before = await probe("memory");
  await page.locator("#step-forward").click();
  await page.locator("#position", { hasText: /of \d+$/ }).waitFor({ timeout: 120_000 });
  const states = Number(await page.locator("#timeline").getAttribute("max"));
  const bytesPerState = ((await probe("memory")) - before) / states;
  const [frames, seeks, strokes] = [await probe("frames"), await probe("seeks"), await probe("strokes")];
  const longestTask = await probe("longestTask");
  await page.close();
  return { opening, bytesPerState, frames, seeks, strokes, longestTask };
}

/** The gzipped size of everything that a first visit fetches. */
async function firstLoad(browser, url) {
  const page = await browser.newPage();
  const paths = new Set(["icon.svg"]);
  page.on("request", (request) => paths.add(request.url().slice(url.length) || "index.html"));
  await page.goto(url, { waitUntil: "networkidle" });
  await page.close();
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(dist, path))).length, 0);
}

export async function runBenchmarks() {
  const folder = mkdtempSync(join(tmpdir(), "applese-bench-"));
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const [site, files] = [await serve(dist, { port: 0 }), await serve(folder, { port: 0 })];
  try {
    run("cargo", ["build", "--release", "--quiet"]);
    const family = raceFamily(applese, folder);
    const mazes = native(folder).map((maze) => ({ ...maze, name: `${maze.kind}-${maze.side}.txt` }));
    for (const maze of mazes) {
      say(`Measuring ${maze.name} in Chromium`);
      const file = join(folder, maze.name);
      maze.peakMemory = peakMemory(maze, file);
      maze.inBrowser = await inSolverPage(browser, files.url, "answerOnly", maze);
      if (maze.name === "walls-1024.txt")
        maze.recorded = await inSolverPage(browser, files.url, "recorded", maze);
      if (SEARCHED.includes(maze.kind)) maze.page = await inPage(browser, site.url, maze, file);
    }
    console.log(
      `\n${cpus().length} × ${cpus()[0].model.trim()}, ${type()}, headless Chromium ${browser.version()}\n`,
    );
    printTables(mazes, family, await firstLoad(browser, site.url));
  } finally {
    await Promise.all([browser.close(), site.close(), files.close()]);
    await rm(folder, { recursive: true });
  }
}
