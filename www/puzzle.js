// The puzzle as Rust describes it: its tiles, layers and algorithms, in the page's language and theme.

import { css } from "./colour.js";
import { GLYPHS } from "./glyphs.js";
import { inWords } from "./i18n.js";

/** @import { Algorithm, AlgorithmInfo, Descriptor, LayerInfo, TileInfo } from "./pkg/applese_maze.js" */

/** @type {Descriptor} */
let descriptor;
/** @type {(layer: number) => LayerInfo} */
let describeLayer;

export function puzzle() {
  return descriptor;
}

/**
 * Also hands its colours to the styles, so that what is on the page already follows the theme.
 * @param {Descriptor} described
 * @param {typeof describeLayer} layerOf There may be thousands of layers, so it lists only the first few.
 */
export function setPuzzle(described, layerOf) {
  [descriptor, describeLayer] = [described, layerOf];
  const { style, dataset } = document.documentElement;
  const set = (/** @type {string} */ name, /** @type {number} */ colour) =>
    style.setProperty(`--${name}`, css(colour));
  dataset.puzzle = described.id;
  described.layers.forEach(({ colour }, layer) => {
    set(`layer-${layer}`, colour);
  });
  described.tiles.forEach(({ colour, glyphs, letter }, tile) => {
    set(`tile-${tile}`, colour);
    if (letter) set(`letter-${tile}`, letter[2]);
    for (const [index, glyph] of glyphs.entries()) set(`tile-${tile}-${index}`, glyph[1]);
  });
}

/**
 * Makes something as another puzzle looks and speaks, such as a printed page of a save.
 * @template Made
 * @param {Descriptor} other
 * @param {() => Made} make
 */
export function asPuzzle(other, make) {
  const open = descriptor;
  descriptor = other;
  try {
    return inWords(other.words, make);
  } finally {
    descriptor = open;
  }
}

/** @param {number} layer */
export function layerInfo(layer) {
  return descriptor.layers[layer] ?? describeLayer(layer);
}

/** @param {number} tile */
export function tileInfo(tile) {
  return /** @type {TileInfo} */ (descriptor.tiles[tile]);
}

/**
 * A result as the judge wants it printed.
 * @param {number} result -1 for no route.
 */
export function printedAs(result) {
  return result < 0 ? descriptor.terms.unreachable : String(result);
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
  const { glyphs, letter, symbol } = tileInfo(tile);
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
  if (letter) {
    const text = shape("text", { x: letter[0], y: letter[1] + 18 }, { fill: `var(--letter-${tile})` });
    icon.appendChild(text).append(symbol);
  }
  return icon;
}

/**
 * Tiles that differ only by their letter as one, named like "key a–j".
 * @param {number[]} tiles
 * @returns {{ tile: number, name: string, symbols: string }[]}
 */
export function tileFamilies(tiles) {
  const firsts = tiles.filter(
    (tile) => tile === tiles.find((other) => tileInfo(other).family === tileInfo(tile).family),
  );
  return firsts.map((tile) => {
    const { family, name, symbol } = tileInfo(tile);
    const all = tiles.map(tileInfo).flatMap((other) => (other.family === family ? other.symbol : []));
    const isRun = all.every((each, index) => each.charCodeAt(0) === symbol.charCodeAt(0) + index);
    const symbols = isRun && all.length > 2 ? `${symbol}–${all.at(-1)}` : all.join(", ");
    const named = name === symbol || name.endsWith(` ${symbol}`);
    return { tile, symbols, name: named ? name.slice(0, -1) + symbols : name };
  });
}
