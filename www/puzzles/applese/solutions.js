import cpp from "./applese.cpp";
import java from "./applese.java";
import python from "./applese.py";
import wrongCpp from "./wrong.cpp";
import wrongPython from "./wrong.py";

/** @type {Record<string, import("../writing.js").Solutions>} */
export const SOLUTIONS = {
  applese: {
    sources: { "C++": cpp, Java: java, Python: python },
    wrong: { "C++": wrongCpp, Python: wrongPython },
    intro: {
      en: "A plain queue, with the switch as a move of its own.",
      zh: "使用普通队列，把切换单独算作一步。",
    },
  },
};
