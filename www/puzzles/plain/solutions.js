import bojCpp from "./boj-2178.cpp";
import bojPython from "./boj-2178.py";
import csesCpp from "./cses-1193.cpp";
import csesPython from "./cses-1193.py";
import lcCpp from "./lc-1091.cpp";
import lcPython from "./lc-1091.py";

/** @type {Record<string, import("../writing.js").Solutions>} */
export const SOLUTIONS = {
  "boj-2178": {
    sources: { "C++": bojCpp, Python: bojPython },
    intro: {
      en: "A plain queue over cells. The start counts as 1, since cells are counted.",
      zh: "用普通队列搜索格子。题目数的是格子，所以起点记作 1。",
    },
  },
  "cses-1193": {
    sources: { "C++": csesCpp, Python: csesPython },
    intro: {
      en: "A plain queue over cells. Each remembers the move that reached it, and the route is read backwards from B.",
      zh: "用普通队列搜索格子。每格记下自己是从哪个方向走来的，最后从 B 倒推出路线。",
    },
  },
  "lc-1091": {
    sources: { "C++": lcCpp, Python: lcPython },
    intro: {
      en: "A plain queue over cells, with eight neighbours. To submit it, leave out the last part, which reads the input.",
      zh: "用普通队列搜索格子，每格有八个邻格。提交时删去末尾读入的部分。",
    },
  },
};
