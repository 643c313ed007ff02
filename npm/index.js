// The JavaScript API, which the build bundles into dist/api.js. Its types and documentation are in api.d.ts.

import init, { RawMaze, RawPuzzle } from "../www/pkg/extras.js";
import { extrasSource } from "./extras-source.js";

await init({ module_or_path: extrasSource() });

/** @import { Algorithm, RawCase } from "../www/pkg/extras.js" */

const builtIn = RawPuzzle.all();

/** @param {[Algorithm, boolean, boolean][]} rows */
const described = (rows) => rows.map(([id, shortest, mistake]) => ({ id, shortest, mistake }));

/** @type {typeof import("./api.js").algorithms} */
export const algorithms = described(builtIn[0]?.firstAlgorithms() ?? []);

export class ParseError extends Error {
  /** @param {{ message: string, code: string, line: number | null, column: number | null }} fault */
  constructor({ message, code, line, column }) {
    super(message);
    this.name = "ParseError";
    this.code = code;
    this.line = line;
    this.column = column;
  }
}

/**
 * The WebAssembly glue would read anything else as garbage.
 * @param {string} value
 * @param {string} what
 */
function checked(value, what) {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string, not ${typeof value}.`);
  return value;
}

/**
 * Guards an object in the module's memory, which after `free()` would only speak of a null pointer.
 * @template {{ free(): void }} Raw
 * @param {Raw} raw
 * @param {string} what
 */
function guarded(raw, what) {
  let isFreed = false;
  return {
    get raw() {
      if (isFreed) throw new Error(`This ${what} cannot be used after free().`);
      return raw;
    },
    free() {
      if (!isFreed) raw.free();
      isFreed = true;
    },
  };
}

/**
 * Gives the module's complaints about a text their class.
 * @template Read
 * @param {() => Read} read
 */
function reading(read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof Error && "code" in error ? new ParseError(/** @type {any} */ (error)) : error;
  }
}

/**
 * What a maze of any puzzle can do.
 * @param {{ raw: RawMaze | RawCase, free(): void }} maze
 */
function solvable(maze) {
  const [rows, columns, notes] = maze.raw.facts();
  return {
    rows,
    columns,
    notes,
    answer: () => maze.raw.answer() ?? -1,
    solve(algorithm = "dijkstra") {
      const [time, visited, route] = maze.raw.solve(checked(algorithm, "The algorithm"));
      return { time: time ?? -1, visited, route };
    },
    solveCompact(algorithm = "dijkstra") {
      const [time, visited, rows, columns, layers] = maze.raw.solveCompact(
        checked(algorithm, "The algorithm"),
      );
      return { time: time ?? -1, visited, route: { rows, columns, layers } };
    },
    search: (algorithm = "dijkstra") => wrap(maze.raw.search(checked(algorithm, "The algorithm"))),
    toString: () => maze.raw.text(),
    free: () => maze.free(),
  };
}

/** @type {typeof import("./api.js").parse} */
export function parse(text) {
  const raw = reading(() => new RawMaze(checked(text, "The maze's text")));
  return solvable(guarded(raw, "maze"));
}

/**
 * @param {RawCase} raw
 * @returns {import("./api.js").Case}
 */
function wrapCase(raw) {
  const maze = guarded(raw, "case");
  return {
    ...solvable(maze),
    parameters: raw.parameters(),
    output: () => maze.raw.output(),
    layerName: (layer) => (layer === layer >>> 0 ? maze.raw.layerName(layer) : undefined) ?? null,
  };
}

/**
 * @param {RawPuzzle} raw
 * @returns {import("./api.js").Puzzle}
 */
function wrapPuzzle(raw) {
  const [id, name, kind] = raw.names();
  const parse = (/** @type {string} */ text) =>
    reading(() => raw.parse(checked(text, "The input"))).map(wrapCase);
  function output(/** @type {string} */ text) {
    const cases = parse(text);
    try {
      return cases.map((one) => one.output()).join("");
    } finally {
      for (const one of cases) one.free();
    }
  }
  return { id, name, kind, algorithms: described(raw.algorithms()), parse, output };
}

/** @type {typeof import("./api.js").puzzles} */
export const puzzles = builtIn.map(wrapPuzzle);

/** @type {typeof import("./api.js").puzzle} */
export function puzzle(id) {
  const found = puzzles.find((known) => known.id === id);
  if (found) return found;
  throw new RangeError(`There is no puzzle "${id}". Use one of: ${puzzles.map(({ id }) => id).join(" ")}`);
}

/** @type {typeof import("./api.js").readPuzzle} */
export function readPuzzle(toml) {
  return wrapPuzzle(reading(() => new RawPuzzle(checked(toml, "The puzzle's file"))));
}

/**
 * @param {import("../www/pkg/extras.js").RawSearch} raw
 * @returns {import("./api.js").Search<any>}
 */
function wrap(raw) {
  const search = guarded(raw, "search");
  return {
    step: () => search.raw.step(),
    get done() {
      return search.raw.done();
    },
    get time() {
      return search.raw.done() ? (search.raw.time() ?? -1) : null;
    },
    frontier: () => search.raw.frontier(),
    visited: () => search.raw.visited(),
    route: () => search.raw.route(),
    free: () => search.free(),
  };
}
