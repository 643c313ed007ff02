// The open puzzle's solutions, to copy.

import { copies } from "../clipboard.js";
import { byId, setOptions } from "../dom.js";
import { addText, t } from "../i18n.js";
import { puzzle } from "../puzzle.js";
import { latest } from "../session.js";
import * as text from "../text/teaching.js";

const language = byId("solution-language", HTMLSelectElement);
const source = byId("solution", HTMLTextAreaElement);

export async function showSolutions() {
  const { id, kind } = puzzle();
  /** @type {import("../puzzles/writing.js").Solutions} */
  const { intro, sources } = (await import(`../puzzles/${kind}/solutions.js`)).SOLUTIONS[id];
  if (id !== puzzle().id) return;
  byId("solution-intro").textContent = t("solutions.intro", { method: intro[latest().settings.language] });
  const names = Object.keys(sources);
  setOptions(
    language,
    names.map((name) => [name, name]),
    language.value in sources ? language.value : "",
  );
  source.value = sources[language.value] ?? "";
  source.scrollTop = 0;
}

addText(text);
language.addEventListener("change", showSolutions);
copies(
  "copy-solution",
  () => source.value,
  () => source.select(),
);
