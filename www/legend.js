// What the colours and marks on the maze mean.

import { css } from "./colour.js";
import { byId, fill, make } from "./dom.js";
import { t } from "./i18n.js";
import { layerInfo, puzzle, tileFamilies, tileIcon, tileInfo } from "./puzzle.js";
import { watch } from "./session.js";

/** @import { LayerInfo, Status } from "./pkg/applese_maze.js" */
/** @typedef {import("./i18n.js").Key extends infer K ? K extends `legend.${infer E}` ? E : never : never} Entry */

export function setUpLegend() {
  const legend = byId("legend");
  // It scrolls where it is cramped, which a keyboard must be able to do too.
  new ResizeObserver(markScrolling).observe(legend);
  const latestTime = make("b", { id: "latest-time" });
  watch(
    (status) => ({
      entries: entriesOf(status),
      present: status.tiles,
      ...lookOf(status),
    }),
    ({ entries, present, striped, named, quiet, dotted }) => {
      const layers = striped?.map(layerInfo) ?? puzzle().layers;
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
      legend.classList.toggle("many", !striped);
      const tiles = tileFamilies(present).flatMap(({ tile, name }) => {
        const { glyphs, emblem, letter, stands } = tileInfo(tile);
        if (dotted && emblem) return [make("li", {}, make("i", { className: "dot" }), name)];
        const drawn = stands || (!dotted && (glyphs.length > 0 || letter));
        return drawn ? [make("li", {}, tileIcon(tile), name)] : [];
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
function lookOf({ layers: { view, listed, count }, walk, quiet, overview }) {
  // Of many layers the first few give the idea, and the legend doesn't change with the focus.
  const striped = listed.length === count ? listed : undefined;
  return { striped, named: striped && view === "merged" && !walk, quiet, dotted: overview };
}

/**
 * They stay the same while a search plays, so that nothing jumps.
 * @param {Status} status
 * @returns {Entry[]}
 */
function entriesOf({ walk, overview, finding, settings, layers, tiles }) {
  /** @type {(wanted: unknown, ...entries: Entry[]) => Entry[]} */
  const when = (wanted, ...entries) => (wanted ? entries : []);
  const layered = layers.count > 1;
  const crowded = layers.count > layers.listed.length;
  const isPad = (/** @type {number} */ tile) => tileInfo(tile).glyphs.some(([glyph]) => glyph === "pad");
  const leaps = puzzle().terms.hasJumps || tiles.some(isPad);
  if (walk) {
    const advice = [...when(walk.hint, "hint"), ...when(walk.losses.length > 0, "wasted")];
    return ["walked", ...advice, ...when(layered, "switch"), ...when(leaps, "leap"), "closed"];
  }
  const breach = typeof finding === "object" && "breach" in finding;
  return [
    "scale",
    ...when(breach && finding.breach.reach && !overview, "stops"),
    ...when(breach && finding.breach.cells.length > 0, "toClear"),
    ...when(typeof finding === "object" && "exposed" in finding && finding.exposed?.length, "changed"),
    ...when(typeof finding === "object" && "fault" in finding && finding.fault.fault, "fault"),
    ...when(!breach, "queued", ...when(crowded, "waiting"), "current", "route"),
    ...when(!breach, ...when(layered, "switch"), ...when(leaps, "leap")),
    "closed",
    "unreached",
    ...when(settings.arrows && overview, "zoom"),
    ...when(settings.arrows && !overview, "parent", ...when(layered, "otherParent")),
  ];
}
