// The answer alone, and a recorded search, beside the peers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { say } from "../../scripts/lib/commands.js";
import { root } from "../../scripts/lib/paths.js";
import { inSolverPage, peakMemory } from "./measuring.js";
import { faster, megabytes, named, race, within, worst } from "./report.js";

/** Writes the benchmark's mazes into the folder, and returns each with its answer and native times. */
export function raceNatively(folder) {
  say("Measuring natively; the peer takes about a minute");
  const options = { cwd: root, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  const { stdout, status } = spawnSync(
    "cargo",
    ["bench", "--quiet", "--bench", "native", "--", folder],
    options,
  );
  assert.equal(status, 0, "the native benchmark failed");
  const mazes = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return mazes.map((maze) => ({ ...maze, name: `${maze.kind}-${maze.side}.txt` }));
}

async function raceInBrowser(bench, solver, maze) {
  say(`Solving ${maze.name} in Chromium`);
  const { ours, theirs } = await inSolverPage(bench, solver, maze.name);
  assert.deepEqual([ours.answer, theirs.answer], [maze.answer, maze.answer], maze.name);
  return { ours: ours.ms, theirs: theirs.ms };
}

export async function measureAnswers(bench) {
  const mazes = [];
  for (const maze of bench.mazes())
    mazes.push({ ...maze, inBrowser: await raceInBrowser(bench, "answerOnly", maze) });
  const large = (kind) => mazes.filter((maze) => maze.kind === kind && maze.side >= 1024);
  const inBrowser = (kind) => large(kind).map((maze) => maze.inBrowser);
  const recorded = await raceInBrowser(bench, "recorded", large("walls")[0]);
  const memory = worst(mazes, ({ name }) => peakMemory([bench.applese(), bench.path(name)]));
  return {
    goals: [
      faster(
        "Answer in Chromium beside a typed-array BFS, corridor, 1024² and 4096²",
        inBrowser("corridor"),
        1.2,
      ),
      faster("The same with the target sealed in", inBrowser("sealed"), 4),
      faster("The same on mixed terrain", inBrowser("mixed"), 3),
      faster("Answer natively beside the `pathfinding` crate, mixed, 1024² and 4096²", large("mixed"), 25),
      faster("Recorded `bfs` in Chromium beside PathFinding.js, walls 1024²", [recorded], 12),
      within("Peak memory of `applese FILE`, 4096²", memory, 1e8, megabytes),
    ],
    tables: [
      [
        ["Answer only", "Native, beside `pathfinding`", "Chromium, beside a typed-array BFS"],
        ...mazes.map((maze) => [named(maze), race(maze), race(maze.inBrowser)]),
      ],
    ],
  };
}
