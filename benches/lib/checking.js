// How long the page takes to check a program.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { ensureBrowser } from "../../scripts/lib/browser.js";
import { say } from "../../scripts/lib/commands.js";
import { www } from "../../scripts/lib/paths.js";
import { within } from "./report.js";

const RUNS = 3;
const CHECKS = [
  { what: "Check in the page, to a wrong C++ program's line", file: "wrong.cpp", goal: 15 },
  { what: "The same for Python", file: "wrong.py", goal: 15 },
  { what: "Check in the page, to a pass, C++", file: "applese.cpp", goal: 15 },
  { what: "The same for Python", file: "applese.py", goal: 60 },
];

/** In a new tab, so that the compiler or the interpreter has to start. */
async function secondsToCheck(browser, url, file) {
  const page = await browser.newPage();
  const path = join(www, "puzzles", "applese", file);
  await page.goto(url);
  await page.locator("#app").waitFor();
  await page.locator("#open-file").setInputFiles(path);
  await page.locator("#editor", { hasText: readFileSync(path, "utf8").split("\n")[0] }).waitFor();
  const began = performance.now();
  await page.locator("#check").click();
  await page.waitForFunction(() => document.getElementById("verdict").textContent, null, {
    timeout: 600_000,
  });
  const seconds = (performance.now() - began) / 1000;
  const isWrong = file.startsWith("wrong");
  assert.equal(
    await page.locator("#verdict").getAttribute("data-verdict"),
    isWrong ? "wrong-answer" : "passed",
  );
  assert.equal(await page.locator("#fault[data-line]").count(), isWrong ? 1 : 0, file);
  await page.close();
  return seconds;
}

export async function measureChecking({ site: url, path }) {
  // With a profile, the tools are cached on disk as they are for a user.
  const profile = path("profile");
  const options = {
    executablePath: ensureBrowser(),
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
  };
  const browser = await chromium.launchPersistentContext(profile, options);
  try {
    for (const file of ["wrong.cpp", "wrong.py"]) await secondsToCheck(browser, url, file);
    const goals = [];
    for (const check of CHECKS) {
      say(`Checking ${check.file} in Chromium`);
      const times = [];
      while (times.length < RUNS) times.push(await secondsToCheck(browser, url, check.file));
      goals.push(
        within(check.what, Math.max(...times), check.goal, (time) => `${Number(time.toFixed(1))} s`),
      );
    }
    return { goals, tables: [] };
  } finally {
    await browser.close();
  }
}
