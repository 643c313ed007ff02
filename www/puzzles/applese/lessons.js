import { headed, rowsOf } from "../writing.js";

/** @type {Record<string, import("../writing.js").Lesson[]>} */
export const LESSONS = {
  applese: [
    {
      name: "wave",
      maze: headed(
        rowsOf(`
      .......
      ..#....
      ..#.#..
      .S#.#..
      ....#.T
      ....#..
      .......`),
      ),
      view: { mode: "watch", algorithm: "bfs", merged: false },
      question: { step: 6 },
      title: { en: "A plain wave", zh: "一圈圈扩散" },
      text: {
        en: "Press Play. The queue hands out every cell at time 1, then every cell at time 2, and so on, so T is first taken at its least time. With no item here, Applese stays water and the fire layer stays empty.",
        zh: "点“播放”。队列先给出所有时刻 1 的格子，再给出所有时刻 2 的格子，依此类推，所以第一次取出终点时用时一定最短。这里没有道具，Applese 始终是水，火那一层是空的。",
      },
      asks: { en: "Which state is taken next?", zh: "下一个取出的是哪个状态？" },
      hint: {
        en: "A plain queue hands out its oldest state: the leftmost in the strip.",
        zh: "普通队列先取出最早入队的状态，也就是队列最左边那个。",
      },
      reason: {
        en: "It had waited longest, so no state has an earlier time.",
        zh: "它等得最久，所以没有时刻比它更早的状态。",
      },
    },
    {
      name: "twice",
      maze: headed(
        rowsOf(`
      ###...w..
      @.#.#.w..
      #...S.w.T
      ###.#.w..
      ###...w..`),
      ),
      view: { mode: "watch", algorithm: "bfs", merged: false },
      question: { step: 20 },
      title: { en: "Why a cell is visited twice", zh: "为什么一格要访问两次" },
      text: {
        en: "The item is behind S, so the route goes there as water and comes back over the same cells as fire. What matters is where you are and what you are. That is why visited needs a third index: seen[row][col][element].",
        zh: "道具在起点身后，所以要先以水属性过去，再以火属性沿原路返回。状态不只是“在哪儿”，还有“是什么属性”。因此判重数组需要第三维：seen[行][列][属性]。",
      },
      asks: {
        en: "Which state is taken next? Mind its element.",
        zh: "下一个取出的是哪个状态？注意它的属性。",
      },
      hint: {
        en: "A cell that water has visited is still new to fire.",
        zh: "水访问过的格子，对火来说还是新的。",
      },
      reason: {
        en: "Water was here before, but as fire it is a new state.",
        zh: "水来过这一格，但换成火就是一个新状态。",
      },
    },
    {
      name: "breaks",
      maze: headed(
        rowsOf(`
      @w.T
      .~@w
      S..@`),
      ),
      view: { mode: "watch", algorithm: "fifo", merged: false },
      question: { step: 4, earliest: true },
      title: { en: "Why +2 breaks a plain queue", zh: "为什么 +2 会让普通队列出错" },
      text: {
        en: "Many solutions enter an item and switch in one move that costs 2. Step forward and read the queue: a later time now gets ahead of an earlier one. Use “Where it goes wrong” to see the damage.",
        zh: "很多题解把“走进道具并切换”合成代价为 2 的一步。单步前进并留意队列：时间大的状态排到了时间小的前面。点“跳到出错的那一步”看看后果。",
      },
      asks: {
        en: "Which state should be taken next, to keep to the order of time?",
        zh: "要按时间顺序，下一个本该取出哪个状态？",
      },
      hint: {
        en: "Look for the least time in the queue, wherever it stands.",
        zh: "找队列里时刻最小的，不管它排在哪儿。",
      },
      reason: {
        en: "The plain queue took a later time first. That is its bug.",
        zh: "普通队列却先取出了时刻更晚的状态，错就错在这里。",
      },
    },
    {
      name: "fixes",
      maze: headed(
        rowsOf(`
      @w.T
      .~@w
      S..@`),
      ),
      view: { mode: "compare", algorithm: "dijkstra", rival: "bfs", merged: false },
      question: { step: 4 },
      title: { en: "Two ways to fix it", zh: "两种改法" },
      text: {
        en: "Keep the +2 move and use a priority queue, which always hands out the least time. Or keep the plain queue and make the switch a move of its own, so that every move costs 1. Both give the right answer.",
        zh: "一是保留 +2，改用优先队列，每次取出时间最小的状态。二是保留普通队列，把切换单独算作一步，让每步代价都是 1。两种改法都能得到正确答案。",
      },
      asks: { en: "Which state does the priority queue take next?", zh: "优先队列下一个取出哪个状态？" },
      hint: {
        en: "The least time, and of equal times the one that was queued first.",
        zh: "时刻最小的；时刻相同时，先入队的先出。",
      },
      reason: { en: "The state that cost 2 has to wait its turn.", zh: "代价为 2 的那个状态得排到后面去。" },
    },
    {
      name: "astar",
      maze: headed(
        rowsOf(`
      @........
      .........
      .........
      .....#...
      ...S.#..T
      .....w...
      .....#...
      .........
      .........`),
      ),
      view: { mode: "compare", algorithm: "dijkstra", rival: "astar", merged: true },
      question: { step: 3, search: 1 },
      title: { en: "What A* saves", zh: "A* 省在哪里" },
      text: {
        en: "A* adds an estimate of the time still to go, so it leans towards T. The estimate is never too high, so the answer is the same. Press Play, and compare the states visited.",
        zh: "A* 在时间上再加一个“还要走多久”的估价，所以搜索会偏向终点。估价从不偏大，因此答案不变。点“播放”，比一比两边访问的状态数。",
      },
      asks: { en: "Which state does A* take next?", zh: "A* 下一个取出哪个状态？" },
      hint: {
        en: "In A*'s strip, the least sum of time and estimate comes first.",
        zh: "在 A* 的队列里，时刻与估价之和最小的排在最前。",
      },
      reason: {
        en: "No state in the queue has a smaller sum of time and estimate.",
        zh: "队列里没有哪个状态的时刻与估价之和比它更小。",
      },
    },
  ],
};
