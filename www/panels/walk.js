// What Walk says after each move.

import { button, make, show } from "../dom.js";
import { paragraph, rich, t } from "../i18n.js";
import { keepInTab } from "../keeping/tab.js";
import { layerInfo, puzzle, tileInfo } from "../puzzle.js";
import { engine, send, watch } from "../session.js";
import { announce } from "./announcer.js";
import { chip } from "./chips.js";
import { parameter } from "./parameters.js";
import { entrySentence, uncapitalised, wayName } from "./ways.js";

/** @import { Hint, WalkStatus } from "../pkg/applese_maze.js" */

const MOST_LOSSES_NAMED = 12;

export function setUpWalk() {
  keepInTab(
    "walk",
    () => engine().walked(),
    // A link's route comes first, unless the tab has walked on from it.
    (kept) => (wasReloaded() || engine().walked() === "") && send({ retrace: asLetters(kept) }),
  );
  watch(
    ({ walk, least, answerHidden }) => walk && { walk, least, answerHidden },
    (picked) => {
      if (!picked) return show("walk");
      const { walk, least, answerHidden } = picked;
      const news = make(
        "div",
        {},
        ...(walk.arrived && answerHidden ? unmarked(walk) : whatHappened(walk, least)),
      );
      const how = [
        paragraph("walk.how", {}, "aside"),
        walk.severalStarts && paragraph("walk.starts", {}, "aside"),
      ];
      show("walk", news, ...(walk.arrived ? [] : how));
      announce(news.textContent);
    },
  );
}

/**
 * A tab of an earlier version kept a list of directions, with none for a switch.
 * @param {string | (string | null)[]} kept
 */
function asLetters(kept) {
  return typeof kept === "string" ? kept : kept.map((way) => (way ?? "switch")[0]?.toUpperCase()).join("");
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
  const to = "begin" in hint ? hint.begin : hint.move.to;
  const values = { state: chip(to), element: layerInfo(to.layer).name };
  if ("begin" in hint) return paragraph("hint.begin", values, "card");
  const { kind } = hint.move;
  const key = kind === "stay" ? "hint.switch" : kind === "jump" ? "hint.jump" : "hint.move";
  return paragraph(key, { ...values, direction: uncapitalised(wayName(hint.move)) }, "card");
}

/**
 * @param {WalkStatus} walk
 * @param {number | undefined} best
 */
function whatHappened({ here, time, arrived, canSwitch, canJump, made, refused, hint, losses }, best) {
  if (!arrived || best === undefined) {
    const entry = made && entrySentence(made);
    return [
      refused &&
        make(
          "p",
          { className: "warning" },
          typeof refused === "string" ? t(`refused.${refused}`) : tileInfo(refused.closed).refusal,
          " ",
        ),
      hint && hinted(hint),
      entry && make("p", {}, make("strong", {}, entry), " "),
      paragraph("walk.here", { state: chip(here, "current"), element: layerInfo(here.layer).name, time }),
      canSwitch && paragraph("walk.onItem"),
      canJump && paragraph("walk.canJump"),
    ];
  }
  const lost = losses
    .slice(0, MOST_LOSSES_NAMED)
    .map(({ from, ...loss }) =>
      make(
        "li",
        {},
        ...rich(loss.moves > 0 ? "walk.loss" : "walk.lossAtStart", { ...loss, state: chip(from) }),
      ),
    );
  const { add, below } = puzzle().terms;
  const bound = below !== undefined && parameter(below);
  return [
    bound && time + add >= bound.value && paragraph("walk.late", bound, "warning"),
    paragraph(time === best ? "walk.best" : "walk.slower", { time, best, over: time - best }, "card"),
    make("ul", {}, ...lost, losses.length > lost.length && make("li", {}, "…")),
  ];
}
