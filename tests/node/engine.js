// The page's own engine, without a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { puzzle as fromApi } from "../../npm/index.js";
import { initSync, installPuzzle, Page } from "../../www/pkg/applese_maze.js";
import { BUILT_IN } from "../../www/pkg/puzzles.js";

// All that it asks of a window is the clock.
globalThis.Window = Object;
initSync({ module: readFileSync(new URL("../../www/pkg/applese_maze_bg.wasm", import.meta.url)) });
for (const { load } of BUILT_IN) if (load) installPuzzle(Buffer.from((await load()).base64, "base64"));

export { BUILT_IN };

/** Opens a maze, which must be read with no remark, and works everything out. */
export function opened(puzzle, maze, view = {}) {
  const page = new Page();
  const send = (command) => {
    page.send(command);
    while (page.status().canCancel || !page.status().recorded || page.status().answer === undefined)
      page.tick();
    page.tick();
    return page.status();
  };
  page.send({ puzzle });
  page.send({ settings: { ...page.status().settings, ...view, reducedMotion: true } });
  const status = send({ load: ["example", maze] });
  assert.deepEqual([status.problem, status.notes, status.pastJudge], [undefined, [], false]);
  const place = ({ cell, layer }) => ({ cell: [cell.row, cell.column], layer });
  /** What waits after a step, in the order in which it will be taken. */
  const queue = (step, search = 0) =>
    send({ seek: step }).searches[search].queue.map(({ node, time }) => ({ ...place(node), time }));
  return {
    ...status,
    text: page.text().trim(),
    results: status.searches.map(({ solution }) => solution.result),
    visited: status.searches.map(({ totals }) => totals.visited),
    // The page has only the route as it is drawn, where one move may be two hops.
    route: fromApi(puzzle)
      .parse(maze)[0]
      .solve(status.settings.algorithm)
      .route.map(({ row, column, layer }) => ({ cell: [row - 1, column - 1], layer })),
    queue,
    taken: () => Array.from({ length: status.searches[0].totals.visited }, (_, step) => queue(step)[0]),
  };
}
