// The examples and lessons of water and fire, in Chinese.

export const chinese = {
  welcome: "Applese 以水属性从 S 出发。水池只有水能进，岩浆只有火能进，在道具上可以切换。第一次来？{lessons}",
  "welcome.lessons": "看看五节小教程",
  "example.sample": "题目样例",
  "example.sample.note": "Applese 先绕到左下角的道具变成火；最后又变回水，才能过水池。",
  "example.rooms": "几个房间",
  "example.rooms.note": "留意每个道具：水到达之后再过一个时刻，火那一层就从这里泛起新的波纹。",
  "example.backtrack": "去而复返",
  "example.backtrack.note": "道具在起点身后，路线要把同几个格子走两遍：一遍是水，一遍是火。",
  "example.shortcut": "切换值不值？",
  "example.shortcut.note": "水可以绕远路，但花 1 变成火更快。把道具堵上再看看。",
  "example.relay": "接力",
  "example.relay.note": "岩浆和水池交替挡路，只能一再切换。从时间轴上能看到队列里水火轮换。",
  "example.locked": "走不通",
  "example.locked.note": "队列耗尽，答案是 -1。点答案旁边的“为什么？”看看原因。",
  "lesson.return": "回到本节",
  "lesson.changed": "现在的迷宫或算法已经不是本节所讲的了。",
  "lesson.wave": "一圈圈扩散",
  "lesson.wave.text":
    "点“播放”。队列先给出所有时刻 1 的格子，再给出所有时刻 2 的格子，依此类推，所以第一次取出终点时用时一定最短。这里没有道具，Applese 始终是水，火那一层是空的。",
  "lesson.twice": "为什么一格要访问两次",
  "lesson.twice.text":
    "道具在起点身后，所以要先以水属性过去，再以火属性沿原路返回。状态不只是“在哪儿”，还有“是什么属性”。因此判重数组需要第三维：seen[行][列][属性]。",
  "lesson.breaks": "为什么 +2 会让普通队列出错",
  "lesson.breaks.text":
    "很多题解把“走进道具并切换”合成代价为 2 的一步。单步前进并留意队列：时间大的状态排到了时间小的前面。点“跳到出错的那一步”看看后果。",
  "lesson.fixes": "两种改法",
  "lesson.fixes.text":
    "一是保留 +2，改用优先队列，每次取出时间最小的状态。二是保留普通队列，把切换单独算作一步，让每步代价都是 1。两种改法都能得到正确答案。",
  "lesson.astar": "A* 省在哪里",
  "lesson.astar.text":
    "A* 在时间上再加一个“还要走多久”的估价，所以搜索会偏向终点。估价从不偏大，因此答案不变。点“播放”，比一比两边访问的状态数。",
  "solutions.intro": "使用普通队列，把切换单独算作一步。每份代码都按原题格式读入并输出答案。",
  "style.mixed": "混合地形",
  "style.corridors": "走廊",
  "style.caves": "洞穴",
  "style.bands": "水火条带",
  "help.credit": "题目“Applese走迷宫”出自 2019 牛客寒假算法基础集训营 4。",
};
