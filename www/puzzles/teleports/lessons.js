import { headed, rowsOf } from "../writing.js";

const CORRIDOR = headed(rowsOf("######## #@.A...= ######## ###A.### ########"));

/** @type {Record<string, import("../writing.js").Lesson[]>} */
export const LESSONS = {
  "luogu-p1825": [
    {
      name: "state",
      maze: headed(rowsOf("######### #@.A#...# #...#.#.= #...#A..# #########")),
      view: { mode: "watch", algorithm: "bfs" },
      question: { step: 1, cell: [3, 5] },
      title: { en: "A state is where you land", zh: "状态是落脚的格子" },
      text: {
        en: "A step onto a letter carries you to its twin at once, for free. So treat both as one move that takes 1, and queue the cell where it ends. A state is just that cell, and a plain queue is enough. Press Play.",
        zh: "踩上字母就会立刻被传送到另一个相同的字母，不花时间。所以把“走一步再传送”看作耗时 1 的一步，入队的是最后落脚的格子。状态就是这个格子，用普通队列就够了。点“播放”。",
      },
      asks: {
        en: "You take two steps right from the start. Where do you stand?",
        zh: "从起点向右走两步，你会站在哪一格？",
      },
      hint: {
        en: "The second step is onto A, and you cannot stay there.",
        zh: "第二步踩上了 A，而你不能停在那里。",
      },
      reason: {
        en: "That cell is queued at time 2. Landing on it doesn't send you back.",
        zh: "这一格在时刻 2 入队。落在它上面不会再被传回去。",
      },
    },
    {
      name: "both",
      maze: CORRIDOR,
      view: { mode: "watch", algorithm: "marks-both-ends" },
      question: { step: 0, cell: [1, 3] },
      title: { en: "Marking both ends fails", zh: "两端都标记会出错" },
      text: {
        en: "This teleport blocks the corridor, so a route must come back through it. Suppose that using it marks both ends. That passes the sample, but here the trip back is refused. Use “Where it goes wrong” to see that step.",
        zh: "这个传送门堵住了走廊，所以路线必须再传回来。假如一用传送门就把两端都标记：这样能过样例，可在这里，传回来的那一步会被拒绝。点“跳到出错的那一步”看看。",
      },
      asks: {
        en: "Which cell gets marked, though nobody has stood on it?",
        zh: "哪一格还没有人站上去过，就被标记了？",
      },
      hint: { en: "You step onto it, but are carried off at once.", zh: "你踩到了它，却立刻被传走了。" },
      reason: { en: "Mark only the cell where a move ends.", zh: "只该标记每一步最后落脚的格子。" },
    },
    {
      name: "bounce",
      maze: CORRIDOR,
      view: { mode: "watch", algorithm: "bfs" },
      question: { step: 4 },
      title: { en: "Two ends, two states", zh: "两端是两个状态" },
      text: {
        en: "The same maze, marking only where you land. Let the teleport carry you off, step aside, and step on again: now you land on the end that you first stepped onto. You had never stood there, so it is a new state.",
        zh: "还是这个迷宫，但只标记落脚的格子。先被传走，往旁边走一步，再踩回去：这次落在最初踩的那一端。你之前从没在那里站住过，所以它是一个新状态。",
      },
      asks: { en: "Which cell is taken next?", zh: "下一个取出的是哪个格子？" },
      hint: { en: "The last step went back onto the lower A.", zh: "刚才那一步又踩回了下面的 A。" },
      reason: { en: "From here, the way to the exit is open.", zh: "从这里出发，通往出口的路就畅通了。" },
    },
  ],
};
