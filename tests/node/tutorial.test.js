import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILT_IN } from "../../www/pkg/puzzles.js";
import { lacking, PYTHON, workspace } from "./programs.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const [english, chinese] = [read("docs/puzzles.md"), read("docs/puzzles.zh.md")];
const blocks = (doc) => [...doc.matchAll(/^```\w+\n(.*?)^```/gms)].map((match) => match[1]);

test("the tutorial's puzzle does what the manual says", { skip: lacking(PYTHON) }, async (t) => {
  assert.deepEqual(blocks(chinese), blocks(english));
  const [puzzle, maze, solving, program, checking, packing] = blocks(english);
  const { cwd, run, output } = workspace(t);
  const save = (name, text) => writeFileSync(join(cwd, name), text);
  const typed = (line) => [process.env.APPLESE, ...line.trim().split(" ").slice(1)];
  save("frog.toml", puzzle);

  const [, command, answer] = solving.match(/^\$ (.*)\n(.*\n)/);
  save("pond.txt", maze);
  assert.equal(await output(...typed(command)), answer);
  save("pond.txt", maze.replace("7 1", "7 2"));
  assert.equal(await output(...typed(command)), `${english.match(/Set `k` to 2, and it is (\d+)/)[1]}\n`);

  const check = typed(checking.replace("check", "check --json --tests=30 --time-limit=30"));
  save("frog.py", program);
  assert.equal(JSON.parse(await output(...check)).verdict, "passed");
  save("frog.py", program.replaceAll("(r, c, leaps)", "(r, c)"));
  const { suspects, fault } = JSON.parse((await run(...check)).stdout);
  assert.deepEqual([suspects, fault.kind], [["flat-visited"], "never-queued"]);

  await output(...typed(packing));
  assert.ok(readdirSync(join(cwd, "data")).filter((name) => name.endsWith(".in")).length > 5);
});

test("both manuals list every built-in puzzle, and every key of a puzzle file", () => {
  const fields = read("src/puzzle/model/file.rs").matchAll(/(?:rename = "(\w+)"\)\]\s+)?pub (\w+):/g);
  const keys = [...fields].map(([, renamed, field]) => renamed ?? field.replaceAll("_", "-"));
  assert.ok(keys.includes("do") && keys.includes("blank-between"));
  for (const doc of [english, chinese]) {
    const named = new Set([...doc.matchAll(/`\[*([\w-]+)[`\].]/g)].map((match) => match[1]));
    assert.deepEqual(
      [...BUILT_IN.map(({ id }) => id), ...keys].filter((name) => !named.has(name)),
      [],
    );
  }
});
