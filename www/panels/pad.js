// Walk's buttons: four arrows and a switch, or one for each move where those are not enough.

import { all, byId, fill, icon, make, onClick, onSubmit } from "../dom.js";
import { ownWords, t } from "../i18n.js";
import { layerInfo, puzzle } from "../puzzle.js";
import { firstNumber, latest, send, watch } from "../session.js";
import { wayName } from "./ways.js";

/** @import { Direction, Way } from "../pkg/applese_maze.js" */

/**
 * @param {Way} way
 * @param {number} index
 */
function wayButton(way, index) {
  const [down, across] = way.offset;
  const isNamed = way.kind !== "stay" || ownWords(`way.stay.${way.turn}`);
  const name = isNamed ? wayName(way) : `${wayName(way)} → ${layerInfo(way.to.layer).name}`;
  const onclick = () => send({ walk: { way: index } });
  const isBeside = Math.max(Math.abs(down), Math.abs(across)) === 1;
  // A puzzle may have a name of its own for a step to a side, such as "Forward".
  if (!isBeside || (way.direction && ownWords(`way.${way.offset}`)))
    return make("button", { type: "button", onclick }, name);
  const arrow = icon("i-arrow");
  arrow.style.rotate = `${Math.atan2(down, across)}rad`;
  return make("button", { type: "button", onclick, title: name, ariaLabel: name }, arrow);
}

/** @param {Way[]} ways */
function wayButtons(ways) {
  const buttons = ways.map(wayButton);
  // Two turns stand on either side of the steps.
  if (ways.length > 2 && ways.slice(-2).every(({ kind }) => kind === "stay"))
    buttons.unshift(...buttons.splice(-1));
  return buttons;
}

function jumpToTypedCell() {
  const first = firstNumber();
  const typed = (/** @type {string} */ id) => Math.max(0, byId(id, HTMLInputElement).valueAsNumber - first);
  send({ walk: { land: { row: typed("jump-row"), column: typed("jump-column") } } });
}

export function setUpPad() {
  for (const arrow of all("[data-go]")) {
    arrow.addEventListener("click", () => send({ go: /** @type {Direction} */ (arrow.dataset.go) }));
  }
  onClick("switch", () => send({ go: undefined }));
  onClick("take-back", () => send("takeBack"));
  onClick("hint", () => send("hint"));
  onClick("restart", () => send("restart"));
  onClick("next-start", () => send({ walk: "nextStart" }));
  onSubmit("jump-form", jumpToTypedCell);
  watch(
    ({ walk }) => walk && [walk.ways, walk.canSwitch, walk.severalStarts],
    () => {
      const [{ walk }, { arrowsSuffice, hasJumps }] = [latest(), puzzle().terms];
      byId("arrows").hidden = !arrowsSuffice;
      byId("switch").hidden = !t("walk.switch");
      byId("switch").classList.toggle("primary", walk?.canSwitch === true);
      fill(byId("ways"), ...wayButtons(walk && !arrowsSuffice ? walk.ways : []));
      byId("jump-form").hidden = !hasJumps;
      for (const field of all("#jump-form input")) field.setAttribute("placeholder", field.ariaLabel ?? "");
      byId("next-start").hidden = !walk?.severalStarts;
    },
  );
}
