// What the benchmark's parts share: the pages that they measure in, and a process's memory.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../../scripts/lib/paths.js";

const here = join(root, "benches", "lib");

/** In bytes, by GNU time. Not a number where there is none. */
export function peakMemory(command) {
  const { stderr, status } = spawnSync("/usr/bin/time", ["-f", "%M", ...command], { encoding: "utf8" });
  return status === 0 ? Number(stderr) * 1024 : Number.NaN;
}

/** Calls a function of `solvers.js` in an empty page, with the address of a file in the folder. */
export async function inSolverPage({ browser, files }, name, file) {
  const entryPoints = [join(here, "solvers.js")];
  const [script] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;
  const page = await browser.newPage();
  // Isolation gives the page a clock that is finer than a tenth of a millisecond.
  const headers = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
  await page.route(files, (route) => route.fulfill({ contentType: "text/html", body: "", headers }));
  await page.goto(files);
  await page.addScriptTag({ type: "module", content: script.text });
  await page.waitForFunction(() => globalThis.recorded);
  const result = await page.evaluate(([name, file]) => globalThis[name](file), [name, file]);
  await page.close();
  return result;
}

/** The product, with the stopwatches of `probes.js` in it. What starting up took is not counted. */
export async function openProduct({ browser, site }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-US" });
  const probe = (name, value) =>
    page.evaluate(([name, value]) => globalThis.probes[name](value), [name, value]);
  page.setDefaultTimeout(120_000);
  await page.addInitScript({ path: join(here, "probes.js") });
  await page.goto(site);
  await page.locator("#app").waitFor();
  // A first visit plays the sample, until any key.
  await page.keyboard.press("Shift");
  await probe("longestTask");
  return { page, probe };
}

/** Milliseconds from an action until a function in the page is true. */
export async function timeUntil(page, act, isDone, value) {
  const began = performance.now();
  await act();
  await page.waitForFunction(isDone, value);
  return performance.now() - began;
}

export const hasAnswer = (answer) => document.getElementById("answer").textContent === String(answer);
