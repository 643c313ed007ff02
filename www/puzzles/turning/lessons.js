import { rowsOf } from "../writing.js";

const JUNCTION = rowsOf(`
  ########
  ####E###
  ####...#
  ####.#.#
  ##...#.#
  ##.###.#
  #S.....#
  ########`).join("\n");

/** @type {Record<string, import("../writing.js").Lesson[]>} */
export const LESSONS = {
  "aoc-2024-16": [
    {
      name: "state",
      maze: rowsOf(`
        #########
        #.......#
        #.#####.#
        #.###..E#
        #.##..###
        #S...####
        #########`).join("\n"),
      view: { mode: "watch", algorithm: "dijkstra", merged: false },
      question: { step: 2 },
      title: { en: "A cell, and the way you face", zh: "格子，加上朝向" },
      text: {
        en: "What the next step costs depends on the way you face. So a state is a cell and a direction, in four layers. A step stays in its layer and costs 1; a turn changes layer and costs 1000. Press Play: the longer route wins, with one turn fewer.",
        zh: "下一步要花多少，取决于你面朝哪边。所以状态是格子加上朝向，共四层。前进不换层，代价是 1；转弯换一层，代价是 1000。点“播放”：较长的路因为少转一次而胜出。",
      },
      asks: {
        en: "Which state is taken next? Mind its direction.",
        zh: "下一个取出的是哪个状态？注意它的朝向。",
      },
      hint: {
        en: "The one with the least cost, whenever it was queued.",
        zh: "代价最小的那个，不管它是何时入队的。",
      },
      reason: {
        en: "The turns were queued earlier, but cost 1000 or more.",
        zh: "转弯的状态入队更早，但代价至少是 1000。",
      },
    },
    {
      name: "junction",
      maze: JUNCTION,
      view: { mode: "watch", algorithm: "flat-visited", merged: false },
      question: { step: 0, cell: [2, 4] },
      title: { en: "Cheaper, but facing the wrong way", zh: "更便宜，却朝错了方向" },
      text: {
        en: "Two routes meet just below E. One gets there for 2011 but still has to turn; the other costs 3007 and already faces up. Here visited is kept per cell, so the second is turned away, and the program prints 3012 and not 3008.",
        zh: "两条路在 E 的正下方会合。一条花 2011 就到，但还得转弯；另一条要花 3007，却已经面朝上。这里只按格子判重，后一条被拒绝，程序输出 3012，而正确答案是 3008。",
      },
      asks: { en: "At which cell is the best route turned away?", zh: "最优路线在哪一格被拒绝？" },
      hint: { en: "It is where the two routes meet.", zh: "就在两条路会合的地方。" },
      reason: {
        en: "Facing up, it is another state: seen[row][col][facing].",
        zh: "面朝上就是另一个状态：seen[行][列][朝向]。",
      },
    },
    {
      name: "queued",
      maze: JUNCTION,
      view: { mode: "watch", algorithm: "marks-on-queueing", merged: false },
      question: { step: 0, cell: [3, 4] },
      title: { en: "Mark a state when it is taken", zh: "出队时才标记" },
      text: {
        en: "Now visited knows the direction, but a state is marked as soon as it is queued. Below E, facing up, is first queued by a turn, at 3011. A step offers it later at 3007, and is refused. Only a state that is taken is sure to have its least cost.",
        zh: "这次判重带上了朝向，但状态一入队就被标记。“在 E 下方、面朝上”先由转弯以 3011 入队，后来前进一步只要 3007，却被拒绝。只有出队时，状态的代价才一定是最小的。",
      },
      asks: { en: "From which cell does the cheaper offer come?", zh: "那个更小的代价是从哪一格走来的？" },
      hint: { en: "It is a step upwards, onto the cell below E.", zh: "那是向上的一步，走到 E 的正下方。" },
      reason: {
        en: "It is taken at 3006, long after the turn was queued.",
        zh: "它在 3006 才出队，那时转弯的状态早已入队。",
      },
    },
    {
      name: "right",
      maze: JUNCTION,
      view: { mode: "watch", algorithm: "dijkstra", merged: false },
      question: { step: 55 },
      title: { en: "Both put right", zh: "两处都改对" },
      text: {
        en: "Keep a mark for each direction, and let a lesser cost replace one that is still in the queue. Below E, facing up, now falls from 3011 to 3007, and the answer is 3008.",
        zh: "每个朝向各有一个标记，并且允许更小的代价取代还在队列里的代价。“在 E 下方、面朝上”就从 3011 降到了 3007，答案是 3008。",
      },
      asks: {
        en: "Which state is taken next? Mind its direction.",
        zh: "下一个取出的是哪个状态？注意它的朝向。",
      },
      hint: { en: "Its cell was visited long ago, facing left.", zh: "这一格很早就以朝左的状态访问过了。" },
      reason: { en: "One more step, with no turn, reaches E.", zh: "不用转弯，再走一步就到 E。" },
    },
  ],
};
