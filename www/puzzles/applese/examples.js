import { headed, rowsOf } from "../writing.js";
import { CROSSING, ISLANDS } from "./showpieces.js";

/** @type {Record<string, import("../writing.js").Example[]>} */
export const EXAMPLES = {
  applese: [
    {
      name: "sample",
      title: { en: "The problem's sample", zh: "题目样例" },
      note: {
        en: "Applese detours to the item at the bottom left to become fire, then turns back into water for the last pool.",
        zh: "Applese 先绕到左下角的道具变成火；最后又变回水，才能过水池。",
      },
    },
    {
      name: "islands",
      maze: ISLANDS,
      title: { en: "Switch after switch", zh: "一换再换" },
      note: {
        en: "Neither element gets far alone. Each item that one wave reaches starts a wave of the other.",
        zh: "单靠水或火都走不远。一层的波纹每碰到一个道具，另一层就泛起新的波纹。",
      },
    },
    {
      name: "crossing",
      maze: CROSSING,
      title: { en: "As large as the judge's", zh: "评测的最大规模" },
      note: {
        en: "10,000 cells, in two layers. The wave stalls at the terrain until it finds an item.",
        zh: "一万个格子，两层。波纹被地形挡住，要找到道具才能继续前进。",
      },
    },
    {
      name: "rooms",
      maze: headed(
        rowsOf(`
      ...#..~~..@
      .S.#..~~...
      ......~~.#.
      ~~##.####w#
      ~~.#...#.w.
      .@.w.@.#...
      ...#...w.#.
      #w###~##.#.
      .ww.#~~#ww#
      .ww..~.#...
      ..@.#..w..T`),
      ),
      title: { en: "Rooms", zh: "几个房间" },
      note: {
        en: "Watch each item start a new wave in the fire layer, one tick after water arrives.",
        zh: "留意每个道具：水到达之后再过一个时刻，火那一层就从这里泛起新的波纹。",
      },
    },
    {
      name: "backtrack",
      maze: headed(
        rowsOf(`
      ###...w..
      @.#.#.w..
      #...S.w.T
      ###.#.w..
      ###...w..`),
      ),
      title: { en: "There and back", zh: "去而复返" },
      note: {
        en: "The item is behind the start, so the route crosses the same cells twice, once as each element.",
        zh: "道具在起点身后，路线要把同几个格子走两遍：一遍是水，一遍是火。",
      },
    },
    {
      name: "shortcut",
      maze: headed(
        rowsOf(`
      S.@.ww..T
      .#..ww.#.
      .#######.
      .~~~#....
      .~~~#.##.
      ......#..
      ####.....`),
      ),
      title: { en: "Is the switch worth it?", zh: "切换值不值？" },
      note: {
        en: "Water can go the long way round. Paying 1 to become fire wins; wall off the item and see.",
        zh: "水可以绕远路，但花 1 变成火更快。把道具堵上再看看。",
      },
    },
    {
      name: "relay",
      maze: headed(
        rowsOf(`
      S.w.@~..w.@
      ..w..~..w..
      ..w..~..w..
      ..w..~.@w..
      ..w..~..w~~
      ..w..~..w..
      @.w..~..w.T`),
      ),
      title: { en: "Relay", zh: "接力" },
      note: {
        en: "Bands of lava and pool force switch after switch. The timeline shows the queue changing element.",
        zh: "岩浆和水池交替挡路，只能一再切换。从时间轴上能看到队列里水火轮换。",
      },
    },
    {
      name: "locked",
      maze: headed(
        rowsOf(`
      S..~~..#.
      .#.~~.@#.
      .#...#.w.
      .ww#.#.w~
      ...#.###~
      .#.w.~~#.
      .#.ww~.#T`),
      ),
      title: { en: "No way through", zh: "走不通" },
      note: {
        en: "The queue runs dry and the answer is -1. Ask “Why?” beside the answer.",
        zh: "队列耗尽，答案是 -1。点答案旁边的“为什么？”看看原因。",
      },
    },
  ],
};
