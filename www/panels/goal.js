// The line above the maze: what is sought, and that the grids are one maze.

import { byId, fill, make } from "../dom.js";
import { rich, t } from "../i18n.js";
import { layerInfo, puzzle } from "../puzzle.js";
import { watch } from "../session.js";

const MOST_LAYERS_NAMED = 3;

export function setUpGoal() {
  watch(
    ({ layers: { view, count, listed } }) => ({ view, count, listed: view === "apart" ? listed : [] }),
    ({ view, count, listed }) => {
      const names = listed.map((layer) => layerInfo(layer).name);
      const layers = new Intl.ListFormat(document.documentElement.lang).format(names);
      const apart = count > MOST_LAYERS_NAMED ? "goal.many" : "goal.layers";
      const grids = view === "focus" ? t("goal.focus") : view === "apart" && t(apart, { layers, count });
      const [start, target] = puzzle().ends;
      const goal = rich("goal", { start: make("b", {}, start), target: make("b", {}, target) });
      fill(byId("goal"), make("strong", {}, ...goal), " ", grids);
    },
  );
}
