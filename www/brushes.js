// The puzzle's brushes. Tiles that differ only by their letter, such as all the keys, share one.

import { puzzle, tileInfo } from "./puzzle.js";
import { latest } from "./session.js";

/** @import { Tool } from "./pkg/applese_maze.js" */

/** The family that was last painted with, and the place in it. Keys and doors keep to one letter. */
let last = { family: 0, place: 0 };

/** The tiles but the ground, as a list for each brush. */
function families() {
  const tiles = puzzle()
    .tiles.map((_, tile) => tile)
    .slice(1);
  const kin = (/** @type {number} */ tile) =>
    tiles.filter((other) => tileInfo(other).family === tileInfo(tile).family);
  return tiles.map(kin).filter(([first], index) => first === tiles[index]);
}

/** The tiles that the list of letters offers, and the one that it shows. */
export function letters() {
  const { tool } = latest().settings;
  const shared = families().filter(({ length }) => length > 1);
  const held = typeof tool === "string" ? -1 : tool.paint;
  const family = shared.findIndex((tiles) => tiles.includes(held));
  if (family >= 0) last = { family, place: shared[family]?.indexOf(held) ?? 0 };
  const tiles = shared[last.family] ?? shared[0] ?? [];
  return { tiles, chosen: tiles[last.place] ?? tiles[0] };
}

/**
 * The brushes, the ends that can be put anywhere, and then the rest.
 * @returns {Tool[]}
 */
export function tools() {
  letters();
  const brushes = families().map((tiles) => ({ paint: tiles[last.place] ?? tiles[0] ?? 0 }));
  const ends = /** @type {const} */ (["start", "target"]).filter((_, end) => puzzle().terms.placed[end]);
  return [...brushes, ...ends, "erase", "inspect"];
}

/**
 * The tool that a digit chooses. Pressing it again goes on to the brush's next letter.
 * @param {number} digit
 * @returns {Tool | undefined}
 */
export function toolForKey(digit) {
  const [tool, held, { tiles }] = [tools()[digit - 1], latest().settings.tool, letters()];
  if (typeof tool !== "object" || typeof held !== "object" || tool.paint !== held.paint) return tool;
  const place = tiles.indexOf(tool.paint);
  return place < 0 ? tool : { paint: tiles[(place + 1) % tiles.length] ?? tool.paint };
}
