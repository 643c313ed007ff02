// Large texts and mazes in the shapes that are slowest to read or to solve.

/** Not of the size of the page's first maze, so that its opening shows. */
const MAZE = "4 5\n.w@..\n.S#..\n~w#..\n@w.~T\n";
const PROSE = "The maze has 2 elements, and Applese starts as water. It takes one unit of time to switch. ";

const repeated = (unit, bytes) => unit.repeat(Math.floor(bytes / Buffer.byteLength(unit)));

/** The rows of a square of one tile, with the ends in opposite corners. */
export function solid(side, tile = ".") {
  const rows = Array(side).fill(tile.repeat(side));
  return [`S${rows[0].slice(1)}`, ...rows.slice(2), `${rows[0].slice(1)}T`];
}

export const sized = (rows) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;

/** One corridor through every other row, so that the route has half the cells. */
export function corridor(side) {
  const [open, wall] = [".".repeat(side), "#".repeat(side - 1)];
  const rows = Array.from({ length: side - 1 }, (_, row) => [open, `${wall}.`, open, `.${wall}`][row % 4]);
  return [`S${open.slice(1)}`, ...rows.slice(1, -1), `T${open.slice(1)}`];
}

/** That maze between two heaps of something else. */
const around = (unit) => (bytes) => {
  const heap = repeated(unit, bytes / 2 - MAZE.length);
  return `${heap}\n<pre>${MAZE}</pre>\n${heap}`;
};

/** A maze with each of its rows rewritten, which then takes so many bytes for a cell. */
const rewritten = (bytesPerCell, rewrite) => (bytes) => {
  const side = Math.min(4096, Math.floor(Math.sqrt(bytes / bytesPerCell)) - 8);
  return `${side} ${side}\n${solid(side).map(rewrite).join("\n")}\n`;
};

/** By name: a text of about so many bytes, and its error's code if it has one. */
export const SHAPES = {
  clean: [rewritten(1, (row) => row)],
  "HTML around a maze": [
    around(
      `<div class="post"><p>${PROSE}<a href="/next">Read <b>more</b></a>&nbsp;${PROSE.repeat(4)}</p></div>\n`,
    ),
  ],
  "tags around a maze": [around('<span class="k"></span><i></i><br><td></td>')],
  "unknown tags around a maze": [around("<section><nav><img src=x></nav></section>")],
  "Chinese around a maze": [around(`${"迷宫里有水池和岩浆，走一步要花一个单位的时间。".repeat(8)}\n`)],
  "numbers around a maze": [around("1 22 333 ")],
  "one-letter words around a maze": [around("a b c ")],
  "blank lines around a maze": [around("\n")],
  "`.<br>`": [(bytes) => repeated(".<br>", bytes), "too-long"],
  "a line for each cell": [(bytes) => repeated(".\n", bytes), "too-long"],
  "one endless row": [(bytes) => `S${repeated(".", bytes - 2)}T`, "too-large"],
  "`&` and `<`": [(bytes) => repeated("&<\\", bytes), "no-maze"],
  "rows ending in `<br>`": [rewritten(1, (row) => `${row}<br>`)],
  "a typo in the last row": [rewritten(1, (row) => row.replace(".T", "?T")), "unknown-symbol"],
  CSV: [rewritten(2, (row) => [...row].join())],
  "JSON of characters": [rewritten(4, (row) => `${JSON.stringify([...row])},`)],
  "an HTML table": [rewritten(10, (row) => `<tr>${row.replace(/./g, "<td>$&</td>")}</tr>`)],
  entities: [rewritten(5, (row) => row.replaceAll(".", "&#46;"))],
  "full-width": [rewritten(3, (row) => row.replaceAll(".", "．"))],
  "a MovingAI map": [
    (bytes) => {
      const side = Math.min(4096, Math.floor(Math.sqrt(bytes)) - 8);
      return `type octile\nheight ${side}\nwidth ${side}\nmap\n${`${".".repeat(side)}\n`.repeat(side)}`;
    },
  ],
};
