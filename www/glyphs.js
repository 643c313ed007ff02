// The small drawings on tiles.

/** @import { Glyph } from "./pkg/applese_maze.js" */

/**
 * On a square of 100: a path and its line width, or 0 to fill it.
 * @type {Record<Glyph, { path: string, width: number }>}
 */
export const GLYPHS = {
  waves: { path: "M12 78q9.5-8 19 0t19 0 19 0 19 0M12 90q9.5-8 19 0t19 0 19 0 19 0", width: 4.5 },
  peaks: { path: "m11 91 13-16 13 16 13-16 13 16 13-16 13 16", width: 4.5 },
  "left-arc": { path: "M41 14a37 37 0 0 0 0 72", width: 7 },
  "right-arc": { path: "M59 14a37 37 0 0 1 0 72", width: 7 },
  cross: { path: "m36 32 28 28m0-28L36 60", width: 8 },
  drop: { path: "M50 20C57 32 68 44 68 57a18 18 0 0 1-36 0C32 44 43 32 50 20z", width: 0 },
  flame: { path: "M50 20 60 42l8-10c9 22 3 44-18 44S23 54 32 32l8 10z", width: 0 },
};

const paths = new Map(Object.entries(GLYPHS).map(([name, { path }]) => [name, new Path2D(path)]));

/** Zooming makes stamps of every size, so they are dropped now and then. */
const MOST_STAMPS = 64;
/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();

/**
 * Draws on a square of 100 in the pen's colour.
 * @param {CanvasRenderingContext2D} pen
 * @param {Glyph} kind
 * @param {number} side How large it will look, which sets its thinnest line.
 */
export function drawGlyph(pen, kind, side) {
  const [path, { width }] = [/** @type {Path2D} */ (paths.get(kind)), GLYPHS[kind]];
  pen.setLineDash([]);
  pen.lineWidth = Math.max(width, 110 / side);
  if (width) pen.stroke(path);
  else pen.fill(path);
}

/**
 * A glyph as an image, which is much quicker to repeat than its path.
 * @param {Glyph} kind
 * @param {string} colour
 * @param {number} side
 * @param {number} ratio
 */
export function stampOf(kind, colour, side, ratio) {
  const key = `${kind}${colour} ${side} ${ratio}`;
  const known = stamps.get(key);
  if (known) return known;
  const stamp = document.createElement("canvas");
  stamp.width = stamp.height = Math.ceil(side * ratio);
  const pen = /** @type {CanvasRenderingContext2D} */ (stamp.getContext("2d"));
  pen.scale(stamp.width / 100, stamp.width / 100);
  pen.lineCap = pen.lineJoin = "round";
  pen.fillStyle = pen.strokeStyle = colour;
  drawGlyph(pen, kind, side);
  if (stamps.size === MOST_STAMPS) stamps.clear();
  stamps.set(key, stamp);
  return stamp;
}
