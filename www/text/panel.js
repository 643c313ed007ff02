// The words of the goal, the queue's strips, the panel's tabs and presenting.

export const english = {
  guide: "Goal",
  goal: "Find the quickest way from {start} to {target}.",
  "goal.layers": "The grids are one maze: {layers}.",
  "goal.many": "The grids are one maze, seen in each of its {count} layers.",
  "goal.focus": "The grids are one maze: all its layers together, and one of them.",
  "tab.about": "About",
  queues: "Queue",
  "queue.size": "{size|state|states}",
  "queue.order": "leftmost is taken next",
  "queue.finished": "✓ finished at step {step}",
  "queue.more": "and {rest} more",
  "queue.late": "! stands ahead of an earlier time",
  "compare.differ": "First step where they differ",
  "compare.alike": "On this maze they never differ.",
  present: "Present: only the maze, the queue and the sentence",
  "present.stop": "Stop presenting",
};

/** @type {typeof english} */
export const chinese = {
  guide: "目标",
  goal: "找出从 {start} 到 {target} 最快的走法。",
  "goal.layers": "这些网格是同一个迷宫，分别对应{layers}。",
  "goal.many": "这些网格是同一个迷宫的 {count} 层。",
  "goal.focus": "这些网格是同一个迷宫：所有层合在一起，以及其中的一层。",
  "tab.about": "说明",
  queues: "队列",
  "queue.size": "{size} 个状态",
  "queue.order": "最左边的先出队",
  "queue.finished": "✓ 已在第 {step} 步结束",
  "queue.more": "还有 {rest} 个",
  "queue.late": "! 排在了更早的时刻前面",
  "compare.differ": "跳到第一处不同",
  "compare.alike": "在这个迷宫上，两者每一步都相同。",
  present: "演示：只显示迷宫、队列和每步的说明",
  "present.stop": "退出演示",
};
