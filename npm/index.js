// The JavaScript API, which the build bundles into dist/api.js. Its types and documentation are in api.d.ts.

import init, { RawMaze, algorithms as rawAlgorithms } from "../www/pkg/applese_maze.js";
import { wasmSource } from "./wasm-source.js";

await init({ module_or_path: wasmSource });

/** @type {typeof import("./api.js").algorithms} */
export const algorithms = rawAlgorithms().map(([id, shortest, mistake]) => ({ id, shortest, mistake }));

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

/** @type {typeof import("./api.js").parse} */
export function parse(text) {
  let maze;
  try {
    maze = new RawMaze(checked(text, "The maze's text"));
  } catch (error) {
    throw error instanceof Error && "code" in error ? new ParseError(/** @type {any} */ (error)) : error;
  }
  return {
    rows: maze.rows(),
    columns: maze.columns(),
    notes: maze.notes(),
    answer: () => maze.leastTime() ?? -1,
    solve(algorithm = "dijkstra") {
      const [time, visited, route] = maze.solve(checked(algorithm, "The algorithm"));
      return { time: time ?? -1, visited, route };
    },
    search: (algorithm = "dijkstra") => wrap(maze.search(checked(algorithm, "The algorithm"))),
    toString: () => maze.text(),
    free: () => maze.free(),
  };
}

/**
 * @param {import("../www/pkg/applese_maze.js").RawSearch} search
 * @returns {import("./api.js").Search}
 */
function wrap(search) {
  return {
    step: () => search.step(),
    get done() {
      return search.done();
    },
    get time() {
      return search.done() ? (search.time() ?? -1) : null;
    },
    frontier: () => search.frontier(),
    visited: () => search.visited(),
    route: () => search.route(),
    free: () => search.free(),
  };
}
