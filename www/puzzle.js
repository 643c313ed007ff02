// The puzzle as Rust describes it: its tiles, layers and algorithms, in the page's language and theme.

import { css } from "./colour.js";
import { GLYPHS } from "./glyphs.js";

/** @import { Algorithm, AlgorithmInfo, Descriptor, LayerInfo, TileInfo } from "./pkg/applese_maze.js" */

/** @type {Descriptor} */
let descriptor;

export function puzzle() {
  return descriptor;
}

/**
 * Also hands its colours to the styles, so that what is on the page already follows the theme.
 * @param {Descriptor} described
 */
export function setPuzzle(described) {
  descriptor = described;
  const { style, dataset } = document.documentElement;
  const set = (/** @type {string} */ name, /** @type {number} */ colour) =>
    style.setProperty(`--${name}`, css(colour));
  dataset.puzzle = described.id;
  described.layers.forEach(({ colour, tint }, layer) => {
    set(`layer-${layer}`, colour);
    set(`tint-${layer}`, tint);
  });
  described.tiles.forEach(({ colour, glyphs }, tile) => {
    set(`tile-${tile}`, colour);
    for (const [index, glyph] of glyphs.entries()) set(`tile-${tile}-${index}`, glyph[1]);
  });
}

/** @param {number} layer */
export function layerInfo(layer) {
  return /** @type {LayerInfo} */ (descriptor.layers[layer]);
}

/** @param {number} tile */
export function tileInfo(tile) {
  return /** @type {TileInfo} */ (descriptor.tiles[tile]);
}

/** @param {Algorithm} id */
export function algorithmInfo(id) {
  return /** @type {AlgorithmInfo} */ (descriptor.algorithms.find((algorithm) => algorithm.id === id));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | undefined>} attributes
 * @param {Record<string, string>} style
 */
export function shape(tag, attributes, style = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  Object.assign(made.style, style);
  return /** @type {SVGElement} */ (made);
}

/**
 * A tile as it looks in the maze.
 * @param {number} tile
 */
export function tileIcon(tile) {
  const { glyphs, lettered, symbol } = tileInfo(tile);
  const icon = shape("svg", { viewBox: "0 0 100 100", class: "tile", "aria-hidden": "true" });
  icon.append(shape("rect", { x: 3, y: 3, width: 94, height: 94, rx: 12 }, { fill: `var(--tile-${tile})` }));
  glyphs.forEach(([name], index) => {
    const [{ path, width }, colour] = [GLYPHS[name], `var(--tile-${tile}-${index})`];
    icon.append(
      shape(
        "path",
        { d: path },
        width ? { stroke: colour, strokeWidth: `${width * 1.2}` } : { fill: colour },
      ),
    );
  });
  if (lettered) icon.appendChild(shape("text", { x: 50, y: 70 })).append(symbol);
  return icon;
}
