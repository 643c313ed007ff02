// Runs in Chromium: our solver beside its JavaScript peers.

import PF from "pathfinding";
import { parse } from "../../dist/api.js";

/** The result, and the median milliseconds of up to nine runs or two seconds' worth. */
function timed(prepare, solve) {
  // Gives the browser's optimising compilers time to finish.
  for (const began = performance.now(); performance.now() - began < 300; ) solve(prepare());
  const times = [];
  let answer;
  for (
    const began = performance.now();
    times.length < 3 || (times.length < 9 && performance.now() - began < 2000);
  ) {
    const input = prepare();
    const start = performance.now();
    answer = solve(input);
    times.push(performance.now() - start);
  }
  return { answer, ms: times.sort((a, b) => a - b)[times.length >> 1] };
}

/** A padded grid with a bit for each element that may still enter, and a flat queue read by levels. */
function typedArrayBfs({ cells, width, start, target }) {
  const open = cells.slice();
  const queue = new Int32Array(2 * open.length);
  let [head, tail] = [0, 0];
  queue[tail++] = start << 1;
  open[start] &= ~1;
  const offer = (cell, element) => {
    if ((open[cell] & (1 << element)) === 0) return;
    open[cell] ^= 1 << element;
    queue[tail++] = (cell << 1) | element;
  };
  for (let time = 0; head < tail; time++) {
    for (const levelEnd = tail; head < levelEnd; head++) {
      const cell = queue[head] >> 1;
      const element = queue[head] & 1;
      if (cell === target) return time;
      offer(cell - width, element);
      offer(cell + 1, element);
      offer(cell + width, element);
      offer(cell - 1, element);
      if (open[cell] & 4) offer(cell, element ^ 1);
    }
  }
  return -1;
}

function padded(rows) {
  const width = rows[0].length + 2;
  const cells = new Uint8Array(width * (rows.length + 2));
  const bits = { ".": 3, S: 3, T: 3, "#": 0, "~": 1, w: 2, "@": 7 };
  for (const [row, text] of rows.entries()) {
    for (let column = 0; column < text.length; column++)
      cells[(row + 1) * width + column + 1] = bits[text[column]];
  }
  return { cells, width, start: width + 1, target: cells.length - width - 2 };
}

async function load(url) {
  const text = await (await fetch(url)).text();
  return { maze: parse(text), rows: text.trim().split("\n").slice(1) };
}

globalThis.answerOnly = async (url) => {
  const { maze, rows } = await load(url);
  const grid = padded(rows);
  const result = {
    ours: timed(
      () => maze,
      () => maze.answer(),
    ),
    theirs: timed(() => grid, typedArrayBfs),
  };
  maze.free();
  return result;
};

/** Its answer is the code of the text's error, if it has one. */
globalThis.read = async (url) => {
  const text = await (await fetch(url)).text();
  const read = () => {
    try {
      return parse(text).free();
    } catch (error) {
      return error.code;
    }
  };
  return timed(() => {}, read);
};

globalThis.recorded = async (url) => {
  const { maze, rows } = await load(url);
  const [last, walls] = [
    rows.length - 1,
    rows.map((row) => [...row].map((symbol) => Number(symbol === "#"))),
  ];
  const find = (grid) => new PF.BreadthFirstFinder().findPath(0, 0, last, last, grid).length - 1;
  return {
    ours: timed(
      () => maze,
      () => maze.solve("bfs").time,
    ),
    theirs: timed(() => new PF.Grid(walls), find),
  };
};
