// Programs in learners' styles, through `applese check FILE`. cases.json is model-labelled.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const folder = new URL("../programs/learners/", import.meta.url);
const cases = JSON.parse(readFileSync(new URL("cases.json", folder), "utf8"));

function check({ file, puzzle }, ...options) {
  const args = ["check", "--json", "--puzzle", puzzle, ...options, fileURLToPath(new URL(file, folder))];
  return new Promise((resolve, reject) => {
    execFile(process.env.APPLESE, args, (error, stdout) =>
      stdout ? resolve(JSON.parse(stdout)) : reject(error),
    );
  });
}

/** A step counts only if both its kind and its line are true. */
function isExplained({ causes, lines }, { suspects, hints, fault }) {
  const isStepTrue = causes.includes(fault?.kind) && lines.includes(fault.line);
  return isStepTrue || [...suspects, ...hints].some((cause) => causes.includes(cause));
}

test("at least 27 of 30 wrong programs get a true cause or step, and none a false hint", async (context) => {
  const wrong = cases.filter(({ bug }) => bug);
  const unexplained = [];
  for (const program of wrong) {
    const report = await check(program, "--tests", "120", "--shrink-time", "0.5");
    assert.notEqual(report.verdict, "passed", program.file);
    for (const hint of report.hints) assert.ok(program.causes.includes(hint), `${program.file}: ${hint}`);
    if (!isExplained(program, report)) unexplained.push(program.file);
  }
  context.diagnostic(`Unexplained: ${unexplained.join(", ")}`);
  assert.ok(wrong.length - unexplained.length >= 27, unexplained.join(", "));
});

test("no right program is accused", async () => {
  for (const program of cases.filter(({ bug }) => !bug)) {
    const { verdict, suspects, hints, fault } = await check(program, "--tests", "30", "--time-limit", "20");
    assert.deepEqual(
      { verdict, suspects, hints, fault },
      { verdict: "passed", suspects: [], hints: [], fault: null },
      program.file,
    );
  }
});
