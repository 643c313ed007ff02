// The line above the maze: what is sought, and that the grids are one maze.

import { byId, fill, make } from "../dom.js";
import { rich, t } from "../i18n.js";
import { puzzle } from "../puzzle.js";
import { watch } from "../session.js";

const MOST_LAYERS_NAMED = 3;

export function setUpGoal() {
  watch(
    ({ settings }) => settings.merged,
    (merged) => {
      const names = puzzle().layers.map(({ name }) => name);
      const layers = new Intl.ListFormat(document.documentElement.lang).format(names);
      const grids = t(names.length > MOST_LAYERS_NAMED ? "goal.many" : "goal.layers", {
        layers,
        count: names.length,
      });
      const [start, target] = puzzle().ends;
      const goal = rich("goal", { start: make("b", {}, start), target: make("b", {}, target) });
      fill(byId("goal"), make("strong", {}, ...goal), " ", !merged && names.length > 1 && grids);
    },
  );
}
