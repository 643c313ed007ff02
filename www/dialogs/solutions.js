// Solutions to copy.

import { copies } from "../clipboard.js";
import { byId, setOptions } from "../dom.js";

export function setUpSolutions() {
  const language = byId("solution-language", HTMLSelectElement);
  const source = byId("solution", HTMLTextAreaElement);
  const fillIn = async () => {
    const { SOLUTIONS } = await import("../puzzles/applese/solutions.js");
    setOptions(
      language,
      Object.keys(SOLUTIONS).map((name) => [name, name]),
    );
    source.value = SOLUTIONS[/** @type {keyof typeof SOLUTIONS} */ (language.value)];
  };
  byId("solutions").addEventListener("opened", fillIn);
  language.addEventListener("change", fillIn);
  copies(
    "copy-solution",
    () => source.value,
    () => source.select(),
  );
}
