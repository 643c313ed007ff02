// Generating to order, and "Break it".

export const english = {
  "generate.switches": "Switches, at least",
  "generate.breaks": "Catch this mistake",
  "generate.nothing": "None in particular",
  "generate.limit": "Switches and a mistake can be ordered only up to 300 × 300 cells.",
  "generate.recipe": "The same maze on the command line:",
  "mistake.break": "Break it",
  "mistake.break.how": "Change a few cells of this maze, so that it gives a wrong answer",
  exposed: "Changed {count|cell|cells}: {cells}. It now gives a wrong answer. Undo brings the maze back.",
  "exposed.already": "It gives a wrong answer on this maze already.",
  "exposed.none":
    "No few changes were found that break it here. The maze may be too small, too large or of the wrong shape.",
  "legend.changed": "changed",
};

export const chinese = {
  "generate.switches": "至少切换几次",
  "generate.breaks": "要卡掉的错误",
  "generate.nothing": "不指定",
  "generate.limit": "迷宫不超过 300 × 300 格时，才能指定切换次数和要卡掉的错误。",
  "generate.recipe": "在命令行生成同一个迷宫：",
  "mistake.break": "卡掉它",
  "mistake.break.how": "改动这个迷宫的少数几格，让它得到错误答案",
  exposed: "改动了 {count} 格：{cells}。现在它会得到错误答案。撤销即可复原。",
  "exposed.already": "在这个迷宫上，它已经得到错误答案了。",
  "exposed.none": "没有找到只改几格就能卡掉它的办法。可能是迷宫太小、太大，或者形状不合适。",
  "legend.changed": "改动过",
};
