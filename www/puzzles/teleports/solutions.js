import cpp from "./luogu-p1825.cpp";
import python from "./luogu-p1825.py";

/** @type {Record<string, import("../writing.js").Solutions>} */
export const SOLUTIONS = {
  "luogu-p1825": {
    sources: { "C++": cpp, Python: python },
    intro: {
      en: "A plain queue. A move is followed through any teleport first, and only the cell where it ends is marked.",
      zh: "使用普通队列。每走一步先完成传送，只标记最后落脚的格子。",
    },
  },
};
