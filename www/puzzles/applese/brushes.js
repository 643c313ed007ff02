// Preferences of version 1 name a brush after its tile.

export const NAMED_BRUSHES = new Map(
  ["wall", "pool", "lava", "item"].map((name, index) => [name, { paint: index + 1 }]),
);
