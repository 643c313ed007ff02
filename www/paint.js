// Replays a draw list from `src/view/picture.rs` on a canvas.

import { css } from "./colour.js";
import { drawGlyph, stampOf } from "./glyphs.js";
import { drawingNames } from "./pkg/applese_maze.js";

/** @import { Glyph, Op } from "./pkg/applese_maze.js" */

export const FONT = 'system-ui, "Segoe UI", "PingFang SC", "Microsoft YaHei", sans-serif';

/** Larger glyphs are few, and sharper as paths. */
const LARGEST_STAMP = 48;

const scratch = document.createElement("canvas");

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./pkg/applese_maze.js").Frame} frame
 * @param {number} ratio Canvas pixels for each unit of the draw list.
 * @param {{ x: number, y: number }} corner The point of the draw list at the canvas's top left.
 */
export function paint(canvas, [ops, words, images], ratio, corner = { x: 0, y: 0 }) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  const texts = words.split("\n").values();
  let at = 0;
  const next = () => /** @type {number} */ (ops[at++]);
  /** @returns {[number, number, number, number]} */
  const four = () => [next(), next(), next(), next()];

  /** @type {(x: number, y: number, scale: number) => void} */
  const place = (x, y, scale) =>
    pen.setTransform(scale * ratio, 0, 0, scale * ratio, (x - corner.x) * ratio, (y - corner.y) * ratio);

  // Setting a font or a colour means parsing it, which costs more than most of the drawing.
  let font = 0;
  let alignment = -1;
  let ink = -1;
  const useInk = (/** @type {number} */ colour) => {
    if (colour !== ink) pen.fillStyle = pen.strokeStyle = css(colour);
    ink = colour;
  };
  const usePen = () => {
    useInk(next());
    pen.lineWidth = next();
    const dash = next();
    pen.setLineDash(dash ? [dash * 0.6, dash * 0.9] : []);
  };
  /** Where the last text began and ended. */
  let [textStart, textEnd] = [0, 0];

  const [opNames, glyphNames] = drawingNames();
  /** @type {Record<Op, () => void>} */
  const named = {
    clear() {
      useInk(next());
      pen.fillRect(corner.x, corner.y, canvas.width / ratio, canvas.height / ratio);
    },
    clip() {
      pen.beginPath();
      pen.rect(...four());
      pen.clip();
    },
    unclip() {
      pen.restore();
      pen.save();
      [font, alignment, ink] = [0, -1, -1];
    },
    fill() {
      const [box, radius] = [four(), next()];
      useInk(next());
      if (radius === 0) return pen.fillRect(...box);
      pen.beginPath();
      pen.roundRect(...box, radius);
      pen.fill();
    },
    outline() {
      pen.beginPath();
      pen.roundRect(...four(), next());
      usePen();
      pen.stroke();
    },
    glyph() {
      const [number, x, y, side] = four();
      const kind = /** @type {Glyph} */ (glyphNames[number]);
      const colour = next();
      if (side < LARGEST_STAMP) {
        // On whole pixels a stamp is copied, and not resampled.
        const stamp = stampOf(kind, colour, Math.round(side * ratio), ratio);
        const snap = (/** @type {number} */ length) => Math.round(length * ratio) / ratio;
        return pen.drawImage(stamp, snap(x), snap(y), stamp.width / ratio, stamp.width / ratio);
      }
      useInk(colour);
      place(x, y, side / 100);
      drawGlyph(pen, kind, side);
      place(0, 0, 1);
    },
    text() {
      const [x, y, size, colour] = four();
      const [bold, align, room] = [next(), next(), next()];
      const said = texts.next().value ?? "";
      const wanted = bold ? -size : size;
      if (wanted !== font) pen.font = `${bold ? 650 : 450} ${size.toFixed(1)}px ${FONT}`;
      if (align !== alignment) pen.textAlign = align === 0 ? "center" : align === 2 ? "right" : "left";
      [font, alignment] = [wanted, align];
      useInk(colour);
      // Digits and capitals are about 0.72 of the size tall, so this centres them on y.
      const baseline = y + size * 0.36;
      if (align === 0 || align === 2) return pen.fillText(said, x, baseline);
      const { width } = pen.measureText(said);
      if (align === 1) {
        pen.fillText(said, x, baseline, room);
        [textStart, textEnd] = [x, x + width + size * 0.6];
      } else if (textEnd + width < textStart + room) {
        pen.fillText(said, textEnd, baseline);
      }
    },
    line() {
      usePen();
      pen.beginPath();
      for (let pieces = next(); pieces > 0; pieces--) {
        pen.moveTo(next(), next());
        pen.lineTo(next(), next());
      }
      pen.stroke();
    },
    curve() {
      pen.beginPath();
      pen.moveTo(next(), next());
      pen.quadraticCurveTo(...four());
      usePen();
      pen.stroke();
    },
    image() {
      const pixels = /** @type {ImageData} */ (images[next()]);
      const box = four();
      if (scratch.width !== pixels.width) scratch.width = pixels.width;
      if (scratch.height !== pixels.height) scratch.height = pixels.height;
      scratch.getContext("2d")?.putImageData(pixels, 0, 0);
      pen.imageSmoothingEnabled = next() === 1;
      pen.drawImage(scratch, ...box);
      pen.imageSmoothingEnabled = true;
    },
  };
  const draw = opNames.map((name) => named[name]);

  place(0, 0, 1);
  pen.lineCap = pen.lineJoin = "round";
  pen.save();
  while (at < ops.length) draw[next()]?.();
  pen.restore();
}
