// The Share dialog and the printed page.

export const english = {
  "share.walkLink": "Link to this walk",
  "share.route": "Include my route, to hand it in",
  "share.explain": "With the sentence and the queue",
  "share.files": "Text, pictures and paper",
  "share.figure": "Picture or GIF…",
  "share.print": "Print…",
  "share.offline": "Download the page as one offline file that opens on this maze",
  "share.unloaded": "That part of the page could not be loaded. Check the connection, and reload.",

  print: "Print",
  "paper.pupil": "Name",
  "paper.key": "{heading}: answer key",
  "paper.maze": "Maze",
  "paper.answer": "Least time:",
  "paper.route": "Route:",
  "paper.switch": "{element}",
  "paper.tooLarge": "This maze is too large to print. The limit is {most} cells a side.",
  "paper.damaged": "This maze's save is damaged.",

  figure: "Picture or GIF",
};

/** @type {Record<keyof typeof english, string>} */
export const chinese = {
  "share.walkLink": "这次行走的链接",
  "share.route": "附上我的路线，用来交作业",
  "share.explain": "同时显示每步说明和队列",
  "share.files": "文本、图片和打印",
  "share.figure": "图片或动图…",
  "share.print": "打印…",
  "share.offline": "下载单文件离线版，打开就是这个迷宫",
  "share.unloaded": "这部分页面未能加载。请检查网络后刷新。",

  print: "打印",
  "paper.pupil": "姓名",
  "paper.key": "{heading}：参考答案",
  "paper.maze": "迷宫",
  "paper.answer": "最短时间：",
  "paper.route": "路线：",
  "paper.switch": "{element}",
  "paper.tooLarge": "这个迷宫太大，无法打印。每边最多 {most} 格。",
  "paper.damaged": "这个迷宫的存档已损坏。",

  figure: "图片或动图",
};
