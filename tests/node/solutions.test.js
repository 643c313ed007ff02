import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { SOLUTIONS } from "../../www/puzzles/applese/solutions.js";

const python = process.platform === "win32" ? "python" : "python3";
const LANGUAGES = {
  "C++": { file: "a.cpp", build: ["g++", "-std=c++11", "-O2", "a.cpp", "-o", "a.exe"], run: ["./a.exe"] },
  Java: { file: "Main.java", build: ["javac", "Main.java"], run: ["java", "Main"] },
  Python: { file: "a.py", build: [python, "-m", "py_compile", "a.py"], run: [python, "a.py"] },
};
// Enough to take in the largest mazes.
const TESTS = 18;

for (const [language, source] of Object.entries(SOLUTIONS)) {
  test(`the page's ${language} solution passes applese check`, (t) => {
    const { file, build, run } = LANGUAGES[language];
    if (spawnSync(build[0], ["--version"]).status !== 0) {
      assert.notEqual(process.env.CI, "true", `${build[0]} is not installed`);
      return t.skip(`${build[0]} is not installed`);
    }
    const cwd = mkdtempSync(join(tmpdir(), "applese-"));
    t.after(() => rm(cwd, { recursive: true }));
    const output = (command, ...words) => {
      const { status, stdout, stderr, error } = spawnSync(command, words, { cwd, encoding: "utf8" });
      assert.equal(status, 0, error ?? stdout + stderr);
      return stdout;
    };
    writeFileSync(join(cwd, file), source);
    output(...build);
    const options = ["--json", `--tests=${TESTS}`, "--time-limit=30"];
    const { verdict, tests } = JSON.parse(output(process.env.APPLESE, "check", ...options, "--", ...run));
    assert.deepEqual([verdict, tests], ["passed", TESTS]);
  });
}
