// Walk: its buttons, and what it says after each move.

import { all, button, byId, make, onClick, show } from "../dom.js";
import { paragraph, rich, t } from "../i18n.js";
import { keepInTab } from "../keeping/tab.js";
import { layerInfo, tileInfo } from "../puzzle.js";
import { engine, send, watch } from "../session.js";
import { announce } from "./announcer.js";
import { chip } from "./chips.js";

/** @import { Direction, Hint, WalkStatus } from "../pkg/applese_maze.js" */

const MOST_LOSSES_NAMED = 12;

export function setUpWalk() {
  for (const arrow of all("[data-go]")) {
    arrow.addEventListener("click", () => send({ go: /** @type {Direction} */ (arrow.dataset.go) }));
  }
  onClick("switch", () => send({ go: undefined }));
  onClick("take-back", () => send("takeBack"));
  onClick("hint", () => send("hint"));
  onClick("restart", () => send("restart"));
  keepInTab(
    "walk",
    () => engine().walked(),
    // A link's route comes first, unless the tab has walked on from it.
    (retrace) => (wasReloaded() || engine().walked().length === 0) && send({ retrace }),
  );
  watch(
    ({ walk, answer, answerHidden }) => walk && { walk, answer, answerHidden },
    (picked) => {
      if (!picked) return show("walk");
      const { walk, answer, answerHidden } = picked;
      const news = make(
        "div",
        {},
        ...(walk.arrived && answerHidden ? unmarked(walk) : whatHappened(walk, answer)),
      );
      byId("switch").classList.toggle("primary", walk.canSwitch);
      show("walk", news, !walk.arrived && paragraph("walk.how", {}, "aside"));
      announce(news.textContent);
    },
  );
}

function wasReloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload";
}

/** @param {WalkStatus} walk */
function unmarked({ time }) {
  const mark = button(t("walk.mark"), () => send({ hideAnswer: false }), "primary");
  return [paragraph("walk.arrived", { time }, "card"), make("div", { className: "row" }, mark)];
}

/** @param {Hint} hint */
function hinted(hint) {
  if (typeof hint === "string") return paragraph(`hint.${hint}`, {}, "card");
  return paragraph("hint.move", { direction: t(`direction.${hint.move}`).toLowerCase() }, "card");
}

/**
 * @param {WalkStatus} walk
 * @param {number | undefined} best
 */
function whatHappened({ here, time, arrived, canSwitch, refused, hint, losses }, best) {
  if (!arrived || best === undefined) {
    return [
      refused &&
        make(
          "p",
          { className: "warning" },
          typeof refused === "string" ? t(`refused.${refused}`) : tileInfo(refused.closed).refusal,
          " ",
        ),
      hint && hinted(hint),
      paragraph("walk.here", { state: chip(here, "current"), element: layerInfo(here.layer).name, time }),
      canSwitch && paragraph("walk.onItem"),
    ];
  }
  const lost = losses
    .slice(0, MOST_LOSSES_NAMED)
    .map(({ from, ...loss }) => make("li", {}, ...rich("walk.loss", { ...loss, state: chip(from) })));
  return [
    paragraph(time === best ? "walk.best" : "walk.slower", { time, best, over: time - best }, "card"),
    make("ul", {}, ...lost, losses.length > lost.length && make("li", {}, "…")),
  ];
}
