import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { algorithms, ParseError, parse } from "../../npm/index.js";
import { EXAMPLES } from "../../www/puzzles/applese/examples.js";

test("every algorithm solves as the command line does", () => {
  for (const text of Object.values(EXAMPLES)) {
    for (const { id } of algorithms) {
      const native = execFileSync(process.env.APPLESE, ["solve", "--json", "--algorithm", id], {
        input: text,
      });
      assert.deepEqual(parse(text).solve(id), JSON.parse(native));
    }
  }
});

test("a search steps, and tells its frontier, visited states, route and result", () => {
  const maze = parse("1 4\nS@wT");
  assert.deepEqual([maze.rows, maze.columns, maze.answer(), String(maze)], [1, 4, 4, "1 4\nS@wT\n"]);
  const search = maze.search();
  const at = (column, element, time) => ({ state: { row: 1, column, element }, time });
  const { taken, neighbours } = search.step();
  assert.deepEqual(taken, at(1, "water", 0));
  assert.deepEqual(neighbours[0], {
    direction: "up",
    state: { row: 0, column: 1, element: "water" },
    time: null,
    outcome: "off-grid",
  });
  assert.deepEqual(search.frontier(), [at(2, "water", 1), at(2, "fire", 2)]);
  assert.deepEqual([search.visited(), search.done, search.time], [[taken], false, null]);
  while (search.step());
  assert.deepEqual([search.done, search.time, search.route()], [true, 4, maze.solve().route]);
  assert.equal(parse("1 3\nSwT").answer(), -1);
});

test("bad arguments throw clear errors and leave the module usable", () => {
  assert.throws(() => parse("2 2\nS?\n.T"), {
    name: "ParseError",
    code: "unknown-symbol",
    line: 2,
    column: 2,
  });
  assert.throws(() => parse(""), ParseError);
  assert.throws(() => parse(5), TypeError);
  const maze = parse("S…T\n....");
  assert.throws(() => maze.solve("best"), /no algorithm "best".*dijkstra/);
  assert.equal(maze.answer(), 3);
  assert.ok(maze.notes.some((note) => note.includes("…")));
});

test("after free(), each call says so, a second free() does nothing, and a search outlives its maze", () => {
  const maze = parse("1 4\nS@wT");
  const search = maze.search();
  maze.free();
  maze.free();
  for (const name of ["answer", "solve", "search", "toString"]) {
    assert.throws(() => maze[name](), { message: "This maze cannot be used after free()." });
  }
  while (search.step());
  assert.equal(search.time, 4);
  search.free();
  search.free();
  for (const name of Object.keys(search).filter((name) => name !== "free")) {
    assert.throws(() => search[name](), { message: "This search cannot be used after free()." });
  }
});

test("the declared types list the algorithms that there are", () => {
  const types = readFileSync(new URL("../../npm/api.d.ts", import.meta.url), "utf8");
  const declared = types.match(/type Algorithm =([^;]+);/)[1].match(/[a-z-]+/g);
  assert.deepEqual(
    declared,
    algorithms.map(({ id }) => id),
  );
});
