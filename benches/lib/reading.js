// Large texts: how long each takes to read beside a clean one, and how long it holds the page up.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { say } from "../../scripts/lib/commands.js";
import { inSolverPage, openProduct, timeUntil } from "./measuring.js";
import { ms, task, times, within, worst } from "./report.js";
import { SHAPES } from "./texts.js";

const MIB = 1 << 20;
const MARKUP = ["HTML around a maze", "tags around a maze", "unknown tags around a maze", "`.<br>`"];
/** These are also opened at the largest size that a text may have. */
const AT_THE_LIMIT = ["tags around a maze", "a line for each cell", "CSV"];

const isOpened = () =>
  ["problem", "notes"].some((id) => document.getElementById(id).textContent) ||
  document.getElementById("size-label").textContent !== "5×5";

async function open(bench, make, bytes) {
  writeFileSync(bench.path("text.txt"), make(bytes));
  const { page, probe } = await openProduct(bench);
  const time = await timeUntil(
    page,
    () => page.locator("#open-file").setInputFiles(bench.path("text.txt")),
    isOpened,
  );
  const longestTask = await probe("longestTask");
  await page.close();
  return { time, longestTask };
}

export async function measureReading(bench) {
  const texts = [];
  for (const [name, [make, code]] of Object.entries(SHAPES)) {
    say(`Reading ${name}`);
    const atTheLimit = AT_THE_LIMIT.includes(name) ? await open(bench, make, 64 * MIB) : { longestTask: 0 };
    const { time, longestTask } = await open(bench, make, 16 * MIB);
    const read = await inSolverPage(bench, "read", "text.txt");
    assert.equal(read.answer, code, name);
    texts.push({ name, read: read.ms, time, longestTask: Math.max(longestTask, atTheLimit.longestTask) });
  }
  const beside = (text) => text.read / texts[0].read;
  const markup = texts.filter(({ name }) => MARKUP.includes(name));
  return {
    goals: [
      within(
        "Reading 16 MiB of HTML around a maze, or of `.<br>`, beside a clean text",
        worst(markup, beside),
        15,
        times,
      ),
      within(
        "Longest task when opening a large text",
        worst(texts, (text) => text.longestTask),
        100,
        task,
      ),
    ],
    tables: [
      [
        ["16 MiB of", "Reading", "Beside clean", "Opening in the page", "Longest task"],
        ...texts.map((it) => [it.name, ms(it.read), times(beside(it)), ms(it.time), task(it.longestTask)]),
      ],
    ],
  };
}
