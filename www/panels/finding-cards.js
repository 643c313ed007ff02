// The cards that answer the user's questions: why -1, where a mistake goes wrong.

import { byId, show } from "../dom.js";
import { ownKey, paragraph, t } from "../i18n.js";
import { latest, send } from "../session.js";
import { announce } from "./announcer.js";
import { cardHeading } from "./card.js";
import { chip, place } from "./chips.js";
import { program } from "./program.js";
import { judgeOutput, whyNoRoute } from "./why.js";

/** @import { Key } from "../i18n.js" */
/** @import { Cell, Finding } from "../pkg/applese_maze.js" */

const MOST_CELLS_NAMED = 12;

/** @param {Finding | undefined} finding */
export function showFinding(finding) {
  const [title, ...body] = (finding && card(finding)) || [];
  show("finding", title && cardHeading(title, () => send("dismiss")), ...body);
  if (!title) return;
  byId("replies").dataset.newest = "finding";
  // The buttons that bring these may be pressed again, so nothing scrolls.
  const brief =
    typeof finding === "string" ||
    (typeof finding === "object" && ("shrunk" in finding || "exposed" in finding));
  byId("finding").classList.toggle("brief", brief);
  if (!brief) byId("finding").scrollIntoView({ block: "nearest" });
  announce(byId("finding").textContent);
}

/** @param {Cell[]} cells */
function named(cells) {
  return (
    cells.slice(0, MOST_CELLS_NAMED).map(place).join(" ") + (cells.length > MOST_CELLS_NAMED ? " …" : "")
  );
}

/**
 * @param {Finding} finding
 * @returns {[title: string, ...import("../dom.js").Child[]] | undefined}
 */
function card(finding) {
  if (finding === "noneLeft") return [t("jump.none")];
  if (finding === "justLate") return [t("mistake.break"), paragraph("exposed.late")];
  if (finding === "alike") return [t("compare.alike")];
  if (finding === "withheld") return [t("withheld"), paragraph("withheld.text")];
  if ("shrunk" in finding) {
    const { rows, columns, changed } = finding.shrunk;
    const sizes = { before: `${rows}×${columns}`, after: `${latest().rows}×${latest().columns}` };
    return [t("mistake.shrink"), paragraph(changed ? "shrunk" : "shrunk.already", sizes)];
  }
  if ("exposed" in finding) {
    const { exposed } = finding;
    if (!exposed?.length)
      return [t("mistake.break"), paragraph(exposed ? "exposed.already" : "exposed.none")];
    return [t("mistake.break"), paragraph("exposed", { count: exposed.length, cells: named(exposed) })];
  }
  if ("breach" in finding) return [t("why"), ...whyNoRoute(finding.breach, named(finding.breach.cells))];
  if ("wrongStep" in finding) return program().wrongStep(finding.wrongStep);
  if ("output" in finding) return [t("output"), ...judgeOutput(finding.output)];
  if ("fault" in finding) {
    const { algorithm, fault } = finding.fault;
    const name = t(`name.${algorithm}`);
    if (!fault) return [t("fault.none"), paragraph("fault.none.text", { name })];
    const { step, kind, node, time } = fault;
    const { rows, columns } = latest();
    // A kind of fault that only some puzzles have is among their own words.
    const sentence = ownKey(`fault.${kind}.${algorithm}`) ?? /** @type {Key} */ (`fault.${kind}`);
    return [
      t(ownKey(`fault.title.${algorithm}`) ?? "fault", { step }),
      paragraph(sentence, { state: chip(node, "queued"), time, rows, columns }),
    ];
  }
}
