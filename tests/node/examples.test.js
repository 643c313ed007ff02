import assert from "node:assert/strict";
import { test } from "node:test";
import { BUILT_IN, opened } from "./engine.js";

const KEYS = { castle: 148, chain: 34, detour: [8, "###.\n", "####\n", 16] };

/** An answer, or an answer with the change that the note suggests and the answer after that. */
const ANSWERS = {
  applese: {
    islands: 63,
    crossing: 289,
    rooms: 19,
    backtrack: 15,
    shortcut: [9, "@", "#", 18],
    relay: 31,
    locked: -1,
  },
  "boj-2178": { labyrinth: 49, open: 17, snake: 29 },
  "cses-1193": { labyrinth: 48, ties: 6, snake: 28, sealed: -1 },
  "lc-1091": { labyrinth: 34, open: 9, back: 19, walled: [-1, "1", "0", 4] },
  "boj-2206": { city: 29, saving: 17, thick: -1, single: 1 },
  "lc-1293": { city: 24, ladder: [26, "k = 1", "k = 2", 14], saving: 16, plenty: [8, "k = 7", "k = 6", -1] },
  "noi-6044": { city: 24, ladder: [26, "7 1", "7 2", 14], surrounded: [6, "11 2", "11 1", -1], spent: 20 },
  "boj-1194": { ...KEYS, exits: [7, "F", ".", 3] },
  "hdu-1429": { ...KEYS, detour: [8, "***.\n", "****\n", 16], late: [-1, "7 10", "7 11", 10] },
  "lc-864": { castle: 112, chain: 24, order: 12, locked: -1 },
  "abc420-d": { mansion: 64, relay: 18, avoid: 8, airlock: [-1, "o.x", "o?x", 9] },
  "hdu-1242": { prison: 16, fight: [7, "..x..", "xxxxx", 10], friends: [6, ".r", "..", 7], sealed: -1 },
  "boj-1261": { islands: 4, free: 0, thin: 1 },
  "luogu-p1825": { islands: 37, away: 3, trap: 9 },
  "aoc-2024-16": { streets: 4038, hall: 1009, behind: 2004 },
};

for (const { id, kind } of BUILT_IN) {
  test(`the examples of ${id} have the answers that their notes speak of`, async () => {
    const { EXAMPLES } = await import(`../../www/puzzles/${kind}/examples.js`);
    const found = {};
    for (const { name, maze, title, note } of EXAMPLES[id].filter(({ maze }) => maze)) {
      for (const { zh } of [title, note]) assert.match(zh, /\p{Script=Han}/u);
      const [, from, to] = [ANSWERS[id][name]].flat();
      const { answer } = opened(id, maze);
      found[name] = from ? [answer, from, to, opened(id, maze.replace(from, to)).answer] : answer;
    }
    assert.deepEqual(found, ANSWERS[id]);
  });
}
