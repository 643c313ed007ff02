// "Break it".

export const english = {
  "mistake.break": "Break it",
  "mistake.break.how": "Change a few cells of this maze, so that it gives a wrong answer",
  exposed: "Changed {count|cell|cells}: {cells}. It now gives a wrong answer. Undo brings the maze back.",
  "exposed.late":
    "The time limit now equals the least time, and it gives a wrong answer. Undo brings the limit back.",
  "exposed.already": "It gives a wrong answer on this maze already.",
  "exposed.none":
    "No few changes were found that break it here. The maze may be too small, too large or of the wrong shape.",
  "legend.changed": "changed",
};

export const chinese = {
  "mistake.break": "卡掉它",
  "mistake.break.how": "改动这个迷宫的少数几格，让它得到错误答案",
  exposed: "改动了 {count} 格：{cells}。现在它会得到错误答案。撤销即可复原。",
  "exposed.late": "时间限制已改为恰好等于最短时间，现在它会得到错误答案。撤销即可复原。",
  "exposed.already": "在这个迷宫上，它已经得到错误答案了。",
  "exposed.none": "没有找到只改几格就能卡掉它的办法。可能是迷宫太小、太大，或者形状不合适。",
  "legend.changed": "改动过",
};
