import { boj, hdu, leetcode } from "./judges.js";

/** @import { Lesson } from "../writing.js" */

/**
 * @param {string} errand A maze whose key a lies behind the start.
 * @param {string} pair A maze with the keys a and b on either side of the start.
 * @returns {Lesson[]}
 */
const lessons = (errand, pair) => [
  {
    name: "state",
    maze: errand,
    view: { mode: "watch", algorithm: "bfs", merged: false },
    question: { step: 8 },
    title: { en: "A key opens a new layer", zh: "一把钥匙，新的一层" },
    text: {
      en: "Whether door A lets you in depends on what you carry. So a state is a cell and the keys held, and each set of keys is a layer. Press Play: when the wave reaches key a, a new wave starts there, and runs back over the same cells.",
      zh: "A 门让不让进，要看你手里有什么。所以状态是格子加上手里的钥匙，每种钥匙组合是一层。点“播放”：波纹碰到钥匙 a 时，新的波纹从那里出发，沿着走过的格子再走回来。",
    },
    asks: { en: "Which state is taken next?", zh: "下一个取出的是哪个状态？" },
    hint: {
      en: "The leftmost in the strip. It is in the layer with key a.",
      zh: "队列最左边那个，它在有钥匙 a 的那一层。",
    },
    reason: {
      en: "You were here before without the key. With it, this is a new state.",
      zh: "之前空着手来过这一格；拿着钥匙再来，就是一个新状态。",
    },
  },
  {
    name: "flat",
    maze: errand,
    view: { mode: "watch", algorithm: "flat-visited", merged: false },
    question: { step: 0, cell: [0, 0] },
    title: { en: "Why visited needs the keys", zh: "为什么判重要带上钥匙" },
    text: {
      en: "The same maze, with visited kept per cell. The search gets the key, but every cell on the way back is already marked, so it prints -1. Visited needs a third index: seen[row][col][keys].",
      zh: "还是这个迷宫，但只按格子判重。钥匙是拿到了，可回去的路上每一格都已标记，程序只好输出 -1。判重数组需要第三维：seen[行][列][钥匙]。",
    },
    asks: { en: "On which cell does this search get stuck?", zh: "这样搜索，最后会困在哪一格？" },
    hint: { en: "It is the only cell on which it ever holds a key.", zh: "它只在这一格上拿着过钥匙。" },
    reason: {
      en: "Both its neighbours were marked on the way there, with no key.",
      zh: "它的两个邻格在空手过来时都被标记了。",
    },
  },
  {
    name: "bits",
    maze: pair,
    view: { mode: "watch", algorithm: "bfs", merged: false },
    question: { step: 0, cell: [0, 2] },
    title: { en: "A set of keys is a number", zh: "钥匙的集合是一个数" },
    text: {
      en: "The order in which you found the keys doesn't matter, so give each a bit: a is 1, b is 2, and both are 3. Taking one is keys |= bit, and a door tests keys & bit. Press Play: a then b, and b then a, end up in the same layer.",
      zh: "先拿哪把钥匙无关紧要，所以给每把钥匙一个二进制位：a 是 1，b 是 2，都有就是 3。拿钥匙是 keys |= bit，开门时检查 keys & bit。点“播放”：先 a 后 b 和先 b 后 a，最后进的是同一层。",
    },
    asks: {
      en: "Two waves hold both a and b. On which cell do they meet?",
      zh: "同时拿着 a 和 b 的波纹有两股，它们在哪一格相遇？",
    },
    hint: {
      en: "One starts on each key, both at time 6.",
      zh: "两股波纹都在时刻 6 出发，各从一把钥匙开始。",
    },
    reason: {
      en: "It is one state for both, so it is queued only once.",
      zh: "对两股波纹来说这是同一个状态，所以只入队一次。",
    },
  },
];

const ERRAND = `
  a..#...
  .#.#.#.
  ..0A..1`;
const PAIR = `
  a.0.b##
  ##.####
  ##.AB.1`;

/** @type {Record<string, Lesson[]>} */
export const LESSONS = {
  "boj-1194": lessons(boj(ERRAND), boj(PAIR)),
  "hdu-1429": lessons(hdu(ERRAND, 20), hdu(PAIR, 20)),
  // The last key takes the exit's place, and every key has a door.
  "lc-864": lessons(leetcode("a..#..B .#.#.#. ..0A..b"), leetcode("a.0.b#C ##.#### ##.AB.c")),
};
