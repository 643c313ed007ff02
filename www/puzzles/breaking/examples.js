import { boj, leetcode, noi } from "./judges.js";

const LADDER = `
  S......
  ######.
  .......
  .######
  .......
  ######.
  .......
  .######
  ......G`;
const SAVING = `
  S.#...#.#..
  .##.#.#.#..
  ....#...#.G`;
const THICK = `
  S...##...
  ....##...
  ...###...
  ...##....
  ...##...G`;
const CITY = `
  S..#.....#.....
  .#.#.###.#.###.
  .#...#...#...#.
  .#####.#####.#.
  .....#.....#.#.
  ####.#####.#.#.
  .....#.....#.#.
  .#####.#####.#.
  .#.....#.....#.
  .#.#####.#####.
  ...#.....#....G`;

const ladder = {
  name: "ladder",
  title: { en: "What a larger k buys", zh: "k 越大，路越短" },
  note: {
    en: "With k = 1 the route takes 26 steps. Set k to 2 and it takes 14; a third changes nothing.",
    zh: "k = 1 时要走 26 步。把 k 改成 2，只要 14 步；再加到 3 就没有用了。",
  },
};

/** @type {Record<string, import("../writing.js").Example[]>} */
export const EXAMPLES = {
  "boj-2206": [
    {
      name: "city",
      maze: boj(CITY),
      title: { en: "One wall of many", zh: "这么多墙，破哪一堵？" },
      note: {
        en: "Every wall that the first wave touches starts a wave in the second layer, so one search tries them all.",
        zh: "第一层的波纹每碰到一堵墙，第二层就泛起新的波纹，所以搜一遍就试遍了所有的墙。",
      },
    },
    {
      name: "saving",
      maze: boj(SAVING),
      title: { en: "Save it for the end", zh: "留到最后再用" },
      note: {
        en: "The early shortcuts are traps: the last wall has no gap, and needs the one break.",
        zh: "前面的近路都是陷阱：最后一道墙没有缺口，唯一的机会得留给它。",
      },
    },
    {
      name: "thick",
      maze: boj(THICK),
      title: { en: "Too thick", zh: "墙太厚" },
      note: {
        en: "You can get into this wall, but not out on its far side. The answer is -1.",
        zh: "这道墙进得去，却穿不过。答案是 -1。",
      },
    },
    {
      name: "single",
      maze: boj("S"),
      title: { en: "One cell", zh: "只有一格" },
      note: {
        en: "The start is the goal, so the answer is 1. A program that tests for the goal only when queueing prints -1.",
        zh: "起点就是终点，答案是 1。只在入队时判断终点的程序会输出 -1。",
      },
    },
  ],
  "lc-1293": [
    {
      name: "city",
      maze: leetcode(CITY, 2),
      title: { en: "Two walls of many", zh: "这么多墙，破哪两堵？" },
      note: {
        en: "Every wall that a wave touches starts a wave in the next layer, so one search tries every pair.",
        zh: "波纹每碰到一堵墙，下一层就泛起新的波纹，所以搜一遍就试遍了所有组合。",
      },
    },
    { ...ladder, maze: leetcode(LADDER) },
    {
      name: "saving",
      maze: leetcode(SAVING),
      title: { en: "Save it for the end", zh: "留到最后再用" },
      note: {
        en: "The early shortcuts are traps: the last wall has no gap, and needs the one break.",
        zh: "前面的近路都是陷阱：最后一道墙没有缺口，唯一的机会得留给它。",
      },
    },
    {
      name: "plenty",
      maze: leetcode("S##### ###### ###### #####G", 7),
      title: { en: "Straight through", zh: "一路破过去" },
      note: {
        en: "A direct route has rows + columns − 3 cells between its ends, here 7. No maze needs a larger k than that.",
        zh: "不绕路的话，起点和终点之间有“行数 + 列数 − 3”个格子，这里是 7。k 再大也用不上。",
      },
    },
  ],
  "noi-6044": [
    {
      name: "city",
      maze: noi(CITY, 2),
      title: { en: "Two enemies of many", zh: "这么多敌人，打哪两个？" },
      note: {
        en: "Every enemy that a wave touches starts a wave in the next layer, so one search tries every pair.",
        zh: "波纹每碰到一个敌人，下一层就泛起新的波纹，所以搜一遍就试遍了所有组合。",
      },
    },
    { ...ladder, maze: noi(LADDER) },
    {
      name: "surrounded",
      maze: noi(
        `
        .#####.....
        .#...#..###
        .#.S.#..#G#
        .#...#..###
        .#####.....`,
        2,
      ),
      title: { en: "Both surrounded", zh: "两人都被包围" },
      note: {
        en: "One chakra gets Naruto out, and one gets him in to Sasuke. Set k to 1 and the answer is -1.",
        zh: "鸣人突围要一个查克拉，冲到佐助身边又要一个。把 k 改成 1，答案就是 -1。",
      },
    },
    {
      name: "spent",
      maze: noi("S.#...#.... .##.#.#.#.. ....#...#.G", 0),
      title: { en: "No chakra", zh: "没有查克拉" },
      note: {
        en: "With k = 0, enemies are walls and there is one layer: a plain maze.",
        zh: "k = 0 时，敌人就是墙，只有一层：这就是普通迷宫。",
      },
    },
  ],
};
