// Mazes' names, and what the Open dialog says without its library.

export const english = {
  "name.label": "The maze's name",
  "name.give": "Name this maze",
  "name.none": "Untitled",
  "name.counterexample": "Counterexample: {name}",
  library: "Your library",
  "library.offline": "This part of the page could not be loaded. Reload to try again.",
};

/** @type {Record<keyof typeof english, string>} */
export const chinese = {
  "name.label": "迷宫名称",
  "name.give": "给迷宫起个名字",
  "name.none": "未命名",
  "name.counterexample": "反例：{name}",
  library: "我的迷宫库",
  "library.offline": "这部分功能加载失败，请刷新页面后重试。",
};
