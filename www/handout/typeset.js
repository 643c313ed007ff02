// Sets a caption's elements as marks: lines of text, with states and tiles as they look on the page.

import { place, stateOf } from "../panels/chips.js";
import { drawingNames } from "../pkg/applese_maze.js";
import { layerInfo, tileInfo } from "../puzzle.js";
import { engine } from "../session.js";
import { CENTRE, LEFT, widthOf } from "./draw-list.js";

/** @import { Glyph, Node as State } from "../pkg/applese_maze.js" */
/** @import { Mark } from "./draw-list.js" */

/** @typedef {{ colour: number, bold: boolean }} Type */
/** @typedef {{ width: number, draw: (x: number, y: number) => Mark[] }} Inset Drawn from its left middle. */

const [SIZE, CHIP_SIZE, LINE, CHIP, GAP] = [15, 13, 25, 20, 7];
/** The column of a sentence's directions. */
const WAY_WIDTH = 52;
/** A line may break before a word or a Chinese character, but not before closing punctuation. */
const WORDS = /\s+|“?(?:\p{sc=Han}|[^\s\p{sc=Han}，。：；）]+)[，。：；）”]*|./gu;

/**
 * @param {string} text
 * @param {[x: number, y: number]} at
 * @param {number} size
 * @param {Type} type
 * @returns {Mark}
 */
function written(text, at, size, { colour, bold }, align = LEFT) {
  return { op: "text", text, numbers: [...at, size, colour, Number(bold), align, widthOf(text, size, bold)] };
}

/** @type {(glyph: Glyph, x: number, y: number, side: number, colour: number) => Mark} */
const drawn = (glyph, ...numbers) => ({
  op: "glyph",
  numbers: [drawingNames()[1].indexOf(glyph), ...numbers],
});

/**
 * @param {Element} chip
 * @param {State} state
 * @param {Record<string, number>} palette
 * @returns {Inset}
 */
function chipInset(chip, { cell, layer }, { ink = 0, "on-strong": onStrong = 0 }) {
  const [{ colour, tint, glyph, tag }, time] = [layerInfo(layer), chip.querySelector("b")?.textContent];
  const [queued, current] = ["queued", "current"].map((look) => chip.classList.contains(look));
  const [sign, letters] = queued ? [onStrong, onStrong] : [colour, ink];
  const lead = Math.max(CHIP, widthOf(tag, CHIP_SIZE, true) + 10);
  const named = lead + widthOf(place(cell), CHIP_SIZE, false) + 4;
  const timed = time ? widthOf(time, CHIP_SIZE, true) + 10 : 0;
  const width = named + timed + 2;
  const draw = (/** @type {number} */ x, /** @type {number} */ y) => {
    const box = [x, y - CHIP / 2, width, CHIP, 5];
    /** @type {Mark[]} */
    const marks = [
      { op: "fill", numbers: [...box, queued ? colour : tint] },
      glyph
        ? drawn(glyph, x, y - CHIP / 2, CHIP, sign)
        : tag
          ? written(tag, [x + lead / 2, y], CHIP_SIZE, { colour: sign, bold: true }, CENTRE)
          : { op: "fill", numbers: [x + 6, y - 4, 8, 8, 4, sign] },
      written(place(cell), [x + lead - 1, y], CHIP_SIZE, { colour: letters, bold: false }),
    ];
    if (current) marks.push({ op: "outline", numbers: [...box, ink, 1.8, 0] });
    if (time) {
      marks.push(
        { op: "fill", numbers: [x + named, y - 8, timed, 16, 8, colour] },
        written(time, [x + named + timed / 2, y], CHIP_SIZE, { colour: onStrong, bold: true }, CENTRE),
      );
    }
    return marks;
  };
  return { width: width + 1, draw };
}

/**
 * @param {number} tile
 * @returns {Inset}
 */
function tileInset(tile) {
  const { colour, glyphs, letter, symbol } = tileInfo(tile);
  /** @type {(letter: [number, number, number], x: number, y: number) => Mark} */
  const lettered = ([across, down, colour], x, y) =>
    written(symbol, [x + (CHIP * across) / 100, y + (CHIP * down) / 100], 11, { colour, bold: true }, CENTRE);
  return {
    width: CHIP + 4,
    draw: (x, y) => [
      { op: "fill", numbers: [x, y - CHIP / 2, CHIP, CHIP, 3, colour] },
      ...glyphs.map(([glyph, colour]) => drawn(glyph, x, y - CHIP / 2, CHIP, colour)),
      ...(letter ? [lettered(letter, x, y - CHIP / 2)] : []),
    ],
  };
}

/**
 * @param {Element} caption In it, a `data` element stands for the tile of that value.
 * @param {{ x: number, y: number, width: number }} room
 * @returns {{ marks: Mark[], bottom: number }}
 */
export function typeset(caption, room) {
  const palette = engine().palette();
  const { ink = 0, muted = 0, alert = 0 } = palette;
  /** @type {Mark[]} */
  const marks = [];
  let [x, top] = [room.x, room.y];
  const endLine = () => {
    if (x > room.x) [x, top] = [room.x, top + LINE];
  };
  const fits = (/** @type {number} */ width) => x === room.x || x + width <= room.x + room.width;

  /** @type {(text: string, type: Type) => void} */
  const write = (text, type) => {
    let run = "";
    const measure = (/** @type {string} */ part) => widthOf(part, SIZE, type.bold);
    const flush = () => {
      const [said, lead] = [run.trim(), measure(run) - measure(run.trimStart())];
      if (said) marks.push(written(said, [x + lead, top + LINE / 2], SIZE, type));
      [x, run] = [x + measure(run), ""];
    };
    for (const [word] of text.matchAll(WORDS)) {
      const blank = word.trim() === "";
      if (!blank && x + measure(run + word) > room.x + room.width) {
        flush();
        endLine();
      }
      if (!blank || run || x > room.x) run += word;
    }
    flush();
  };

  /** @type {(node: Node, outer: Type) => void} */
  const set = (node, outer) => {
    if (!(node instanceof HTMLElement)) return write(node.textContent ?? "", outer);
    const state = stateOf(node);
    const inset = state
      ? chipInset(node, state, palette)
      : node instanceof HTMLDataElement && tileInset(Number(node.value));
    if (inset) {
      if (!fits(inset.width)) endLine();
      marks.push(...inset.draw(x, top + LINE / 2));
      x += inset.width;
      return;
    }
    const colour = node.matches(".wrong")
      ? alert
      : node.matches("header, .aside, .refused")
        ? muted
        : outer.colour;
    const block = node.matches(":is(div, p, h2, h3, ol, ul, li):not(.queue > *, header > *)");
    if (block) endLine();
    if (node.matches(".strip, .told")) top += GAP;
    for (const child of node.childNodes) set(child, { colour, bold: outer.bold || node.matches("h2, h3") });
    if (block) endLine();
    else if (node.matches(".way")) x = Math.max(x, room.x + WAY_WIDTH);
    else if (node.matches("header > *")) x += 2 * GAP;
    else if (node.matches("li")) x += GAP / 2;
  };
  set(caption, { colour: ink, bold: false });
  return { marks, bottom: top };
}
