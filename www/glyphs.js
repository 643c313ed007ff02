// The small drawings on tiles.

import { css } from "./colour.js";

/** @import { Glyph } from "./pkg/applese_maze.js" */

/**
 * On a square of 100: a path and its line width, or 0 to fill it.
 * @type {Record<Glyph, { path: string, width: number }>}
 */
export const GLYPHS = {
  waves: { path: "M12 78q9.5-8 19 0t19 0 19 0 19 0M12 90q9.5-8 19 0t19 0 19 0 19 0", width: 4.5 },
  peaks: { path: "m11 91 13-16 13 16 13-16 13 16 13-16 13 16", width: 4.5 },
  "left-gem": { path: "M48 14 17 50l31 36z", width: 0 },
  "right-gem": { path: "m52 14 31 36-31 36z", width: 0 },
  hatch: { path: "M10 36 36 10M10 63 63 10M10 90 90 10M37 90 90 37M64 90 90 64", width: 3 },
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
 * @param {number} colour
 * @param {number} pixels
 * @param {number} ratio
 */
export function stampOf(kind, colour, pixels, ratio) {
  const key = `${kind}${colour} ${pixels} ${ratio}`;
  const known = stamps.get(key);
  if (known) return known;
  const stamp = document.createElement("canvas");
  stamp.width = stamp.height = Math.max(1, pixels);
  const pen = /** @type {CanvasRenderingContext2D} */ (stamp.getContext("2d"));
  pen.scale(stamp.width / 100, stamp.width / 100);
  pen.lineCap = pen.lineJoin = "round";
  pen.fillStyle = pen.strokeStyle = css(colour);
  drawGlyph(pen, kind, pixels / ratio);
  if (stamps.size === MOST_STAMPS) stamps.clear();
  stamps.set(key, stamp);
  return stamp;
}
