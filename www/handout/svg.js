// A figure as an SVG file, drawn as `paint.js` draws it on a canvas.

import { css } from "../colour.js";
import { make } from "../dom.js";
import { GLYPHS } from "../glyphs.js";
import { FONT } from "../paint.js";
import { drawingNames } from "../pkg/applese_maze.js";
import { shape } from "../puzzle.js";
import { CENTRE, LEFT } from "./draw-list.js";

/** @import { Glyph, Op } from "../pkg/applese_maze.js" */
/** @import { Figure, Mark } from "./draw-list.js" */

/** @typedef {[number, number, number, number, number, number, number, number, number, ...number[]]} Numbers */

const rounded = (/** @type {number} */ length) => Math.round(length * 100) / 100;

/** @param {number[]} pen */
function stroke([colour = 0, width = 1, dash = 0]) {
  const dashes = dash > 0 && { "stroke-dasharray": [dash * 0.6, dash * 0.9].map(rounded).join(" ") };
  return { stroke: css(colour), "stroke-width": width, ...dashes };
}

/** @param {ImageData} image */
function dataAddress(image) {
  const canvas = make("canvas", { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas.toDataURL();
}

/** @param {Figure} figure */
export function svgOf({ marks, box }) {
  const [, glyphs] = drawingNames();
  const root = shape("svg", {
    width: box.width,
    height: box.height,
    viewBox: [box.x, box.y, box.width, box.height].join(" "),
    fill: "none",
    "font-family": FONT,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  let [parent, clips] = [root, 0];
  /** @type {(tag: string, attributes: Parameters<typeof shape>[1]) => SVGElement} */
  const add = (tag, attributes) => parent.appendChild(shape(tag, attributes));

  /** @type {Record<Op, (numbers: Numbers, mark: Mark) => unknown>} */
  const write = {
    clear: ([colour]) => add("rect", { ...box, fill: css(colour) }),
    clip([x, y, width, height]) {
      const id = `clip-${clips++}`;
      add("clipPath", { id }).append(shape("rect", { x, y, width, height }));
      parent = add("g", { "clip-path": `url(#${id})` });
    },
    unclip() {
      parent = root;
    },
    fill: ([x, y, width, height, rx, colour]) => add("rect", { x, y, width, height, rx, fill: css(colour) }),
    outline: ([x, y, width, height, rx, ...pen]) => add("rect", { x, y, width, height, rx, ...stroke(pen) }),
    glyph([number, x, y, side, colour]) {
      const { path, width } = GLYPHS[/** @type {Glyph} */ (glyphs[number])];
      const ink = width ? stroke([colour, rounded(Math.max(width, 110 / side))]) : { fill: css(colour) };
      add("path", { d: path, transform: `translate(${x} ${y}) scale(${side / 100})`, ...ink });
    },
    text([x, y, size, colour, bold, align, room], { text = "" }) {
      // The reader's fonts may be wider, and must not run into what follows.
      const anchor =
        align === LEFT
          ? { textLength: room, lengthAdjust: "spacingAndGlyphs" }
          : { "text-anchor": align === CENTRE ? "middle" : "end" };
      const type = { "font-size": size, "font-weight": bold ? 650 : 450, fill: css(colour) };
      add("text", { x, y: rounded(y + size * 0.36), ...type, ...anchor }).append(text);
    },
    line([colour, width, dash, , ...ends]) {
      const d = ends.map((number, index) => `${["M", " ", "L", " "][index % 4]}${number}`).join("");
      add("path", { d, ...stroke([colour, width, dash]) });
    },
    curve: ([x, y, ...rest]) =>
      add("path", { d: `M${x} ${y}Q${rest.slice(0, 4)}`, ...stroke(rest.slice(4)) }),
    image([, x, y, width, height, smooth], { image }) {
      const href = dataAddress(/** @type {ImageData} */ (image));
      const style = { imageRendering: smooth ? "auto" : "pixelated" };
      parent.append(shape("image", { x, y, width, height, href, preserveAspectRatio: "none" }, style));
    },
  };
  for (const mark of marks) write[mark.op](/** @type {Numbers} */ (mark.numbers.map(rounded)), mark);
  return new XMLSerializer().serializeToString(root);
}
