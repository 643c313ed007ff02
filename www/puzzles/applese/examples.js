// The mazes of the examples and the lessons. Their sentences are in the translations.

export const EXAMPLES = {
  sample: `5 5
.w@..
.S#..
~w#..
.w..~
@w.~T`,
  rooms: `11 11
...#..~~..@
.S.#..~~...
......~~.#.
~~##.####w#
~~.#...#.w.
.@.w.@.#...
...#...w.#.
#w###~##.#.
.ww.#~~#ww#
.ww..~.#...
..@.#..w..T`,
  backtrack: `5 9
###...w..
@.#.#.w..
#...S.w.T
###.#.w..
###...w..`,
  shortcut: `7 9
S.@.ww..T
.#..ww.#.
.#######.
.~~~#....
.~~~#.##.
......#..
####.....`,
  relay: `7 11
S.w.@~..w.@
..w..~..w..
..w..~..w..
..w..~.@w..
..w..~..w~~
..w..~..w..
@.w..~..w.T`,
  locked: `7 9
S..~~..#.
.#.~~.@#.
.#...#.w.
.ww#.#.w~
...#.###~
.#.w.~~#.
.#.ww~.#T`,
};

/** Too large to store, so they are generated. */
export const SHOWPIECES = /** @type {const} */ ({
  islands: { style: "caves", rows: 30, columns: 30, density: 50, seed: 6, solvable: true },
  crossing: { style: "bands", rows: 100, columns: 100, density: 50, seed: 3, solvable: true },
});

/**
 * @type {{
 *   name: "wave" | "twice" | "breaks" | "fixes" | "astar",
 *   maze: string,
 *   question: { step: number, search?: number, earliest?: boolean },
 *   view: Partial<import("../../pkg/applese_maze.js").Settings>,
 * }[]}
 */
export const LESSONS = [
  {
    name: "wave",
    question: { step: 6 },
    maze: "7 7\n.......\n..#....\n..#.#..\n.S#.#..\n....#.T\n....#..\n.......",
    view: { mode: "watch", algorithm: "bfs", merged: false },
  },
  {
    name: "twice",
    question: { step: 20 },
    maze: EXAMPLES.backtrack,
    view: { mode: "watch", algorithm: "bfs", merged: false },
  },
  {
    name: "breaks",
    question: { step: 4, earliest: true },
    maze: "3 4\n@w.T\n.~@w\nS..@",
    view: { mode: "watch", algorithm: "fifo", merged: false },
  },
  {
    name: "fixes",
    question: { step: 4 },
    maze: "3 4\n@w.T\n.~@w\nS..@",
    view: { mode: "compare", algorithm: "dijkstra", rival: "bfs", merged: false },
  },
  {
    name: "astar",
    question: { step: 3, search: 1 },
    maze: "9 9\n@........\n.........\n.........\n.....#...\n...S.#..T\n.....w...\n.....#...\n.........\n.........",
    view: { mode: "compare", algorithm: "dijkstra", rival: "astar", merged: true },
  },
];
