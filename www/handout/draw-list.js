// A draw list as objects, so that a figure can measure it, add to it and write it as SVG.

import { make } from "../dom.js";
import { FONT, paint } from "../paint.js";
import { drawingNames } from "../pkg/applese_maze.js";

/** @import { Frame, Op } from "../pkg/applese_maze.js" */

/** @typedef {{ op: Op, numbers: number[], text?: string, image?: ImageData }} Mark One operation, with the numbers that `src/view/picture.rs` gives it. */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {{ marks: Mark[], box: Box }} Figure */

/** As `Align` in `src/view/picture.rs`. */
export const [CENTRE, LEFT, RIGHT, AFTER] = [0, 1, 2, 3];

/** @type {Record<Op, number>} A line has four more for each of its pieces. */
const NUMBERS = {
  clear: 1,
  clip: 4,
  unclip: 0,
  fill: 6,
  outline: 8,
  glyph: 5,
  text: 7,
  line: 4,
  curve: 9,
  image: 6,
};

const ruler = /** @type {CanvasRenderingContext2D} */ (make("canvas", {}).getContext("2d"));

/**
 * @param {string} text
 * @param {number} size
 * @param {boolean | number} bold
 */
export function widthOf(text, size, bold) {
  ruler.font = `${bold ? 650 : 450} ${size.toFixed(1)}px ${FONT}`;
  return ruler.measureText(text).width;
}

/**
 * A text that follows another gets a place of its own, and a left-aligned one has just the room that it takes.
 * @param {Frame} frame
 */
export function marksOf([ops, words, images]) {
  const [[names], texts] = [drawingNames(), words.split("\n").values()];
  /** @type {Mark[]} */
  const marks = [];
  let [start, end] = [0, 0];
  for (let at = 0; at < ops.length; ) {
    const op = /** @type {Op} */ (names[ops[at++] ?? 0]);
    const count = NUMBERS[op] + (op === "line" ? 4 * (ops[at + 3] ?? 0) : 0);
    const numbers = [...ops.subarray(at, at + count)];
    at += count;
    if (op === "image") {
      // The pixels are in the module's memory, which the next call may change.
      const { data, width } = /** @type {ImageData} */ (images[numbers[0] ?? 0]);
      marks.push({ op, numbers, image: new ImageData(data.slice(), width) });
    } else if (op === "text") {
      const [x = 0, y = 0, size = 0, colour = 0, bold = 0, align = 0, room = 0] = numbers;
      const text = texts.next().value ?? "";
      const width = align === LEFT || align === AFTER ? widthOf(text, size, bold) : 0;
      if (align === LEFT) {
        marks.push({ op, text, numbers: [x, y, size, colour, bold, LEFT, Math.min(width, room)] });
        [start, end] = [x, x + width + size * 0.6];
      } else if (align !== AFTER) marks.push({ op, text, numbers });
      else if (end + width < start + room)
        marks.push({ op, text, numbers: [end, y, size, colour, bold, LEFT, width] });
    } else marks.push({ op, numbers });
  }
  return marks;
}

/**
 * @param {Figure} figure
 * @param {number} ratio Pixels for each unit.
 */
export function canvasOf({ marks, box }, ratio) {
  const [names] = drawingNames();
  const images = marks.flatMap(({ image }) => image ?? []);
  const ops = marks.flatMap(({ op, numbers, image }) => [
    names.indexOf(op),
    ...(image ? [images.indexOf(image), ...numbers.slice(1)] : numbers),
  ]);
  const words = marks.flatMap(({ text }) => text ?? []).join("\n");
  const canvas = make("canvas", { width: box.width * ratio, height: box.height * ratio });
  canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  paint(canvas, [new Float32Array(ops), words, images], ratio, box);
  return canvas;
}
