import { headed, rowsOf } from "../writing.js";

const maze = (/** @type {string} */ picture) => headed(rowsOf(picture));

/** @type {Record<string, import("../writing.js").Example[]>} */
export const EXAMPLES = {
  "luogu-p1825": [
    {
      name: "islands",
      maze: maze(`
        ###################
        #@....#..C..#.....#
        #.....#.....#..E..#
        #..B.A#D....#....F#
        ###################
        #....D#A....#..B..#
        #.....#.....#.....#
        #E....#....C#G....#
        ###################
        #..G..#F....#H....#
        #.....#.....#.....=
        #.....#....H#.....#
        ###################`),
      title: { en: "Nine rooms, no doors", zh: "九个房间，没有门" },
      note: {
        en: "Each teleport starts a wave in another room. One trail is a dead end, and the other tours the maze.",
        zh: "每个传送门都让另一个房间泛起波纹。一条线索是死路，另一条则要游遍大半个迷宫。",
      },
    },
    {
      name: "away",
      maze: maze("############# #A.@........# #...........# #..........A= #############"),
      title: { en: "The wrong way is quicker", zh: "反着走更快" },
      note: {
        en: "The exit is 11 cells away, but the route takes 3. So the distance on the map is no safe estimate for A*.",
        zh: "出口在 11 格之外，路线却只要 3 步。所以地图上的距离不能直接用作 A* 的估价。",
      },
    },
    {
      name: "trap",
      maze: maze("######### #.......# #@..A...= ######### ####A#### #########"),
      title: { en: "A trap in the way", zh: "路上的陷阱" },
      note: {
        en: "A teleport is not a choice. This one leads to a cell with no way off, so the route goes round it.",
        zh: "踩上传送门就必须传送。这一个通向四面是墙的格子，所以路线只能绕开它。",
      },
    },
  ],
};
