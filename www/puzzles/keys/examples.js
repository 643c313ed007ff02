import { boj, hdu, leetcode } from "./judges.js";

const CASTLE = `
  ......d#.........#.
  .#######.#.#####.#.
  .#.#...#.#...#.....
  .#.#.#.###E#.#.#.#.
  .....#.#b..#.#...#.
  .#######.#######.#.
  ........0#.....#..c
  ##D#######.###B###.
  .#eCa..#.....#...#.
  .#.###.#.###.###.#A
  ...#f#.....#...#.#.
  .###.#.###.###.#.##
  .....#.........#.F1`;
const CHAIN = `
  b.A.0.B.c
  ####.####
  a.....C.1`;
const DETOUR = `
  a.....0.A.1
  ######.###.
  ######.....`;

const castle = {
  name: "castle",
  title: { en: "Six keys", zh: "六把钥匙" },
  note: {
    en: "Six keys could make 64 layers, but the doors let only some open. Press Play and watch each key start one.",
    zh: "六把钥匙最多有 64 层，但有门挡着，只有一部分会出现。点“播放”，看每把钥匙怎样开出新的一层。",
  },
};
const chain = {
  name: "chain",
  title: { en: "One key leads to the next", zh: "一把接一把" },
  note: {
    en: "Key b lies behind door A, and key c behind door B. The route passes the start again and again, with more keys each time.",
    zh: "钥匙 b 在 A 门后，钥匙 c 在 B 门后。路线一次次经过起点，每次手里的钥匙都更多。",
  },
};
const detour = {
  name: "detour",
  title: { en: "Is the key worth it?", zh: "钥匙值得拿吗？" },
  note: {
    en: "The door is near, but its key is far. Going round takes 8; wall that way off, and it takes 16.",
    zh: "门很近，钥匙却很远。绕过去只要 8 步；把绕行的路堵上，就要 16 步。",
  },
};

/** @type {Record<string, import("../writing.js").Example[]>} */
export const EXAMPLES = {
  "boj-1194": [
    { ...castle, maze: boj(CASTLE) },
    { ...chain, maze: boj(CHAIN) },
    { ...detour, maze: boj(DETOUR) },
    {
      name: "exits",
      maze: boj("1F.0..... ###.##.#. .......#1"),
      title: { en: "Two exits", zh: "两个出口" },
      note: {
        en: "Any exit will do. The nearer one is behind a door that has no key, so the farther one wins.",
        zh: "到任何一个出口都行。近的那个在一扇没有钥匙的门后面，所以只能去远的。",
      },
    },
  ],
  "hdu-1429": [
    { ...castle, maze: hdu(CASTLE) },
    { ...chain, maze: hdu(CHAIN) },
    { ...detour, maze: hdu(DETOUR) },
    {
      name: "late",
      maze: hdu("j.0.J.. ##.#.#. ...#..1", 10),
      title: { en: "Just too late", zh: "就差一步" },
      note: {
        en: "The best route takes 10, and t is 10. The time must be less than t, so the answer is -1. Set t to 11.",
        zh: "最短路线要 10 步，而 t 正好是 10。用时必须小于 t，所以答案是 -1。把 t 改成 11 试试。",
      },
    },
  ],
  "lc-864": [
    { ...castle, maze: leetcode(CASTLE) },
    { ...chain, maze: leetcode(CHAIN) },
    {
      name: "order",
      maze: leetcode("b...a.0..c #A##B###C#"),
      title: { en: "Nearest first is wrong", zh: "先拿最近的并不对" },
      note: {
        en: "Always going for the nearest key takes 15. Fetching c first, and a on the way to b, takes 12.",
        zh: "每次都去拿最近的钥匙要 15 步。先拿 c，再在去 b 的路上顺便拿 a，只要 12 步。",
      },
    },
    {
      name: "locked",
      maze: leetcode("0..#... .#.B.b. a.A#..."),
      title: { en: "Locked in with its key", zh: "钥匙锁在自己的门里" },
      note: {
        en: "Key b lies behind door B, so no route collects every key, and the answer is -1.",
        zh: "钥匙 b 就在 B 门后面，所以不可能集齐钥匙，答案是 -1。",
      },
    },
  ],
};
