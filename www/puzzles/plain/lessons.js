import { boj, cses, leetcode } from "./judges.js";

/** @import { Lesson } from "../writing.js" */

/**
 * @param {(picture: string) => string} write
 * @returns {Lesson[]}
 */
const shared = (write) => [
  {
    name: "wave",
    maze: write(`
      S.....
      ..##..
      ...#..
      .#.#..
      .#....
      ...#.G`),
    view: { mode: "watch", algorithm: "bfs" },
    question: { step: 4 },
    title: { en: "A state is a cell", zh: "状态就是格子" },
    text: {
      en: "Where you can go next depends only on where you are, so a state is just a cell and seen[row][col] is enough. Press Play: the queue hands out every cell 1 step away, then every cell 2 steps away, and so on.",
      zh: "接下来能去哪儿，只取决于现在在哪儿，所以状态就是格子，判重用 seen[行][列] 就够了。点“播放”：队列先给出所有 1 步可到的格子，再给出所有 2 步可到的，依此类推。",
    },
    asks: { en: "Which cell is taken next?", zh: "下一个取出的是哪个格子？" },
    hint: {
      en: "A plain queue hands out its oldest state: the leftmost in the strip.",
      zh: "普通队列先取出最早入队的状态，也就是队列最左边那个。",
    },
    reason: {
      en: "It had waited longest, so nothing in the queue is nearer the start.",
      zh: "它等得最久，所以队列里没有比它离起点更近的格子。",
    },
  },
  {
    name: "stack",
    maze: write(`
      S......
      .#####.
      .#...#.
      .#.#.#.
      .#.#.#.
      .#.#.#.
      ...#..G`),
    view: { mode: "compare", algorithm: "bfs", rival: "dfs" },
    question: { step: 3, search: 1 },
    title: { en: "Why a queue, and not a stack", zh: "为什么用队列而不用栈" },
    text: {
      en: "A stack hands out its newest state, so depth-first search follows one corridor to its end. It finds a route, but here the longer one. Press Play, and compare the results.",
      zh: "栈先取出最后放入的状态，所以深度优先搜索会一条道走到黑。它能找到路，但在这里找到的是较长的那条。点“播放”，比一比两边的结果。",
    },
    asks: { en: "Which cell does the stack take next?", zh: "栈下一个取出哪个格子？" },
    hint: { en: "The one that it was given last.", zh: "最后放进去的那个。" },
    reason: {
      en: "The cell right of the start is nearer, but lies at the bottom of the stack.",
      zh: "起点右边那格更近，却一直被压在栈底。",
    },
  },
];

/** @type {Record<string, Lesson[]>} */
export const LESSONS = {
  "boj-2178": [
    ...shared(boj),
    {
      name: "cells",
      maze: boj("S.### #..## ##..G"),
      view: { mode: "watch", algorithm: "bfs" },
      question: { step: 0, cell: [1, 2] },
      title: { en: "Cells, not steps", zh: "数格子，不是数步数" },
      text: {
        en: "This judge counts the cells on the route, with the first and the last. Here 6 steps pass through 7 cells. Start the count at 1, or add 1 at the end, but not both.",
        zh: "这道题数的是路线经过的格子，起点和终点都算。这里走 6 步，经过 7 个格子。可以从 1 开始数，也可以最后加 1，但别两样都做。",
      },
      asks: {
        en: "If the goal were there, on which cell would the answer be 4?",
        zh: "把终点放在哪一格，答案会是 4？",
      },
      hint: { en: "The start itself is cell 1.", zh: "起点自己就是第 1 格。" },
      reason: { en: "It is 3 steps away, and so the fourth cell.", zh: "它离起点 3 步，所以是第 4 格。" },
    },
  ],
  "cses-1193": [
    ...shared(cses),
    {
      name: "parents",
      maze: cses("...#... .S.#.G. ...#... ......."),
      view: { mode: "watch", algorithm: "bfs", arrows: true },
      question: { step: 21, cell: [1, 4] },
      title: { en: "Printing the route", zh: "输出路线" },
      text: {
        en: "The route is no part of the state: copying it into the queue would be far too slow. Each cell only remembers the move that first reached it. Press Play, follow the arrows back from B to A, and reverse the letters.",
        zh: "路线不属于状态：把整条路线抄进队列会慢得多。每个格子只需记住自己最初是从哪个方向走来的。点“播放”，从 B 顺着箭头退回 A，再把字母倒过来。",
      },
      asks: { en: "Reading back from B, which cell comes first?", zh: "从 B 往回退，第一步退到哪一格？" },
      hint: { en: "B's arrow points to the cell that queued it.", zh: "B 的箭头指向让它入队的那一格。" },
      reason: {
        en: "B was reached from its left, so the route ends in R.",
        zh: "B 是从左边走来的，所以路线的最后一个字母是 R。",
      },
    },
  ],
  "lc-1091": [
    ...shared(leetcode),
    {
      name: "diagonals",
      maze: leetcode("S..#. ..#.. ##... ..... ....G"),
      view: { mode: "watch", algorithm: "bfs" },
      question: { step: 4, cell: [2, 2] },
      title: { en: "Eight neighbours", zh: "八个邻格" },
      text: {
        en: "The state and the queue are the same; only the list of moves is longer. A diagonal step looks only at the cell that it lands on, so it slips between two walls. The answer counts cells: 4 steps make 5.",
        zh: "状态和队列都不变，只是能走的方向多了。斜着走只看落脚的那一格，所以能从两堵墙之间穿过去。答案数的是格子：走 4 步，答案是 5。",
      },
      asks: {
        en: "On which cell does the best route come out beyond the walls?",
        zh: "最短路线穿过这排墙以后，落在哪一格？",
      },
      hint: { en: "It heads straight for the goal.", zh: "它笔直地朝终点走。" },
      reason: {
        en: "With four neighbours, there would be no route at all.",
        zh: "如果只能走四个方向，这里根本无路可走。",
      },
    },
  ],
};
