// The JavaScript API, which the build bundles into dist/api.js. Its types and documentation are in api.d.ts.

import init, { RawMaze, algorithms as rawAlgorithms } from "../www/pkg/extras.js";
import { extrasSource } from "./extras-source.js";

await init({ module_or_path: extrasSource() });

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

/** @type {typeof import("./api.js").parse} */
export function parse(text) {
  let maze;
  try {
    maze = guarded(new RawMaze(checked(text, "The maze's text")), "maze");
  } catch (error) {
    throw error instanceof Error && "code" in error ? new ParseError(/** @type {any} */ (error)) : error;
  }
  return {
    rows: maze.raw.rows(),
    columns: maze.raw.columns(),
    notes: maze.raw.notes(),
    answer: () => maze.raw.leastTime() ?? -1,
    solve(algorithm = "dijkstra") {
      const [time, visited, route] = maze.raw.solve(checked(algorithm, "The algorithm"));
      return { time: time ?? -1, visited, route };
    },
    search: (algorithm = "dijkstra") => wrap(maze.raw.search(checked(algorithm, "The algorithm"))),
    toString: () => maze.raw.text(),
    free: () => maze.free(),
  };
}

/**
 * @param {import("../www/pkg/extras.js").RawSearch} raw
 * @returns {import("./api.js").Search}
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
