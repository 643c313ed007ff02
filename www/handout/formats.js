// Figures as files.

import { canvasOf } from "./draw-list.js";
import { pause } from "./settle.js";
import { svgOf } from "./svg.js";

/** @import { Figure } from "./draw-list.js" */

/** @typedef {{ steps: number[], figure: (step: number) => Promise<Figure>, progress: (done: number) => void, signal: AbortSignal }} Series */

/** In a GIF or a zip. */
export const MOST_PICTURES = 150;
const PNG_RATIO = 2;
/** In seconds. */
const [GIF_LENGTH, LONGEST_AUTO, LAST_FRAME] = [8, 0.6, 2.5];

/** @type {Record<"png" | "svg", (figure: Figure) => Promise<Blob>>} */
export const STILLS = {
  png: (figure) =>
    new Promise((resolve, reject) =>
      canvasOf(figure, PNG_RATIO).toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG")))),
    ),
  svg: async (figure) => new Blob([svgOf(figure)], { type: "image/svg+xml" }),
};

/**
 * Every step of a range, or as many as there may be, evenly spaced and with both ends.
 * @param {number} from
 * @param {number} to
 */
export function stepsOf(from, to) {
  const gaps = Math.min(to - from, MOST_PICTURES - 1);
  return Array.from(
    { length: gaps + 1 },
    (_, index) => from + Math.round(((to - from) * index) / (gaps || 1)),
  );
}

/**
 * Each step's figure, all as tall as the tallest. They are made twice, since they are too large to keep.
 * @param {Series} series
 */
async function* evenFigures({ steps, figure, progress, signal }) {
  let height = 0;
  for (const [index, step] of [...steps, ...steps].entries()) {
    await pause(signal);
    const { marks, box } = await figure(step);
    height = Math.max(height, box.height);
    if (index >= steps.length) yield { step, marks, box: { ...box, height } };
    progress((index + 1) / steps.length / 2);
  }
}

/**
 * @param {Series} series
 * @param {number} seconds For each picture, or 0 for what suits their number.
 * @param {typeof import("../pkg/extras.js").Gif} Gif
 */
export async function gifOf(series, seconds, Gif) {
  const delay = seconds || Math.min(LONGEST_AUTO, GIF_LENGTH / series.steps.length);
  /** @type {InstanceType<typeof Gif> | undefined} */
  let gif;
  try {
    for await (const figure of evenFigures(series)) {
      const canvas = canvasOf(figure, 1);
      gif ??= new Gif(canvas.width, canvas.height);
      const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      const stays = figure.step === series.steps.at(-1) ? Math.max(delay, LAST_FRAME) : delay;
      gif.add(new Uint8Array(pixels), Math.round(100 * stays));
    }
  } catch (error) {
    gif?.free();
    throw error;
  }
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (gif?.finish())], { type: "image/gif" });
}

/**
 * @param {Series} series
 * @param {"png" | "svg"} format
 * @param {typeof import("./zip.js").zipped} zipped
 */
export async function zipOf(series, format, zipped) {
  const digits = String(series.steps.at(-1)).length;
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for await (const figure of evenFigures(series)) {
    const name = `step-${String(figure.step).padStart(digits, "0")}.${format}`;
    files[name] = new Uint8Array(await (await STILLS[format](figure)).arrayBuffer());
  }
  // A PNG is compressed already.
  return zipped(files, format === "svg");
}
