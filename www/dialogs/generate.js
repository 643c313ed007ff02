// The generator's form.

import { byId, onClick, onSubmit, setOptions } from "../dom.js";
import { t } from "../i18n.js";
import { openAs } from "../keeping/names.js";
import { defaultDensity } from "../pkg/applese_maze.js";
import { latest, watch } from "../session.js";
import { closeDialogs } from "./frame.js";

const STYLES = /** @type {const} */ (["caves", "corridors", "bands", "mixed"]);

export function setUpGenerator() {
  const field = (/** @type {string} */ name) => byId(`recipe-${name}`, HTMLInputElement);
  const select = byId("recipe-style", HTMLSelectElement);
  const style = () => STYLES[select.selectedIndex] ?? STYLES[0];
  const generate = () => {
    if (!byId("recipe", HTMLFormElement).reportValidity()) return;
    const [rows = 0, columns = 0, density = 0, seed = 0] = ["rows", "columns", "density", "seed"].map(
      (name) => field(name).valueAsNumber,
    );
    const name = t("name.generated", { style: t(`style.${style()}`), seed });
    openAs(name, {
      generate: { style: style(), rows, columns, density, seed, solvable: field("solvable").checked },
    });
    // The progress bar and any message are behind the dialog.
    if (latest().problem || rows * columns > 250_000) closeDialogs();
  };
  const showDensity = () => {
    byId("density-value").textContent = field("density").value;
  };
  const resetDensity = () => {
    field("density").valueAsNumber = defaultDensity(style());
    showDensity();
  };

  watch(
    () => null,
    () =>
      setOptions(
        select,
        STYLES.map((name) => [name, t(`style.${name}`)]),
      ),
  );
  resetDensity();
  select.addEventListener("change", resetDensity);
  field("density").addEventListener("input", showDensity);
  onSubmit("recipe", () => {
    generate();
    closeDialogs();
  });
  onClick("reroll", () => {
    field("seed").valueAsNumber = Math.floor(Math.random() * 1_000_000);
    generate();
  });
}
