// The numbers that come with a maze, such as k, in fields beside the answer.

import { all, byId, make, show } from "../dom.js";
import { t } from "../i18n.js";
import { tell } from "../messages.js";
import { puzzle } from "../puzzle.js";
import { latest, send, watch } from "../session.js";

const MOST = 2 ** 32 - 1;

/**
 * A parameter as a sentence needs it.
 * @param {number} index
 */
export function parameter(index) {
  return { name: puzzle().terms.parameters[index] ?? "", value: latest().values[index] ?? 0 };
}

function showValues() {
  const { walk, settings } = latest();
  for (const [index, field] of all("#parameters input").entries()) {
    const value = String(parameter(index).value);
    Object.assign(field, { value, disabled: walk !== undefined || settings.readOnly });
    field.style.setProperty("--digits", String(value.length));
  }
}

/**
 * @param {string} name
 * @param {number} index
 */
function field(name, index) {
  const input = make("input", { name, type: "number", min: "0", inputMode: "numeric" });
  input.addEventListener("change", () => {
    const value = input.valueAsNumber;
    if (Number.isInteger(value) && value >= 0 && value <= MOST) send({ parameter: [index, value] });
    else tell("problem", () => t("parameter.bad", { name, most: MOST }));
    showValues();
  });
  return make("label", {}, make("var", {}, name), " = ", input);
}

export function setUpParameters() {
  watch(
    ({ walk }) => walk !== undefined,
    () => {
      const names = puzzle().terms.parameters;
      // A field that is kept keeps its focus.
      if (byId("parameters").dataset.names !== JSON.stringify(names)) show("parameters", ...names.map(field));
      byId("parameters").dataset.names = JSON.stringify(names);
      showValues();
    },
  );
}
