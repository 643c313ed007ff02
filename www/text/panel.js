// The words of the goal, the queue's strips and the panel's tabs.

export const english = {
  guide: "Goal",
  goal: "Find the quickest way from {start} to {target}.",
  "goal.layers": "The grids are one maze, seen as {layers}.",
  "goal.many": "The grids are one maze, seen in each of its {count} layers.",
  "tab.about": "About",
  "tab.debug": "My program",
  queues: "Queue",
  "queue.size": "{size|state|states}",
  "queue.order": "leftmost is taken next",
  "queue.finished": "✓ finished at step {step}",
  "queue.more": "and {rest} more",
};

/** @type {typeof english} */
export const chinese = {
  guide: "目标",
  goal: "找出从 {start} 到 {target} 最快的走法。",
  "goal.layers": "这些网格是同一个迷宫，分别是{layers}眼中的样子。",
  "goal.many": "这些网格是同一个迷宫的 {count} 层。",
  "tab.about": "说明",
  "tab.debug": "我的程序",
  queues: "队列",
  "queue.size": "{size} 个状态",
  "queue.order": "最左边的先出队",
  "queue.finished": "✓ 已在第 {step} 步结束",
  "queue.more": "还有 {rest} 个",
};
