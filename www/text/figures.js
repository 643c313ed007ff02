// The dialogs for figures and for printing.

export const english = {
  "print.count": "{count|maze|mazes}: {names}",
  "print.tooMany": "At most {most} mazes print at once, and {count} are chosen.",
  "print.heading": "Heading",
  "print.worksheet": "Print the worksheet",
  "print.key": "Print the answer key",
  "print.reveal": "Let the key show hidden answers",
  "print.about":
    "The worksheet has the rules and no answers. The key has each least time and a route. For a file, choose “Save as PDF” as the printer.",

  "figure.show": "Show",
  "figure.bare": "The bare maze",
  "figure.step": "One step",
  "figure.walk": "The walk",
  "figure.range": "A range of steps",
  "figure.at": "Step",
  "figure.from": "From step",
  "figure.to": "To step",
  "figure.pace": "Each picture stays",
  "figure.auto": "Auto",
  "figure.seconds": "{seconds} s",
  "figure.sentence": "Sentence",
  "figure.queue": "Queue",
  "figure.zip": "Each step as {format} (zip)",
  "figure.hidden": "Steps after {last} are left out, because they give the hidden answer away.",
  "figure.tooMany": "A zip holds at most {most} steps. The GIF shows {most} of these {count}, evenly spaced.",
  "figure.preview": "The picture of the maze",
  "figure.hold": "If nothing is downloaded, press and hold the picture to save it.",
};

/** @type {Record<keyof typeof english, string>} */
export const chinese = {
  "print.count": "{count} 个迷宫：{names}",
  "print.tooMany": "一次最多打印 {most} 个迷宫，现在选了 {count} 个。",
  "print.heading": "标题",
  "print.worksheet": "打印练习卷",
  "print.key": "打印参考答案",
  "print.reveal": "在参考答案中显示已隐藏的答案",
  "print.about":
    "练习卷附有规则，不含答案；参考答案给出最短时间和一条路线。想存成文件，请在打印时选择“另存为 PDF”。",

  "figure.show": "内容",
  "figure.bare": "只有迷宫",
  "figure.step": "某一步",
  "figure.walk": "行走路线",
  "figure.range": "连续多步",
  "figure.at": "第几步",
  "figure.from": "起始步",
  "figure.to": "结束步",
  "figure.pace": "每张停留",
  "figure.auto": "自动",
  "figure.seconds": "{seconds} 秒",
  "figure.sentence": "每步说明",
  "figure.queue": "队列",
  "figure.zip": "每步一张 {format}（zip）",
  "figure.hidden": "第 {last} 步之后会透露隐藏的答案，因此不包含在内。",
  "figure.tooMany": "一个 zip 最多包含 {most} 步。GIF 会从这 {count} 步中均匀选取 {most} 步。",
  "figure.preview": "迷宫图片",
  "figure.hold": "如果没有开始下载，请长按图片保存。",
};
