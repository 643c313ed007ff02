// A maze in a few pixels.

import { make } from "./dom.js";

/**
 * @param {number} width
 * @param {ArrayLike<number>} rgba
 */
export function thumbnailCanvas(width, rgba) {
  const image = new ImageData(new Uint8ClampedArray(rgba), width);
  const canvas = make("canvas", { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
