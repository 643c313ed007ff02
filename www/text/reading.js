// The text box and the case picker.

export const english = {
  "text.format": "The judge's format. Type or paste here.",
  cases: "Case",
  "cases.count": "of {count}",
  "cases.back": "Previous case",
  "cases.forward": "Next case",
  outputs: "Output of all cases",
  "outputs.failed": "The output could not be worked out. Check the connection, and try again.",
  symbols: "What the symbols mean",
};

export const chinese = {
  "text.format": "评测机的输入格式。可在此输入或粘贴。",
  cases: "数据组",
  "cases.count": "共 {count} 组",
  "cases.back": "上一组",
  "cases.forward": "下一组",
  outputs: "全部数据的输出",
  "outputs.failed": "无法算出输出。请检查网络后重试。",
  symbols: "各符号的含义",
};
