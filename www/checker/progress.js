// How far a check has come, with its Stop button.

import { make } from "../dom.js";
import { t } from "../i18n.js";
import { named, textButton } from "./parts.js";

/** @param {() => void} stop */
export function progressBar(stop) {
  const [words, bar] = [make("p", {}), named(make("progress", {}), "busy")];
  const element = make(
    "div",
    { id: "working" },
    words,
    bar,
    textButton("checker.stop", stop, { id: "stop" }),
  );

  /** @param {import("./checking.js").Progress} progress */
  function show({ stage, done = 0, total = 0 }) {
    const count = (/** @type {number} */ n) => (stage === "download" ? (n / 1e6).toFixed(1) : n);
    words.textContent = t(`checker.stage.${stage}`, { done: count(done), total: count(total) });
    if (total > 0) bar.value = done / total;
    else bar.removeAttribute("value");
  }
  return { element, show };
}
