import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { BUILT_IN } from "../../www/pkg/puzzles.js";
import { lacking, PYTHON, workspace } from "./programs.js";

const LANGUAGES = {
  cpp: { file: "a.cpp", build: ["g++", "-std=c++11", "a.cpp", "-o", "a.exe"], run: ["./a.exe"] },
  java: { file: "Main.java", build: ["javac", "Main.java"], run: ["java", "Main"], only: "applese" },
  // With -S it starts sooner.
  py: { file: "a.py", run: [PYTHON, "-S", "a.py"] },
};
// Enough to take in the largest mazes.
const TESTS = 18;

describe("the page's solutions pass applese check", { concurrency: availableParallelism() }, () => {
  for (const [extension, { file, build, run, only }] of Object.entries(LANGUAGES)) {
    const skip = lacking((build ?? run)[0]);
    for (const { id, kind } of BUILT_IN.filter(({ id }) => id === (only ?? id))) {
      test(`${id}.${extension}`, { skip }, async (t) => {
        const { cwd, output } = workspace(t);
        copyFileSync(
          new URL(`../../www/puzzles/${kind}/${id}.${extension}`, import.meta.url),
          join(cwd, file),
        );
        if (build) await output(...build);
        const options = ["--json", `--puzzle=${id}`, `--tests=${TESTS}`, "--time-limit=60"];
        const { verdict, tests } = JSON.parse(
          await output(process.env.APPLESE, "check", ...options, "--", ...run),
        );
        assert.deepEqual([verdict, tests], ["passed", TESTS]);
      });
    }
  }
});
