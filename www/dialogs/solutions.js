// Solutions to copy.

import { copies } from "../clipboard.js";
import { byId, setOptions } from "../dom.js";
import { SOLUTIONS } from "../puzzles/applese/solutions.js";

export function setUpSolutions() {
  const language = byId("solution-language", HTMLSelectElement);
  const source = byId("solution", HTMLTextAreaElement);
  const showSource = () => {
    source.value = SOLUTIONS[/** @type {keyof typeof SOLUTIONS} */ (language.value)];
  };
  setOptions(
    language,
    Object.keys(SOLUTIONS).map((name) => [name, name]),
  );
  showSource();
  language.addEventListener("change", showSource);
  copies(
    "copy-solution",
    () => source.value,
    () => source.select(),
  );
}
