import { headed, rowsOf } from "../writing.js";

const CORRIDOR = headed(rowsOf("##.#### S.?.o.G ##.####"));

/** @type {Record<string, import("../writing.js").Lesson[]>} */
export const LESSONS = {
  "abc420-d": [
    {
      name: "state",
      maze: headed(rowsOf("S..x.. .#.#.# .?.#.G")),
      view: { mode: "watch", algorithm: "bfs", merged: false },
      question: { step: 6 },
      title: { en: "One bit for all the doors", zh: "一个二进制位管所有的门" },
      text: {
        en: "A switch flips every door at once, so the maze has only two forms: as drawn, and flipped. There is no need to change the map. A state is a cell and one bit, and each form is a layer. Press Play, and watch the switch lead across.",
        zh: "开关会同时翻转所有的门，所以迷宫只有两种样子：原样和翻转后。不必真的去改地图：状态是格子加上一个二进制位，每种样子是一层。点“播放”，看开关怎样通向另一层。",
      },
      asks: {
        en: "Which state is taken next? Mind its layer.",
        zh: "下一个取出的是哪个状态？注意它在哪一层。",
      },
      hint: { en: "The doors flip as you step onto the switch.", zh: "一踩上开关，门就已经翻转了。" },
      reason: {
        en: "The step onto the switch ended in the other layer, at no extra cost.",
        zh: "踩上开关的那一步直接落在另一层，不多花时间。",
      },
    },
    {
      name: "flat",
      maze: CORRIDOR,
      view: { mode: "watch", algorithm: "flat-visited", merged: false },
      question: { step: 0, cell: [1, 2] },
      title: { en: "Why visited needs the bit", zh: "为什么判重要带上这一位" },
      text: {
        en: "Here the switch is in the way, and shuts the door ahead. Suppose that visited is kept per cell: no cell can be entered again, so the door stays shut and the program prints -1. Use “Where it goes wrong” to see that step.",
        zh: "这里开关正挡在路上，一踩就把前面的门关了。假如只按格子判重：每格都只能进一次，门再也打不开，程序输出 -1。点“跳到出错的那一步”看看。",
      },
      asks: { en: "Which cell must every route enter twice?", zh: "哪一格是任何路线都必须进两次的？" },
      hint: {
        en: "The door has to be flipped shut, and then open again.",
        zh: "门先被翻成关，还得再翻回开。",
      },
      reason: {
        en: "Once in each layer. They are two states, and need two marks.",
        zh: "两层各进一次。这是两个状态，需要两个标记。",
      },
    },
    {
      name: "twice",
      maze: CORRIDOR,
      view: { mode: "watch", algorithm: "bfs", merged: false },
      question: { step: 7 },
      title: { en: "Every entry flips", zh: "每踩一次都会翻转" },
      text: {
        en: "The same maze, with a third index: seen[row][col][flipped]. You cannot choose not to press a switch, but you can step off and on again. That takes 2 more, and leaves you on the switch with the door open.",
        zh: "还是这个迷宫，判重加上第三维：seen[行][列][是否翻转]。你不能选择不踩开关，但可以走开一步再踩回来。多花 2 步，就又站在开关上，门也开着了。",
      },
      asks: {
        en: "Which state is taken next? Mind its layer.",
        zh: "下一个取出的是哪个状态？注意它在哪一层。",
      },
      hint: { en: "Two flips leave the doors as they were drawn.", zh: "翻转两次，门就恢复原样。" },
      reason: {
        en: "It is the switch again, but this time with the door open.",
        zh: "又是开关这一格，但这一次门是开着的。",
      },
    },
  ],
};
