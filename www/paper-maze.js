// A maze in black, white and grey, for paper. A cell is 100 units wide.

import { GLYPHS } from "./glyphs.js";
import { puzzle, shape } from "./puzzle.js";
import { engine, firstNumber } from "./session.js";

/** @import { Cell } from "./pkg/applese_maze.js" */

/** @typedef {{ rows: number, columns: number, tiles: Uint8Array | number[], ends: Cell[][] }} Cells The starts, and then the targets. */
/** @typedef {Cells & { values: number[], present: number[] }} Sheet With its parameters, and the tiles to explain. */

/** In millimetres. With its heading, the largest maze fits under the rules on A4 and on Letter. */
const [LARGEST_CELL, LARGEST_MAZE, RULER, RULER_TYPE] = [10, 170, 6, 2.4];
/** In a smaller cell, a tile's symbol is easier to read than its drawing. */
const SMALLEST_DRAWN = 4;

/** Colours would print as much the same grey, so each coloured tile gets a grey of its own. */
function greys() {
  const { ground, wall } = engine().palette();
  const { tiles } = puzzle();
  const coloured = tiles.filter(({ colour }) => colour !== ground && colour !== wall);
  return tiles.map((tile) => {
    if (tile.stands && coloured.includes(tile)) return "#bbb";
    if (!coloured.includes(tile)) return tile.colour === wall ? "#333" : "#fff";
    return `hsl(0 0% ${92 - (20 * coloured.indexOf(tile)) / Math.max(1, coloured.length - 1)}%)`;
  });
}

/**
 * @param {string | number} said
 * @param {Record<string, string | number>} place
 * @param {number} size
 */
function label(said, place, size) {
  const text = shape("text", place, { fontSize: `${size}px` });
  text.append(String(said));
  return text;
}

/**
 * The cells alone.
 * @param {Cells} maze
 * @param {boolean} drawn Whether tiles have their drawings, or else their symbols.
 */
function cells({ rows, columns, tiles: placed, ends }, drawn) {
  const { tiles } = puzzle();
  const group = shape("g", {});
  const [width, height] = [100 * columns, 100 * rows];
  /** @type {[x: number, y: number][][]} */
  const cornersOf = tiles.map(() => []);
  for (const [at, tile] of placed.entries())
    cornersOf[tile]?.push([100 * (at % columns), 100 * Math.floor(at / columns)]);
  const fills = greys();
  tiles.forEach(({ symbol, glyphs, letter, stands }, tile) => {
    const corners = cornersOf[tile] ?? [];
    const d = corners.map((corner) => `M${corner}h100v100h-100z`).join("");
    group.append(shape("path", { d, fill: fills[tile] ?? "", stroke: "none" }));
    for (const [x, y] of corners) {
      for (const [name] of drawn ? glyphs : []) {
        const { path, width } = GLYPHS[name];
        // In outline, so that a route or a pencil shows over it.
        group.append(
          shape("path", { d: path, transform: `translate(${x} ${y})`, "stroke-width": width || 3 }),
        );
      }
      if (drawn && letter) group.append(label(symbol, { x: x + letter[0], y: y + letter[1] + 18 }, 50));
      // A small brick is told by its grey alone.
      else if (letter || (!drawn && glyphs.length > 0 && (!stands || fills[tile] === "#fff")))
        group.append(label(symbol, { x: x + 50, y: y + 75 }, 90));
    }
  });
  const across = Array.from({ length: rows }, (_, row) => `M0 ${100 * row}H${width}`);
  const down = Array.from({ length: columns }, (_, column) => `M${100 * column} 0V${height}`);
  group.append(
    shape("path", { class: "lines", d: [...across, ...down].join("") }),
    shape("rect", { class: "border", width, height }),
  );
  ends.forEach((own, end) => {
    for (const { row, column } of own) {
      // In a maze of one cell, the two stand side by side.
      const aside = rows * columns === 1 && ends[1 - end]?.length ? 50 * end - 25 : 0;
      const [x, y, scale] = [100 * column + 50 + aside, 100 * row + 50, aside ? 0.65 : drawn ? 1 : 1.65];
      group.append(
        shape("circle", { class: "end", cx: x, cy: y, r: 38 * scale }),
        label(puzzle().ends[end] ?? "", { class: "end", x, y: y + 18 * scale }, 50 * scale),
      );
    }
  });
  return group;
}

/** @param {number} tile */
export function paperTile(tile) {
  const icon = shape("svg", { viewBox: "-2 -2 104 104" });
  icon.append(cells({ rows: 1, columns: 1, tiles: [tile], ends: [] }, true));
  return icon;
}

/**
 * With rulers.
 * @param {Cells} sheet
 */
export function paperMaze(sheet) {
  const { rows, columns } = sheet;
  const cell = Math.min(LARGEST_CELL, LARGEST_MAZE / Math.max(rows, columns));
  const unit = 100 / cell;
  const [width, height] = [columns, rows].map((count) => count * cell + RULER + 1);
  const viewBox = [-RULER, -RULER, width, height].map((length = 0) => length * unit).join(" ");
  const maze = shape("svg", { viewBox, class: "maze" }, { width: `${width}mm`, height: `${height}mm` });
  const [first, every] = [firstNumber(), cell < SMALLEST_DRAWN ? 5 : 1];
  const size = RULER_TYPE * unit;
  for (let line = 0; line < Math.max(rows, columns); line++) {
    const [number, middle] = [line + first, 100 * line + 50];
    if (number % every > 0) continue;
    if (line < columns) maze.append(label(number, { x: middle, y: -size / 2 }, size));
    if (line < rows) maze.append(label(number, { x: -size * 1.2, y: middle + size * 0.36 }, size));
  }
  maze.append(cells(sheet, cell >= SMALLEST_DRAWN));
  return maze;
}
