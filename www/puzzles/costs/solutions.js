import bojCpp from "./boj-1261.cpp";
import bojPython from "./boj-1261.py";
import hduCpp from "./hdu-1242.cpp";
import hduPython from "./hdu-1242.py";

/** @type {Record<string, import("../writing.js").Solutions>} */
export const SOLUTIONS = {
  "boj-1261": {
    sources: { "C++": bojCpp, Python: bojPython },
    intro: {
      en: "0-1 BFS: a free step goes to the front of a deque, and a step into a wall to its back.",
      zh: "0-1 BFS：不花代价的一步放到双端队列的队首，破墙的一步放到队尾。",
    },
  },
  "hdu-1242": {
    sources: { "C++": hduCpp, Python: hduPython },
    intro: {
      en: "A priority queue, which starts with every friend in it.",
      zh: "使用优先队列，一开始就把所有朋友都放进去。",
    },
  },
};
