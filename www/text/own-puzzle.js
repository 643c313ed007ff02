// A user's own puzzle file.

export const english = {
  "open.badPuzzle": "The puzzle file was not opened: {error}",
  "open.puzzleTooLarge": "A puzzle file is at most {most} KiB, so this one was not opened.",
  "share.savePuzzle": "Download the puzzle file",
};

/** @type {Record<keyof typeof english, string>} */
export const chinese = {
  "open.badPuzzle": "谜题文件没有打开。{error}",
  "open.puzzleTooLarge": "谜题文件不能超过 {most} KiB，所以没有打开。",
  "share.savePuzzle": "下载谜题文件",
};
