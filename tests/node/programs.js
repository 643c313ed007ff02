// Running learners' programs, and the command line on them.

import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const python = process.platform === "win32" ? "python" : "python3";
/** The interpreter itself: a version manager's script in front of it would take longer than each run. */
export const PYTHON =
  spawnSync(python, ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout?.trim() ||
  python;

/** The reason to skip a test, if there is one. CI skips none. */
export function lacking(program) {
  if (spawnSync(program, ["--version"]).status === 0) return false;
  assert.notEqual(process.env.CI, "true", `${program} is not installed`);
  return `${program} is not installed`;
}

/** A folder that lasts as long as the test, and a way to run commands in it. */
export function workspace(t) {
  const cwd = mkdtempSync(join(tmpdir(), "applese-"));
  t.after(() => rm(cwd, { recursive: true }));
  const run = (command, ...words) =>
    new Promise((done) =>
      execFile(command, words, { cwd }, (error, stdout, stderr) =>
        done({ failed: Boolean(error), stdout, stderr }),
      ),
    );
  const output = async (...words) => {
    const { failed, stdout, stderr } = await run(...words);
    assert.ok(!failed, stdout + stderr);
    return stdout;
  };
  return { cwd, run, output };
}
