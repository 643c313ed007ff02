import cpp from "./aoc-2024-16.cpp";
import python from "./aoc-2024-16.py";

/** @type {Record<string, import("../writing.js").Solutions>} */
export const SOLUTIONS = {
  "aoc-2024-16": {
    sources: { "C++": cpp, Python: python },
    intro: {
      en: "A priority queue. A state is a cell and the way you face, and is marked when it is taken.",
      zh: "使用优先队列，状态是格子加上朝向，出队时才标记。",
    },
  },
};
