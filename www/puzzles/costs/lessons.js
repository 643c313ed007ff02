import { boj, hdu } from "./judges.js";

/** @import { Lesson } from "../writing.js" */

const GUARDED = hdu("r.xxxxx.a #.#####.# #.......#");
const WINDING = boj("01000 01010 00010");

/** @type {Pick<Lesson, "name" | "view" | "title" | "asks" | "hint" | "reason">} */
const state = {
  name: "state",
  view: { mode: "watch", algorithm: "dijkstra" },
  title: { en: "The cost is not the steps", zh: "代价不等于步数" },
  asks: { en: "Which cell does the priority queue take next?", zh: "优先队列下一个取出哪个格子？" },
  hint: {
    en: "The one with the least cost, whenever it was queued.",
    zh: "代价最小的那个，不管它是何时入队的。",
  },
  reason: { en: "It was queued later than the other, but costs less.", zh: "它比另一个入队晚，但代价更小。" },
};

/** @type {Pick<Lesson, "name" | "view" | "title" | "asks" | "hint" | "reason">} */
const fifo = {
  name: "fifo",
  view: { mode: "watch", algorithm: "fifo" },
  title: { en: "Why a plain queue fails", zh: "为什么普通队列会出错" },
  asks: {
    en: "Which cell should be taken next, to keep to the order of cost?",
    zh: "要按代价从小到大，下一个本该取出哪个格子？",
  },
  hint: {
    en: "Look for the least cost in the queue, wherever it stands.",
    zh: "找队列里代价最小的，不管它排在哪儿。",
  },
  reason: {
    en: "The plain queue took a dearer one first. That is its bug.",
    zh: "普通队列却先取出了代价更大的，错就错在这里。",
  },
};

/** @type {Record<string, Lesson[]>} */
export const LESSONS = {
  "hdu-1242": [
    {
      ...state,
      maze: GUARDED,
      question: { step: 2 },
      text: {
        en: "A state is still just a cell: a best route never meets the same guard twice. But a step onto a guard takes 2, so the fewest steps may not be the least time. Press Play: a priority queue keeps to the order of time, and the way round wins.",
        zh: "状态仍然只是格子：最优路线不会两次遇到同一个守卫。但走到守卫那格要花 2，所以步数最少不一定用时最短。点“播放”：优先队列按时间顺序取出格子，绕路的胜出。",
      },
    },
    {
      ...fifo,
      maze: GUARDED,
      question: { step: 2, earliest: true },
      text: {
        en: "A plain queue keeps to the order of steps. The route through the guards has fewer, so it marks the cells first and prints 13, though the way round takes 12. Use “Where it goes wrong” to see the damage.",
        zh: "普通队列按步数的顺序取出格子。穿过守卫的路步数更少，于是抢先标记了格子，输出 13，而绕路只要 12。点“跳到出错的那一步”看看后果。",
      },
    },
    {
      name: "friends",
      maze: hdu("r.x.#...r .#..xa#.. ..#.#.... r........"),
      view: { mode: "watch", algorithm: "dijkstra" },
      question: { step: 0, cell: [0, 8] },
      title: { en: "Several starts, one search", zh: "多个起点，只搜一遍" },
      text: {
        en: "There may be many friends, though the sample has one. Put them all in the queue at time 0. Their waves share one visited table, so each cell goes to whoever is there first, and the search is no slower.",
        zh: "样例里只有一个朋友，实际上可以有很多个。把他们都在时刻 0 放进队列。各股波纹共用一个判重数组，每一格归最先到的人，搜索并不会变慢。",
      },
      asks: { en: "Which friend reaches Angel first?", zh: "哪个朋友最先到达天使身边？" },
      hint: {
        en: "Count 1 for a step, and 2 for a step onto a guard.",
        zh: "普通的一步算 1，走到守卫那格算 2。",
      },
      reason: { en: "That friend needs 4, with no guard in the way.", zh: "他一路没有守卫，只要 4。" },
    },
  ],
  "boj-1261": [
    {
      ...state,
      maze: WINDING,
      question: { step: 1 },
      text: {
        en: "A state is just a cell. The walls broken are what you minimise, so they are its cost and need no layers. An open cell costs 0 and a wall 1. Press Play: a priority queue takes the least cost first, and the long, free route wins.",
        zh: "状态就是格子。破墙数正是要最小化的量，所以它是代价，不需要分层。进空房间代价是 0，进墙是 1。点“播放”：优先队列先取出代价最小的，那条虽长却不用破墙的路胜出。",
      },
    },
    {
      ...fifo,
      maze: WINDING,
      question: { step: 1, earliest: true },
      text: {
        en: "A plain queue keeps to the order of steps. Routes through walls have fewer, so they mark the cells first, and the free route is turned away. Use “Where it goes wrong” to see the damage.",
        zh: "普通队列按步数的顺序取出格子。破墙的路步数更少，于是抢先标记了格子，不用破墙的路反而被拒绝。点“跳到出错的那一步”看看后果。",
      },
    },
    {
      name: "deque",
      maze: WINDING,
      view: { mode: "watch", algorithm: "deque" },
      question: { step: 2 },
      title: { en: "0-1 BFS, with a deque", zh: "双端队列 BFS" },
      text: {
        en: "With costs of only 0 and 1, no priority queue is needed. Put a free step at the front of a deque, and a step into a wall at its back. Step forward and read the strip: it holds at most two costs, the lesser first.",
        zh: "代价只有 0 和 1 时，用不着优先队列。不花代价的一步放到双端队列的队首，破墙的一步放到队尾。单步前进并留意队列：里面最多只有两种代价，小的总在前面。",
      },
      asks: { en: "Which cell does the deque take next?", zh: "双端队列下一个取出哪个格子？" },
      hint: { en: "A free step goes to the front.", zh: "不花代价的一步会放到队首。" },
      reason: {
        en: "It cost nothing, so it went ahead of both walls.",
        zh: "它不花代价，所以排到了两堵墙的前面。",
      },
    },
  ],
};
