// A learner's own run on the stage.

export const english = {
  "name.program": "Your program",
  "program.about":
    "This is your program's own run: what it put in its queue and took out, in its own order. An edit of the maze ends it.",
  "program.noCode": "It has no pseudocode: each step gives the lines of its own source.",
  "program.line": " (line {line})",
  "program.before": "Before its first step:",
  "program.took": "Took {state} at time {time}{line}.",
  "program.queued": "Queued {state} at time {time}{line}.",
  "program.more": "It queued {count} more.",
  "program.nothing": "It queued nothing.",
  "program.last": "That was its last step.",
  "program.cut": "The record stops here, but the program went on.",
  "program.printed": "It printed {result}.",
  "program.differs": "Your program prints {result}.",
  "program.wrongHere": "✗ It goes wrong here.",
  "program.wrong": "Your program goes wrong at step {step}",
  "program.wrongAtLine": "Your program goes wrong at step {step}, line {line}",
  "program.order": "in the order it took them",
  "program.ended": "ended at step {step}",
  "program.cutAt": "recorded up to step {step}",
  "program.start": "{state}: time {time}, queued before the first step.",
  "program.unreadable": "The program's run could not be shown on this maze.",
  "program.damaged":
    "The program's run in the link is damaged, or needs a newer copy of the page. Only its maze was opened.",
  "program.shared": "The link has your program's steps and line numbers, but none of its code.",
  "program.leftOut": "Your program's run is too long for a link, and is left out.",
};

/** @type {typeof english} */
export const chinese = {
  "name.program": "你的程序",
  "program.about":
    "这是你的程序真实的运行过程：入队、出队的状态和顺序都来自它本身。修改迷宫后，回放随之结束。",
  "program.noCode": "它没有伪代码：每一步都标出了源代码的行号。",
  "program.line": "（第 {line} 行）",
  "program.before": "第一步之前：",
  "program.took": "取出 {state}，时刻 {time}{line}。",
  "program.queued": "{state} 以时刻 {time} 入队{line}。",
  "program.more": "另有 {count} 个状态入队。",
  "program.nothing": "没有状态入队。",
  "program.last": "这是它的最后一步。",
  "program.cut": "记录到此为止，但程序还在继续运行。",
  "program.printed": "它输出了 {result}。",
  "program.differs": "你的程序输出了 {result}。",
  "program.wrongHere": "✗ 这一步出错了。",
  "program.wrong": "你的程序在第 {step} 步出错",
  "program.wrongAtLine": "你的程序在第 {step} 步出错（第 {line} 行）",
  "program.order": "按实际出队顺序",
  "program.ended": "在第 {step} 步结束",
  "program.cutAt": "只记录到第 {step} 步",
  "program.start": "{state}：时刻 {time}，在第一步之前入队。",
  "program.unreadable": "无法在这个迷宫上回放程序的运行过程。",
  "program.damaged": "链接中的程序运行记录已损坏，或需要新版页面才能识别，所以只打开了迷宫。",
  "program.shared": "链接包含你的程序的每一步和行号，但不含任何代码。",
  "program.leftOut": "你的程序运行记录太长，放不进链接，已略去。",
};
