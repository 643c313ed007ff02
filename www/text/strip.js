// The strip of thumbnails.

export const english = {
  strip: "Layers reached so far",
  "strip.earlier": "{count|earlier layer|earlier layers}",
  "strip.later": "{count|later layer|later layers}",
  "strip.follow": "Follow the search",
  "strip.followWalker": "Follow my walk",
};

/** @type {typeof english} */
export const chinese = {
  strip: "已到达的层",
  "strip.earlier": "更早的 {count} 层",
  "strip.later": "更晚的 {count} 层",
  "strip.follow": "跟随搜索",
  "strip.followWalker": "跟随我的位置",
};
