import cpp from "./abc420-d.cpp";
import python from "./abc420-d.py";

/** @type {Record<string, import("../writing.js").Solutions>} */
export const SOLUTIONS = {
  "abc420-d": {
    sources: { "C++": cpp, Python: python },
    intro: {
      en: "A plain queue. A state is a cell and whether the doors are flipped.",
      zh: "使用普通队列，状态是格子加上“门是否已翻转”。",
    },
  },
};
