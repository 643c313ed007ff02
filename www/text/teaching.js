// The words around any puzzle's lessons and solutions.

export const english = {
  "lesson.next": "Next",
  "lesson.back": "Back",
  "lesson.return": "Reset this lesson",
  "lesson.changed": "This is no longer the lesson's maze or algorithm.",
  "quiz.ask": "Check yourself",
  "quiz.how": "Choose it on the maze: click, tap, or press E, the arrows and Enter.",
  "quiz.right": "Right: {state}.",
  "quiz.wrong": "No, not {cell}.",
  "quiz.layer": "That is the cell, but the state is in another grid.",
  "solutions.intro": "{method} Each reads the judge's input and prints the answer.",
};

export const chinese = {
  "lesson.next": "下一节",
  "lesson.back": "上一节",
  "lesson.return": "回到本节",
  "lesson.changed": "现在的迷宫或算法已经不是本节所讲的了。",
  "quiz.ask": "考考自己",
  "quiz.how": "在迷宫里点出来，或者按 E、方向键和回车。",
  "quiz.right": "答对了：{state}。",
  "quiz.wrong": "不是 {cell}。",
  "quiz.layer": "格子对了，但这个状态在另一个网格里。",
  "solutions.intro": "{method}每份代码都按原题格式读入并输出答案。",
};
