// The pseudocode of each search, with the lines that took effect in this step marked.

import { byId, fill, make } from "../dom.js";
import { t } from "../i18n.js";
import { engine, latest, send, watch } from "../session.js";

export function setUpPseudocode() {
  const box = byId("code-box", HTMLDetailsElement);
  box.addEventListener("toggle", () => send());
  watch(
    ({ searches }) =>
      box.open && searches.map(({ algorithm, form, report, over }) => [algorithm, form, report, over]),
    (open) => {
      const lists = (open ? engine().pseudocode() : []).flatMap((lines, index, all) => {
        const items = lines.map(({ line, depth, text, ran }) =>
          make("li", { className: `depth-${depth} ${line}` }, ran ? make("mark", {}, text) : text),
        );
        const search = all.length > 1 && latest().searches[index];
        return [search && make("h3", {}, t(`name.${search.algorithm}`)), make("ol", {}, ...items)];
      });
      fill(byId("pseudocode"), ...lists);
    },
    { calm: true },
  );
}
