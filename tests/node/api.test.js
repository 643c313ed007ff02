import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { algorithms, ParseError, parse, puzzle, puzzles, readPuzzle } from "../../npm/index.js";
import { EXAMPLES } from "../../www/puzzles/applese/examples.js";

test("every algorithm solves as the command line does", () => {
  for (const { maze: text } of EXAMPLES.applese.filter(({ maze }) => maze)) {
    for (const { id } of algorithms) {
      const native = execFileSync(process.env.APPLESE, ["solve", "--json", "--algorithm", id], {
        input: text,
      });
      assert.deepEqual(parse(text).solve(id), JSON.parse(native));
    }
  }
});

test("a compact solution has the same route, in typed arrays", () => {
  const [keys] = puzzle("boj-1194").parse("2 4\na0A1\n.#..\n");
  for (const maze of [parse("2 4\nS@w.\n##wT"), parse("SwT"), keys]) {
    for (const id of [undefined, "dfs", "flat-visited"]) {
      const { route, ...result } = maze.solve(id);
      assert.deepEqual(maze.solveCompact(id), {
        ...result,
        route: {
          rows: Uint16Array.from(route, (it) => it.row),
          columns: Uint16Array.from(route, (it) => it.column),
          layers: Uint16Array.from(route, (it) => it.layer ?? Number(it.element === "fire")),
        },
      });
    }
  }
  assert.throws(() => keys.solveCompact("free-switch"), /no mistake/);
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
  for (const name of ["answer", "solve", "solveCompact", "search", "toString"]) {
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
  const used = puzzles.flatMap((puzzle) => puzzle.algorithms.map(({ id }) => id));
  assert.deepEqual(new Set(declared), new Set(used));
});

test("the puzzles are the command line's, and print what it prints", () => {
  const run = (options, input) => execFileSync(process.env.APPLESE, options, { input, encoding: "utf8" });
  assert.deepEqual(
    puzzles.map(({ id }) => id),
    JSON.parse(run(["puzzles", "--json"])).map(({ id }) => id),
  );
  for (const [id, input, output] of [
    ["cses-1193", "2 2\nA#\n.B\n", "YES\n2\nDR\n"],
    ["hdu-1242", "1 3\nrxa\n1 3\nr#a\n", "3\nPoor ANGEL has to stay in the prison all his life.\n"],
    ["lc-1091", "grid = [[0]]", "1\n"],
  ]) {
    assert.deepEqual([puzzle(id).output(input), run(["--puzzle", id], input)], [output, output]);
  }
  assert.throws(() => puzzle("boj"), /Use one of: applese boj-2178/);
});

test("a case has its parameters, its layers' names and its puzzle's own mistakes", () => {
  const keys = puzzle("hdu-1429");
  const [first, second] = keys.parse("2 3 9\n@A^\na**\n\n2 3 4\n@A^\na**\n");
  assert.deepEqual([first.parameters, first.answer(), second.answer()], [{ t: 9 }, 4, -1]);
  assert.deepEqual(first.solve("bfs").route[1], { row: 2, column: 1, layer: 1 });
  assert.deepEqual([5, 1024, -1, 0.5].map(first.layerName), ["keys a, c", null, null, null]);
  assert.deepEqual([first.solve("flat-visited").time, second.solve("accepts-limit").time], [-1, 4]);
  assert.equal(first.search().step().neighbours[1].outcome, "wrong-element");
  assert.throws(() => first.solve("water-target"), /no mistake "water-target"/);
  assert.throws(() => parse("ST").solve("accepts-limit"), /no mistake "accepts-limit"/);
  const isShortest = (id) => puzzle(id).algorithms.find(({ id }) => id === "bfs").shortest;
  assert.deepEqual(["hdu-1429", "hdu-1242"].map(isShortest), [true, false]);
});

test("a puzzle file is read, or its line is named", () => {
  const file =
    'version = 1\nname = "Hops"\nrules = { start = "S", goal = "G" }\nmoves = [{ by = [[0, 2]], cost = 5 }]\n';
  assert.equal(readPuzzle(`${file}tiles = { "." = {} }`).output("1 5\nS...G\n"), "10\n");
  assert.throws(() => readPuzzle(file.replace("cost", "price")), {
    name: "ParseError",
    code: "bad-puzzle",
    line: 4,
  });
});
