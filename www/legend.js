// What the colours and marks on the maze mean.

import { css } from "./colour.js";
import { byId, fill, make } from "./dom.js";
import { t } from "./i18n.js";
import { puzzle, tileIcon } from "./puzzle.js";
import { watch } from "./session.js";

/** @import { LayerInfo, Status } from "./pkg/applese_maze.js" */
/** @typedef {import("./i18n.js").Key extends infer K ? K extends `legend.${infer E}` ? E : never : never} Entry */

/** A swatch has a stripe for each of the first layers. */
const MOST_STRIPES = 4;

export function setUpLegend() {
  const legend = byId("legend");
  // It scrolls where it is cramped, which a keyboard must be able to do too.
  new ResizeObserver(markScrolling).observe(legend);
  const latestTime = make("b", { id: "latest-time" });
  watch(
    (status) => ({
      entries: entriesOf(status),
      look: [status.settings.dark, puzzle().id],
      ...lookOf(status),
    }),
    ({ entries, named, quiet, dotted }) => {
      const layers = puzzle().layers.slice(0, MOST_STRIPES);
      const item = (/** @type {Entry} */ entry) => {
        const [swatch, label] = [make("i", { className: entry }), t(`legend.${entry}`)];
        if (entry === "queued") fill(swatch, ...layers.map(({ colour }) => stripe([colour, colour])));
        if (entry !== "scale") return make("li", {}, swatch, label);
        fill(swatch, ...layers.map(({ shades }) => stripe(shades)));
        return make("li", {}, label, make("b", {}, "0"), swatch, latestTime);
      };
      const layerItem = (/** @type {LayerInfo} */ { name, shades }) =>
        make("li", {}, make("i", { className: "scale layer" }, stripe(shades)), name);
      legend.classList.toggle("vivid", !quiet);
      const tiles = puzzle().tiles.flatMap(({ name, glyphs, emblem }, tile) => {
        if (dotted) return emblem ? [make("li", {}, make("i", { className: "dot" }), name)] : [];
        return glyphs.length > 0 ? [make("li", {}, tileIcon(tile), name)] : [];
      });
      fill(legend, ...(named ? layers.map(layerItem) : []), ...entries.map(item), ...tiles);
      requestAnimationFrame(markScrolling);
    },
  );
  watch(
    (status) => status.latestTime,
    (time) => {
      latestTime.textContent = String(time);
    },
  );
}

function markScrolling() {
  const legend = byId("legend");
  legend.tabIndex = legend.scrollHeight > legend.clientHeight ? 0 : -1;
}

/** @param {number[]} colours */
function stripe(colours) {
  const made = make("span", {});
  made.style.background = `linear-gradient(90deg, ${colours.map(css).join()})`;
  return made;
}

/**
 * A merged pane has no titles to say which colour is which layer, and from afar an emblem is a dot.
 * @param {Status} status
 */
function lookOf({ settings, walk, quiet, overview }) {
  return { named: settings.merged && !walk, quiet, dotted: overview };
}

/**
 * They stay the same while a search plays, so that nothing jumps.
 * @param {Status} status
 * @returns {Entry[]}
 */
function entriesOf({ walk, overview, finding, settings }) {
  /** @type {(wanted: unknown, ...entries: Entry[]) => Entry[]} */
  const when = (wanted, ...entries) => (wanted ? entries : []);
  const layered = puzzle().layers.length > 1;
  if (walk) {
    const advice = [...when(walk.hint, "hint"), ...when(walk.losses.length > 0, "wasted")];
    return ["walked", ...advice, ...when(layered, "switch"), "closed"];
  }
  const breach = typeof finding === "object" && "breach" in finding;
  return [
    "scale",
    ...when(breach && !overview, "stops"),
    ...when(breach, "toClear"),
    ...when(typeof finding === "object" && "exposed" in finding && finding.exposed?.length, "changed"),
    ...when(typeof finding === "object" && "fault" in finding && finding.fault.fault, "fault"),
    ...when(!breach, "queued", "current", "route", ...when(layered, "switch")),
    "closed",
    "unreached",
    ...when(settings.arrows && overview, "zoom"),
    ...when(settings.arrows && !overview, "parent", ...when(layered, "otherParent")),
  ];
}
