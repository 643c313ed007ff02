// The generators of water and fire, in Chinese.

export const chinese = {
  "style.mixed": "混合地形",
  "style.corridors": "走廊",
  "style.caves": "洞穴",
  "style.bands": "水火条带",
};
