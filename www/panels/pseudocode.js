// The pseudocode of each search, with the lines that took effect in this step marked.

import { byId, fill, make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { engine, latest, watch } from "../session.js";
import { pageInView } from "./tabs.js";

export function setUpPseudocode() {
  watch(
    ({ searches }) =>
      pageInView() === "code-box" &&
      searches.map(({ algorithm, form, report, over }) => [algorithm, form, report, over]),
    (open) => {
      const lists = (open ? engine().pseudocode() : []).flatMap((lines, index, all) => {
        const items = lines.map(({ line, depth, text, ran }) =>
          make("li", { className: `depth-${depth} ${line}` }, ran ? make("mark", {}, text) : text),
        );
        const search = all.length > 1 && latest().searches[index];
        return [
          search && make("h3", {}, t(`name.${search.algorithm}`)),
          lines.length > 0 ? make("ol", {}, ...items) : paragraph("program.noCode", {}, "aside"),
        ];
      });
      fill(byId("pseudocode"), ...lists);
    },
    { calm: true },
  );
}
