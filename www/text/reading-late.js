// Suggested puzzles, unknown symbols, and the output of all cases.

export const english = {
  fits: "It fits another puzzle. Open it as:",
  "symbols.seen": "It looks like a grid in other symbols.",
  "symbols.ask": "Say what its symbols mean…",
  "symbols.about": "It opens as a plain maze. You can move the start and the target afterwards.",
  "symbols.space": "space",
  "symbols.count": "{count|cell|cells}",
  "symbols.ground": "Open ground",
  "symbols.wall": "Wall",
  "symbols.start": "Start",
  "symbols.target": "Target",
  "symbols.open": "Open the maze",
  "outputs.working": "Solving…",
  "outputs.copy": "Copy",
};

export const chinese = {
  fits: "它符合其他题目的格式，点击打开：",
  "symbols.seen": "这像是用其他符号画的网格。",
  "symbols.ask": "指定各符号的含义…",
  "symbols.about": "将作为普通迷宫打开，之后还可以移动起点和终点。",
  "symbols.space": "空格",
  "symbols.count": "{count} 格",
  "symbols.ground": "空地",
  "symbols.wall": "墙",
  "symbols.start": "起点",
  "symbols.target": "终点",
  "symbols.open": "打开迷宫",
  "outputs.working": "正在求解…",
  "outputs.copy": "复制",
};
