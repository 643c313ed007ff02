import { boj, cses, leetcode } from "./judges.js";

const OPEN = Array(9).fill(".........").join(" ");
const SNAKE = `
  S#.......
  .#.#####.
  .#.....#.
  .#####.#.
  .......#G`;
const LABYRINTH = `
  S#...#...#.....
  .#.#.#.###.###.
  ...#...#.......
  .#####.#.###.##
  .#...#.#...#...
  .#.#.#.#######.
  .#.#...#.......
  .#####.#.#.####
  .#.....#.......
  ##.###########.
  ...#.........#.
  .###.#####.#.#.
  .....#...#.....
  .#####.#.#.####
  .........#....G`;

const snake = {
  name: "snake",
  title: { en: "Away from the goal", zh: "背着终点走" },
  note: {
    en: "The route has to go up and left, so a table filled from the top left would not find it.",
    zh: "路线必须向上、向左走，所以只从左上往右下递推是找不到它的。",
  },
};
const labyrinth = {
  name: "labyrinth",
  title: { en: "Every corridor at once", zh: "条条走廊齐头并进" },
  note: {
    en: "The wave splits at each fork and dies in each dead end. No cell is taken twice.",
    zh: "波纹遇到岔路就分开，走进死胡同就消失。每个格子最多取出一次。",
  },
};

/** @type {Record<string, import("../writing.js").Example[]>} */
export const EXAMPLES = {
  "boj-2178": [
    { ...labyrinth, maze: boj(LABYRINTH) },
    {
      name: "open",
      maze: boj(OPEN),
      title: { en: "No walls", zh: "没有墙" },
      note: {
        en: "Each wave is a diagonal. The route takes 16 steps, and the answer counts its 17 cells.",
        zh: "每一圈波纹都是一条斜线。路线走了 16 步，而答案数的是经过的 17 个格子。",
      },
    },
    { ...snake, maze: boj(SNAKE) },
  ],
  "cses-1193": [
    { ...labyrinth, maze: cses(LABYRINTH) },
    {
      name: "ties",
      maze: cses("....... .S..... ...#... .....G. ......."),
      title: { en: "Many right answers", zh: "答案不止一个" },
      note: {
        en: "Several routes take 6 steps. The order of the neighbours picks one, and the judge accepts any.",
        zh: "6 步的路线有好几条。找到哪一条取决于尝试邻格的顺序，评测时哪条都算对。",
      },
    },
    { ...snake, maze: cses(SNAKE) },
    {
      name: "sealed",
      maze: cses("S...#.. ...#... ..#.... ..#...G"),
      title: { en: "No way through", zh: "走不通" },
      note: {
        en: "Walls that touch at their corners are enough to stop you. The queue runs dry, and the output is NO.",
        zh: "墙只要角对角相连就能把路封死。队列耗尽，输出 NO。",
      },
    },
  ],
  "lc-1091": [
    { ...labyrinth, maze: leetcode(LABYRINTH) },
    {
      name: "open",
      maze: leetcode(OPEN),
      title: { en: "No walls", zh: "没有墙" },
      note: {
        en: "A diagonal is one step too, so each wave is a square's edge and the route has only 9 cells.",
        zh: "斜着走也只算一步，所以每一圈波纹都是正方形的边，路线只经过 9 个格子。",
      },
    },
    {
      name: "back",
      maze: leetcode(`
        S#.....
        .#.###.
        .##.##.
        .###.#.
        .....#.
        ######.
        ######G`),
      title: { en: "Up and left", zh: "往左上走" },
      note: {
        en: "The only route runs up and left, straight away from the goal. All eight directions are needed.",
        zh: "唯一的通路要往左上走，正好背对终点。八个方向一个也不能少。",
      },
    },
    {
      name: "walled",
      maze: leetcode("#... .... .... ...G"),
      title: { en: "A wall on the start", zh: "起点就是墙" },
      note: {
        en: "The first cell must be open like any other. Here it is not, so the answer is -1.",
        zh: "第一个格子也必须是空地。这里它是墙，所以答案是 -1。",
      },
    },
  ],
};
