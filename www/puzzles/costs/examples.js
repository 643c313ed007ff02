import { boj, hdu } from "./judges.js";

/** @type {Record<string, import("../writing.js").Example[]>} */
export const EXAMPLES = {
  "hdu-1242": [
    {
      name: "prison",
      maze: hdu(`
        r....#....xx.....
        .###.#.##.xx.###.
        .#...x..#.xx...#.
        .#.####.#.####.#.
        ...xxx..x...a#...
        .#.####.#.####.#.
        .#...x..#.xx...#.
        .###.#.##.xx.###.
        .....#....xx....r`),
      title: { en: "Wading through guards", zh: "闯过重重守卫" },
      note: {
        en: "The waves run along empty corridors, and slow to half speed among the guards.",
        zh: "波纹在空走廊里跑得快，一遇到守卫，速度就减半。",
      },
    },
    {
      name: "fight",
      maze: hdu("r..x..a .#####. ......."),
      title: { en: "Fight or go round?", zh: "硬闯还是绕路？" },
      note: {
        en: "A guard adds 1, and the way round adds 4, so it pays to fight. Fill the corridor with five guards and it doesn't.",
        zh: "一个守卫多花 1，绕路要多花 4，所以硬闯划算。在走廊里摆满五个守卫，就不划算了。",
      },
    },
    {
      name: "friends",
      maze: hdu("rxxxa.... ########. ........r"),
      title: { en: "Nearest is not quickest", zh: "最近的不一定最快" },
      note: {
        en: "One friend is 4 steps away, behind three guards. The other is 6 steps away, and gets there first.",
        zh: "一个朋友只隔 4 步，但有三个守卫挡着。另一个隔了 6 步，却先到。",
      },
    },
    {
      name: "sealed",
      maze: hdu("r..x.#. .x..#a# ...x.#."),
      title: { en: "No way in", zh: "救不出来" },
      note: {
        en: "Guards only delay you, but walls stop you. The judge then wants a whole sentence, and not -1.",
        zh: "守卫只会耽误时间，墙却过不去。这时要输出一整句话，而不是 -1。",
      },
    },
  ],
  "boj-1261": [
    {
      name: "islands",
      maze: boj(`
        000110000011000
        000110111011000
        001110100011110
        111110101111111
        111000101000011
        001011111011011
        001011000011011
        111111011111111
        000011011000100
        000011000010100`),
      title: { en: "Room by room", zh: "一片一片地淹" },
      note: {
        en: "A whole open region has one cost. The search floods it before it breaks one more wall.",
        zh: "连成一片的空房间代价都相同。搜索先把这一片走完，才会多破一堵墙。",
      },
    },
    {
      name: "free",
      maze: boj("010001000 010101010 010101010 000100010"),
      title: { en: "Long, but free", zh: "路再长也不花钱" },
      note: {
        en: "Only walls are counted, so the winding route wins with 0.",
        zh: "只数破了几堵墙，所以这条弯弯绕绕的路胜出，答案是 0。",
      },
    },
    {
      name: "thin",
      maze: boj("00011100 00111100 00001000 00111100 00111110"),
      title: { en: "The thinnest place", zh: "墙最薄的地方" },
      note: {
        en: "The route goes to where the wall is one cell thick. Mind the first line: 8 5 is the width, then the height.",
        zh: "路线会去找墙只有一格厚的地方。留意第一行：8 5 是先宽后高。",
      },
    },
  ],
};
