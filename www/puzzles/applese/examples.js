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

/**
 * @type {{
 *   name: "wave" | "twice" | "breaks" | "fixes" | "astar",
 *   maze: string,
 *   view: Partial<import("../../pkg/applese_maze.js").Settings>,
 * }[]}
 */
export const LESSONS = [
  {
    name: "wave",
    maze: "7 7\n.......\n..#....\n..#.#..\n.S#.#..\n....#.T\n....#..\n.......",
    view: { mode: "watch", algorithm: "bfs", merged: false },
  },
  { name: "twice", maze: EXAMPLES.backtrack, view: { mode: "watch", algorithm: "bfs", merged: false } },
  {
    name: "breaks",
    maze: "3 4\n@w.T\n.~@w\nS..@",
    view: { mode: "watch", algorithm: "fifo", merged: false },
  },
  {
    name: "fixes",
    maze: "3 4\n@w.T\n.~@w\nS..@",
    view: { mode: "compare", algorithm: "dijkstra", rival: "bfs", merged: false },
  },
  {
    name: "astar",
    maze: "9 9\n@........\n.........\n.........\n.....#...\n...S.#..T\n.....w...\n.....#...\n.........\n.........",
    view: { mode: "compare", algorithm: "dijkstra", rival: "astar", merged: true },
  },
];
