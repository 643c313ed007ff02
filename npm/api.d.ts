/** Six algorithms and the mistakes. A puzzle's `algorithms` says which it has, and which are shortest in it. */
export type Algorithm =
  | "dijkstra"
  | "bfs"
  | "astar"
  | "greedy"
  | "dfs"
  | "deque"
  | "fifo"
  | "flat-visited"
  | "forced-switch"
  | "free-switch"
  | "water-target"
  | "closed-start"
  | "swapped-terrain"
  | "swapped-size"
  | "first-route"
  | "counts-steps"
  | "walled-start"
  | "four-neighbours"
  | "no-up-left"
  | "goal-on-queueing"
  | "distance-shortcut"
  | "key-clears-queue"
  | "accepts-limit"
  | "never-shuts"
  | "last-start"
  | "swapped-header"
  | "marks-both-ends"
  | "optional-teleport"
  | "marks-on-queueing";

/** A cell and an element. Rows and columns count from 1. */
export interface State {
  row: number;
  column: number;
  element: "water" | "fire";
}

/** A state of any puzzle: a cell, and a layer from 0 as the puzzle's file numbers them. */
export interface Position {
  row: number;
  column: number;
  layer: number;
}

/** A state with the time at which the search reached it. */
export interface Reached<S = State> {
  state: S;
  time: number;
}

/** A move that a step considered. */
export interface Neighbour<S = State> {
  /** `null` unless it steps to a side. */
  direction: "up" | "right" | "down" | "left" | null;
  /** Where it leads: just outside the maze for "off-grid". */
  state: S;
  /** When it would arrive, or `null` if the rules refuse it. */
  time: number | null;
  /** "improved" replaces a later time in the queue. "left-out" is a legal move that a mistake drops. */
  outcome: "queued" | "improved" | "visited" | "already-queued" | "off-grid" | "wall" | "wrong-element" | "left-out";
}

export interface Step<S = State> {
  taken: Reached<S>;
  /** In the order tried. Empty when the state taken ends the search. */
  neighbours: Neighbour<S>[];
}

export interface Solution<S = State> {
  /** This run's result, or -1. It is the answer only if the algorithm is always shortest. */
  time: number;
  /** How many states were taken from the queue. */
  visited: number;
  /** The start, then the state after each move and each switch. Empty for -1. */
  route: S[];
}

/** A `Solution` whose route takes 6 bytes for each state. */
export interface CompactSolution extends Omit<Solution, "route"> {
  /**
   * Three arrays of one length, with state `i` at index `i` of each. Rows and columns count from 1.
   * In water and fire, layer 0 is water and 1 is fire.
   */
  route: { rows: Uint16Array; columns: Uint16Array; layers: Uint16Array };
}

export interface Search<S = State> {
  /** Takes one state from the queue. `null` when the search was over already. */
  step(): Step<S> | null;
  /** Whether the target has been taken or the queue is empty. */
  readonly done: boolean;
  /** This run's result, -1 included, or `null` until it is done. */
  readonly time: number | null;
  /** The states in the queue, next first. */
  frontier(): Reached<S>[];
  /** The states taken so far, in that order. */
  visited(): Reached<S>[];
  /** The route to the state taken last. Once done, the route to the target, if there is one. */
  route(): S[];
  /** Releases its memory now, without waiting for the garbage collector. Any later call but `free` throws. */
  free(): void;
}

export interface Maze<S = State> {
  readonly rows: number;
  readonly columns: number;
  /** What was repaired or skipped in the text, in English. */
  readonly notes: readonly string[];
  /** The judge's number, or -1 if there is no route. Much faster than `solve`, since it keeps no route. */
  answer(): number;
  /** Runs an algorithm, "dijkstra" by default, to its end. */
  solve(algorithm?: Algorithm): Solution<S>;
  /** The same, for routes of millions of states: `solve` makes an object of each, which can take gigabytes. */
  solveCompact(algorithm?: Algorithm): CompactSolution;
  /** Starts a search that goes one state at a time. */
  search(algorithm?: Algorithm): Search<S>;
  /** The judge's text. */
  toString(): string;
  /** Releases its memory now, without waiting for the garbage collector. Any later call but `free` throws. */
  free(): void;
}

/** One maze of a puzzle, with its parameters. */
export interface Case extends Maze<Position> {
  readonly parameters: Readonly<Record<string, number>>;
  /** The lines that the judge wants for this case. */
  output(): string;
  /** What a layer means, in English, such as "keys a, c". `null` if there is no such layer. */
  layerName(layer: number): string | null;
}

/** A problem of the family: its rules, and its judge's input and output. */
export interface Puzzle {
  /** As `--puzzle` takes it, or "own" for one that was read from a file. */
  readonly id: string;
  /** In English. */
  readonly name: string;
  /** The id of its kind, such as "keys". One that was read from a file has none. */
  readonly kind: string | null;
  /** Its algorithms, then its mistakes. Its cases throw for any other. */
  readonly algorithms: typeof algorithms;
  /**
   * Reads the judge's input. There is one case, or more if the judge has several.
   * @throws {ParseError}
   */
  parse(text: string): Case[];
  /**
   * The judge's whole output for a whole input.
   * @throws {ParseError}
   */
  output(text: string): string;
}

/** Every built-in puzzle, the default first. */
export const puzzles: readonly Puzzle[];

/**
 * The built-in puzzle with this id.
 * @throws {RangeError}
 */
export function puzzle(id: string): Puzzle;

/**
 * Reads a puzzle file.
 * @throws {ParseError} With the code "bad-puzzle", and the line.
 */
export function readPuzzle(toml: string): Puzzle;

/**
 * Reads a water-and-fire maze: the judge's text, or most things that people paste in its place.
 * @throws {ParseError}
 */
export function parse(text: string): Maze;

export class ParseError extends Error {
  private constructor();
  /** Names the cause, and stays the same from release to release. */
  readonly code: string;
  /** From 1, or `null` if the cause has no one place. */
  readonly line: number | null;
  readonly column: number | null;
}

/** Five algorithms, then the mistakes of water and fire. A puzzle has its whole list. */
export const algorithms: readonly { id: Algorithm; shortest: boolean; mistake: boolean }[];
