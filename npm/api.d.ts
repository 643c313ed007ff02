/** Always shortest: dijkstra, bfs, astar. Not always: greedy, dfs. The rest are mistakes. */
export type Algorithm =
  | "dijkstra"
  | "bfs"
  | "astar"
  | "greedy"
  | "dfs"
  | "fifo"
  | "flat-visited"
  | "forced-switch"
  | "free-switch"
  | "water-target"
  | "closed-start"
  | "swapped-terrain"
  | "swapped-size";

/** A cell and an element. Rows and columns count from 1. */
export interface State {
  row: number;
  column: number;
  element: "water" | "fire";
}

/** A state with the time at which the search reached it. */
export interface Reached {
  state: State;
  time: number;
}

/** A move that a step considered. */
export interface Neighbour {
  /** `null` for a switch on the spot. */
  direction: "up" | "right" | "down" | "left" | null;
  /** Where it leads: just outside the maze for "off-grid". */
  state: State;
  /** When it would arrive, or `null` if the rules refuse it. */
  time: number | null;
  /** "improved" replaces a later time in the queue. "left-out" is a legal move that a mistake drops. */
  outcome: "queued" | "improved" | "visited" | "already-queued" | "off-grid" | "wall" | "wrong-element" | "left-out";
}

export interface Step {
  taken: Reached;
  /** In the order tried. Empty when the state taken ends the search. */
  neighbours: Neighbour[];
}

export interface Solution {
  /** This run's result, or -1. It is the answer only if the algorithm is always shortest. */
  time: number;
  /** How many states were taken from the queue. */
  visited: number;
  /** The start, then the state after each move and each switch. Empty for -1. */
  route: State[];
}

export interface Search {
  /** Takes one state from the queue. `null` when the search was over already. */
  step(): Step | null;
  /** Whether the target has been taken or the queue is empty. */
  readonly done: boolean;
  /** This run's result, -1 included, or `null` until it is done. */
  readonly time: number | null;
  /** The states in the queue, next first. */
  frontier(): Reached[];
  /** The states taken so far, in that order. */
  visited(): Reached[];
  /** The route to the state taken last. Once done, the route to the target, if there is one. */
  route(): State[];
  /** Releases its memory now, without waiting for the garbage collector. Any later call but `free` throws. */
  free(): void;
}

export interface Maze {
  readonly rows: number;
  readonly columns: number;
  /** What was repaired or skipped in the text, in English. */
  readonly notes: readonly string[];
  /** The least time, or -1. Much faster than `solve`, since it keeps no route. */
  answer(): number;
  /** Runs an algorithm, "dijkstra" by default, to its end. */
  solve(algorithm?: Algorithm): Solution;
  /** Starts a search that goes one state at a time. */
  search(algorithm?: Algorithm): Search;
  /** The judge's text. */
  toString(): string;
  /** Releases its memory now, without waiting for the garbage collector. Any later call but `free` throws. */
  free(): void;
}

/**
 * Reads the judge's text, or most things that people paste in its place.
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

/** Every algorithm, then every mistake. */
export const algorithms: readonly { id: Algorithm; shortest: boolean; mistake: boolean }[];
