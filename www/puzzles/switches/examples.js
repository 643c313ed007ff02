import { headed, rowsOf } from "../writing.js";

const maze = (/** @type {string} */ picture) => headed(rowsOf(picture));

/** @type {Record<string, import("../writing.js").Example[]>} */
export const EXAMPLES = {
  "abc420-d": [
    {
      name: "mansion",
      maze: maze(`
        S....#?o?o.x.o.x.x.
        .#.#.#.###x###x#x##
        .#...o.x.#.....x...
        ##.#.#.#o###.#.###.
        .x.#.x.o...#.#?#...
        .#.#######x#.#.#.##
        .#.#...x...#...#...
        .#.#.#####.#o#o###.
        ?.?#.....#.#...#?x.
        x#o#.###.#.###.#x#.
        ...#?#.#.#.....#.#.
        ##.#.#.#.###o###.#.
        ...x.............#G`),
      title: { en: "A house of doors", zh: "满屋子的门" },
      note: {
        en: "Each layer alone is cut to pieces by its shut doors. The switches join the pieces.",
        zh: "单看哪一层，都被关着的门切成了好几块。是开关把它们连了起来。",
      },
    },
    {
      name: "relay",
      maze: maze("#?###?###?### S..x...o...xG"),
      title: { en: "Flip after flip", zh: "一翻再翻" },
      note: {
        en: "Opening one door shuts the next, so each needs a trip to a switch.",
        zh: "打开这扇门，下一扇就关上了，所以每过一扇门都要去踩一次开关。",
      },
    },
    {
      name: "avoid",
      maze: maze("....### S???o.G ....###"),
      title: { en: "Count the switches", zh: "数一数开关" },
      note: {
        en: "Three switches in a row would leave the door shut. The route steps round one, so that it flips an even number of times.",
        zh: "连踩三个开关，门就关上了。路线要多绕两步，让翻转的次数是偶数。",
      },
    },
    {
      name: "airlock",
      maze: maze("S..#.#... .?.o.x..G ...#.#..."),
      title: { en: "Never both open", zh: "两扇门不会同时开" },
      note: {
        en: "With no switch between the doors, one of them is always shut, and the answer is -1. Paint a switch there.",
        zh: "两扇门之间没有开关，总有一扇是关着的，答案是 -1。在它们中间画一个开关试试。",
      },
    },
  ],
};
