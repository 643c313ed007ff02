import { rowsOf } from "../writing.js";

const maze = (/** @type {string} */ picture) => rowsOf(picture).join("\n");

/** @type {Record<string, import("../writing.js").Example[]>} */
export const EXAMPLES = {
  "aoc-2024-16": [
    {
      name: "streets",
      maze: maze(`
        #######################
        #.....#.#.......#....E#
        #.###.#.#.#####.#.#.###
        #.....#.....#.....#...#
        #.#.###.#########.#.#.#
        #.....#.....#.......#.#
        #.###.#.###.#.###.###.#
        #.......#.....#.#.....#
        #.###########.#.#.#.###
        #...#.........#...#...#
        #.#.###.###.#.#####.#.#
        #.#...#.#...#.#...#...#
        #.#.#.#.###.#.#.###.#.#
        #...#.......#...#.....#
        ###.###.###.#####.#.#.#
        #S..................#.#
        #######################`),
      title: { en: "Straight lines first", zh: "先走直线" },
      note: {
        en: "The search takes all that needs no turn, then all that needs one, and so on. The thousands of the answer count its turns.",
        zh: "搜索先走完不用转弯的地方，再走只转一次的，依此类推。答案里有几个一千，就转了几次。",
      },
    },
    {
      name: "hall",
      maze: maze("######### #......E# #.......# #.......# #S......# #########"),
      title: { en: "An empty hall", zh: "空荡荡的大厅" },
      note: {
        en: "Many routes take 9 steps, but only one of them turns just once: you start facing right.",
        zh: "9 步的路线有很多条，但只转一次的只有一条：因为一开始面朝右。",
      },
    },
    {
      name: "behind",
      maze: maze("####### #E...S# #######"),
      title: { en: "About turn", zh: "向后转" },
      note: {
        en: "The goal is right behind you. Turning round is two quarter turns, so 4 steps cost 2004.",
        zh: "终点就在身后。掉头要转两次 90 度，所以 4 步的代价是 2004。",
      },
    },
  ],
};
