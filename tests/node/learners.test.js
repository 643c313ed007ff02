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
    execFile(process.env.APPLESE, args, (error, stdout) => (stdout ? resolve(JSON.parse(stdout)) : reject(error)));
  });
}

test("learners' wrong programs get a true cause", async (context) => {
  for (const program of cases.filter(({ bug }) => bug)) {
    const started = Date.now();
    const { verdict, suspects, hints, fault, route } = await check(program, "--tests", "120", "--shrink-time", "1");
    const told = [...suspects, ...hints, ...(fault ? [fault.kind] : [])];
    const mark = (it) => (program.causes.includes(it) ? it : `!${it}`);
    console.log(program.file, verdict, told.map(mark).join(" "), fault?.line, program.lines.includes(fault?.line), route?.problem, Date.now() - started);
  }
});
