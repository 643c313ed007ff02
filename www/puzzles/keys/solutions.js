import bojCpp from "./boj-1194.cpp";
import bojPython from "./boj-1194.py";
import hduCpp from "./hdu-1429.cpp";
import hduPython from "./hdu-1429.py";
import lcCpp from "./lc-864.cpp";
import lcPython from "./lc-864.py";

/** @type {Record<string, import("../writing.js").Solutions>} */
export const SOLUTIONS = {
  "boj-1194": {
    sources: { "C++": bojCpp, Python: bojPython },
    intro: {
      en: "A plain queue. A state is a cell and the keys held, as six bits.",
      zh: "使用普通队列，状态是格子加上手里的钥匙，用 6 个二进制位表示。",
    },
  },
  "hdu-1429": {
    sources: { "C++": hduCpp, Python: hduPython },
    intro: {
      en: "A plain queue. A state is a cell and the keys held, as ten bits. Visited is cleared for each case.",
      zh: "使用普通队列，状态是格子加上手里的钥匙，用 10 个二进制位表示。每组数据都要清空判重数组。",
    },
  },
  "lc-864": {
    sources: { "C++": lcCpp, Python: lcPython },
    intro: {
      en: "A plain queue. A state is a cell and the keys held, as six bits. To submit it, leave out the last part, which reads the input.",
      zh: "使用普通队列，状态是格子加上手里的钥匙，用 6 个二进制位表示。提交时删去末尾读入的部分。",
    },
  },
};
