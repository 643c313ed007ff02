// The small drawings on tiles.

import { css } from "./colour.js";

/** @import { Glyph } from "./pkg/applese_maze.js" */

const KEY = "M68 58 95 85 85 95l-6-6-7 7-9-9 7-7-12-12A34 34 0 1 1 68 58z";
const ARCH = "M14 94V42a36 36 0 0 1 72 0v52";

/**
 * @param {number} radius
 * @param {number} clockwise One that is not cuts a hole in one that is.
 */
function disc(radius, clockwise) {
  const half = `a${radius} ${radius} 0 1 ${clockwise}`;
  return `M${50 - radius} 50${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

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
  key: { path: KEY, width: 0 },
  "held-key": { path: KEY, width: 4 },
  door: { path: `${ARCH}z`, width: 0 },
  "open-door": { path: `${ARCH}M14 94l14-10V18`, width: 6 },
  pad: { path: `${disc(32, 1)}${disc(47, 1)}${disc(40, 0)}`, width: 0 },
  switch: {
    path: "M14 90V76h14a22 22 0 0 1 16-18l11-22a16 16 0 1 1 10 5L55 58a22 22 0 0 1 17 18h14v14z",
    width: 0,
  },
  guard: {
    path: "M28 32a22 22 0 0 1 44 0h8v8H20v-8zM32 45h36a18 18 0 0 1-36 0zM14 92q2-25 36-25t36 25z",
    width: 0,
  },
  enemy: { path: `${disc(38, 1)}M22 36v24h56V36zM29 42l16 6v7H29zM71 42v13H55v-7z`, width: 0 },
  weight: { path: "M22 30h18a13 13 0 1 1 20 0h18l14 62H8z", width: 0 },
  bricks: { path: "M3 34h94M3 66h94M50 3v31M26 34v32M74 34v32M50 66v31", width: 3.5 },
  rubble: { path: "M8 93V78h19l5 15zM39 93l6-13 18 5-2 8zM69 93l5-17h18v17z", width: 0 },
  burst: {
    path: "m50 2 10 23 24-9-9 24 23 10-23 10 9 24-24-9-10 23-10-23-24 9 9-24L2 50l23-10-9-24 24 9z",
    width: 0,
  },
  face: { path: "M38 38v8m24-8v8M33 60q17 16 34 0", width: 7 },
  up: { path: "M50 18 80 52H60v28H40V52H20z", width: 0 },
  right: { path: "M82 50 48 80V60H20V40h28V20z", width: 0 },
  down: { path: "M50 82 20 48h20V20h20v28h20z", width: 0 },
  left: { path: "M18 50 52 20v20h28v20H52v20z", width: 0 },
};

const paths = new Map(Object.entries(GLYPHS).map(([name, { path }]) => [name, new Path2D(path)]));

/** Zooming makes stamps of every size, so they are dropped now and then. */
const MOST_STAMPS = 256;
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
