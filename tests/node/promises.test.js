// The package as users of release c1658d6 call it. `tsc` checks this file against the declared types.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { algorithms, ParseError, parse } from "applese-maze";

/** @import { Algorithm, Maze, Neighbour, Reached, Search, Solution, State, Step } from "applese-maze" */

/** @type {Algorithm[]} */
const IDS = [
  "dijkstra",
  "bfs",
  "astar",
  "greedy",
  "dfs",
  "fifo",
  "flat-visited",
  "forced-switch",
  "free-switch",
  "water-target",
  "closed-start",
  "swapped-terrain",
  "swapped-size",
];

test("the release's algorithms are listed first, in their order", () => {
  const released = IDS.map((id, place) => ({ id, shortest: place < 3, mistake: place >= 5 }));
  assert.deepEqual(algorithms.slice(0, IDS.length), released);
});

test("a maze and a search have each member, with its type", () => {
  /** @type {Maze} */
  const maze = parse("S@wT");
  /** @type {[number, number, number, string, readonly string[]]} */
  const facts = [maze.rows, maze.columns, maze.answer(), maze.toString(), parse("1 2\nST").notes];
  assert.deepEqual(facts, [1, 4, 4, "1 4\nS@wT\n", []]);
  /** @type {(column: number, element: "water" | "fire") => State} */
  const at = (column, element) => ({ row: 1, column, element });
  const route = [at(1, "water"), at(2, "water"), at(2, "fire"), at(3, "fire"), at(4, "fire")];
  /** @type {Solution} */
  const solution = { time: 4, visited: 6, route };
  assert.deepEqual([maze.solve(), maze.solve("bfs")], [solution, solution]);

  /** @type {Search} */
  const search = maze.search("bfs");
  /** @type {Step | null} */
  const step = search.step();
  /** @type {Neighbour} */
  const right = { direction: "right", state: at(2, "water"), time: 1, outcome: "queued" };
  /** @type {Reached[][]} */
  const [frontier, visited] = [search.frontier(), search.visited()];
  assert.deepEqual([step?.neighbours[1], frontier], [right, [{ state: right.state, time: 1 }]]);
  assert.deepEqual([visited, search.done, search.time], [[step?.taken], false, null]);
  while (search.step());
  assert.deepEqual([search.done, search.time, search.route()], [true, 4, route]);
  search.free();
  maze.free();
});

/** @param {string} text */
function read(text) {
  try {
    return String(parse(text));
  } catch (error) {
    assert.ok(error instanceof ParseError);
    return [error.code, error.line, error.column];
  }
}

test("each form of text gives the same maze or the same error", () => {
  const lines = readFileSync(new URL("../fixtures/release/texts.jsonl", import.meta.url), "utf8");
  for (const [text, released] of lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)))
    assert.deepEqual(read(text), released, text);
});
