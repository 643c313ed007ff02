import bojCpp from "./boj-2206.cpp";
import bojPython from "./boj-2206.py";
import lcCpp from "./lc-1293.cpp";
import lcPython from "./lc-1293.py";
import noiCpp from "./noi-6044.cpp";
import noiPython from "./noi-6044.py";

/** @type {Record<string, import("../writing.js").Solutions>} */
export const SOLUTIONS = {
  "boj-2206": {
    sources: { "C++": bojCpp, Python: bojPython },
    intro: {
      en: "A plain queue. A state is a cell and whether a wall has been broken.",
      zh: "使用普通队列，状态是格子加上“是否已经破过墙”。",
    },
  },
  "lc-1293": {
    sources: { "C++": lcCpp, Python: lcPython },
    intro: {
      en: "A plain queue. A state is a cell and the number of walls broken. To submit it, leave out the last part, which reads the input.",
      zh: "使用普通队列，状态是格子加上已破的墙数。提交时删去末尾读入的部分。",
    },
  },
  "noi-6044": {
    sources: { "C++": noiCpp, Python: noiPython },
    intro: {
      en: "A plain queue. A state is a cell and the chakra that is left. The Python keeps only the most chakra seen at each cell, which is safe and faster.",
      zh: "使用普通队列，状态是格子加上剩余的查克拉。Python 版在每格只记见过的最多查克拉，这样做既正确又更快。",
    },
  },
};
