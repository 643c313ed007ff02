// A maze in black, white and grey, for paper. A cell is 100 units wide.

import { GLYPHS } from "./glyphs.js";
import { puzzle, shape } from "./puzzle.js";
import { engine, latest } from "./session.js";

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
 * @param {string[]} rows Of symbols.
 * @param {boolean} drawn Whether tiles have their drawings, or else their symbols.
 */
function cells(rows, drawn) {
  const { tiles, ends } = puzzle();
  const group = shape("g", {});
  const [width, height] = [100 * (rows[0]?.length ?? 0), 100 * rows.length];
  /** @type {(symbol: string) => [x: number, y: number][]} */
  const cornersOf = (symbol) =>
    rows.flatMap((row, y) => [...row].flatMap((found, x) => (found === symbol ? [[100 * x, 100 * y]] : [])));
  const fills = greys();
  tiles.forEach(({ symbol, glyphs, letter }, tile) => {
    const corners = cornersOf(symbol);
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
      else if (letter || (!drawn && glyphs.length > 0))
        group.append(label(symbol, { x: x + 50, y: y + 75 }, 90));
    }
  });
  const across = rows.map((_, row) => `M0 ${100 * row}H${width}`);
  const down = [...(rows[0] ?? "")].map((_, column) => `M${100 * column} 0V${height}`);
  group.append(
    shape("path", { class: "lines", d: [...across, ...down].join("") }),
    shape("rect", { class: "border", width, height }),
  );
  for (const end of ends) {
    for (const [x, y] of cornersOf(end)) {
      group.append(
        shape("circle", { class: "end", cx: x + 50, cy: y + 50, r: drawn ? 38 : 60 }),
        label(end, { class: "end", x: x + 50, y: y + (drawn ? 68 : 80) }, drawn ? 50 : 85),
      );
    }
  }
  return group;
}

/** @param {string} symbol A tile's or an end's. */
export function paperTile(symbol) {
  const icon = shape("svg", { viewBox: "-2 -2 104 104" });
  icon.append(cells([symbol], true));
  return icon;
}

/**
 * With rulers.
 * @param {string[]} rows Of symbols.
 */
export function paperMaze(rows) {
  const columns = rows[0]?.length ?? 0;
  const cell = Math.min(LARGEST_CELL, LARGEST_MAZE / Math.max(rows.length, columns));
  const unit = 100 / cell;
  const [width, height] = [columns, rows.length].map((count) => count * cell + RULER + 1);
  const viewBox = [-RULER, -RULER, width, height].map((length = 0) => length * unit).join(" ");
  const maze = shape("svg", { viewBox, class: "maze" }, { width: `${width}mm`, height: `${height}mm` });
  const [first, every] = [latest().settings.countFromZero ? 0 : 1, cell < SMALLEST_DRAWN ? 5 : 1];
  const size = RULER_TYPE * unit;
  for (let line = 0; line < Math.max(rows.length, columns); line++) {
    const [number, middle] = [line + first, 100 * line + 50];
    if (number % every > 0) continue;
    if (line < columns) maze.append(label(number, { x: middle, y: -size / 2 }, size));
    if (line < rows.length) maze.append(label(number, { x: -size * 1.2, y: middle + size * 0.36 }, size));
  }
  maze.append(cells(rows, cell >= SMALLEST_DRAWN));
  return maze;
}
