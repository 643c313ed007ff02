import { boj, leetcode, noi } from "./judges.js";

/** @import { Lesson } from "../writing.js" */

const SHORTCUT = `
  S##....
  .##.##.
  .##.##.
  .....#G`;
const TRAP = `
  S#....#.
  .#.##.#.
  ...##.#G`;

/** @type {Omit<Lesson, "maze">} */
const state = {
  name: "state",
  view: { mode: "watch", algorithm: "bfs", merged: false },
  question: { step: 0, cell: [3, 5] },
  title: { en: "A cell, and the breaks left", zh: "格子，加上还能破几堵墙" },
  text: {
    en: "Two walkers on one cell differ if only one of them may still break a wall. So a state is a cell and the breaks left, and each count is a layer. Press Play: a step into a wall leads to the next layer, and no step leads back.",
    zh: "同一个格子上的两个人，一个还能破墙，一个不能，往后能走的路就不一样。所以状态是格子加上剩余的破墙次数，每种次数是一层。点“播放”：走进墙里就到了下一层，再也回不来。",
  },
  asks: { en: "Which wall does the best route break?", zh: "最短路线破的是哪一堵墙？" },
  hint: {
    en: "One break gets you through a wall only where it is one cell thick.",
    zh: "只破一次，就只能穿过一格厚的墙。",
  },
  reason: {
    en: "It saves 6 steps. The search finds it by trying every wall at once.",
    zh: "这样能少走 6 步。搜索同时尝试了每一堵墙，所以能找到它。",
  },
};

/** @type {Omit<Lesson, "maze">} */
const flat = {
  name: "flat",
  view: { mode: "watch", algorithm: "flat-visited", merged: false },
  question: { step: 0, cell: [0, 1] },
  title: { en: "One mark for a cell is too few", zh: "每格一个标记不够用" },
  text: {
    en: "Suppose that visited is kept per cell. Those who take a shortcut mark the cells first, whoever goes round is turned away, and the program prints -1. Use “Where it goes wrong” to see that step.",
    zh: "假如只按格子判重：抄近路的抢先标记了格子，绕路的被拒之门外，程序输出 -1。点“跳到出错的那一步”看看。",
  },
  asks: {
    en: "The wave that gets farthest has nothing left to spend. Where did it spend it?",
    zh: "走得最远的那股波纹已经用掉了唯一的机会。它是在哪一格用掉的？",
  },
  hint: { en: "It takes the quickest way along the top row.", zh: "它沿着第一行走最快的路。" },
  reason: { en: "That saved 4 steps, but left no way to the goal.", zh: "这样省了 4 步，却再也到不了终点。" },
};

/** @type {Omit<Lesson, "maze">} */
const later = {
  name: "later",
  view: { mode: "watch", algorithm: "bfs", merged: false },
  question: { step: 11 },
  title: { en: "Later, but better off", zh: "来得晚，却更有用" },
  text: {
    en: "Breaking the first wall gets you to the middle sooner, but leaves nothing for the last wall. The walker who goes round comes later to the same cells, and only that one can finish. So visited needs a third index: seen[row][col][left].",
    zh: "破掉第一道墙能更早到达中间，可到了最后一道墙就没办法了。绕路的人较晚才走到同样的格子，却只有他能到终点。因此判重数组需要第三维：seen[行][列][剩余次数]。",
  },
  asks: { en: "Which state is taken next? Mind its layer.", zh: "下一个取出的是哪个状态？注意它在哪一层。" },
  hint: {
    en: "A cell that is visited in one layer is still new in the other.",
    zh: "在一层访问过的格子，在另一层还是新的。",
  },
  reason: {
    en: "The shortcut was here first, but this walker has spent nothing.",
    zh: "抄近路的先到过这里，但这一次什么都还没用掉。",
  },
};

/** @type {Record<string, Lesson[]>} */
export const LESSONS = {
  "boj-2206": [
    { ...state, maze: boj(SHORTCUT) },
    { ...flat, maze: boj(TRAP) },
    { ...later, maze: boj(TRAP) },
  ],
  "lc-1293": [
    { ...state, maze: leetcode(SHORTCUT) },
    { ...flat, maze: leetcode(TRAP) },
    { ...later, maze: leetcode(TRAP) },
  ],
  "noi-6044": [
    {
      ...state,
      maze: noi(SHORTCUT),
      title: { en: "A cell, and the chakra left", zh: "格子，加上剩余的查克拉" },
      text: {
        en: "Standing on a cell with chakra is not the same as standing there without. So a state is a cell and the chakra left, and each amount is a layer. Press Play: a step onto an enemy leads to the next layer, and no step leads back.",
        zh: "同样站在一个格子上，有没有查克拉，往后能走的路就不一样。所以状态是格子加上剩余的查克拉，每种数量是一层。点“播放”：打败一个敌人就到了下一层，再也回不来。",
      },
      asks: { en: "Which enemy does the best route fight?", zh: "最短路线打的是哪个敌人？" },
      hint: {
        en: "One chakra is of no use where enemies stand two deep.",
        zh: "敌人站成两排的地方，一个查克拉不够用。",
      },
      reason: {
        en: "It saves 6 steps. The search finds it by trying every enemy at once.",
        zh: "这样能少走 6 步。搜索同时尝试了每个敌人，所以能找到它。",
      },
    },
    { ...flat, maze: noi(TRAP) },
    {
      ...later,
      maze: noi(TRAP),
      text: {
        en: "Fighting at once gets Naruto to the middle sooner, but leaves no chakra for the last line of enemies. Going round, he comes later to the same cells, and only then can he finish. So visited needs a third index: seen[row][col][left].",
        zh: "一上来就开打能更早到达中间，可到了最后一排敌人就没有查克拉了。绕路虽然较晚才走到同样的格子，却只有这样才能追上佐助。因此判重数组需要第三维：seen[行][列][剩余查克拉]。",
      },
    },
  ],
};
