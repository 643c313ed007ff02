// Which of a state's numbers is what: as a sentence, which opens into a form to correct it.

import { fill, make, setOptions } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { row, textButton } from "./parts.js";

/** @import { Reading, Watching } from "../pkg/extras.js" */
/** @typedef {ReturnType<Watching["summary"]>} Summary */

/** @param {Summary} summary */
function namesOf({ fields }) {
  return fields.map(({ name }, index) =>
    /^\d*$/.test(name) ? t("checker.reading.number", { number: index + 1 }) : name,
  );
}

/** @param {Summary} summary */
function sentence(summary) {
  const [names, { row, column, layer, time, first }] = [namesOf(summary), summary.reading];
  /** @type {(role: "row" | "column" | "layer" | "time", indices: number[]) => string[]} */
  const is = (role, indices) => {
    const name = indices.map((index) => names[index]).join(" + ");
    return name ? [t("checker.reading.is", { role: t(`checker.reading.${role}`), name })] : [];
  };
  const parts = [
    ...is("row", [row]),
    ...is("column", [column]),
    t("checker.reading.counted", { first }),
    ...is("layer", layer),
    ...is("time", typeof time === "number" ? [time] : []),
  ];
  return t("checker.reading", { parts: parts.join(t("checker.reading.and")) });
}

/**
 * @param {Summary} summary
 * @param {(reading: Reading) => void} correct
 */
function controls(summary, correct) {
  const [names, { reading, fields }] = [namesOf(summary), summary];
  /** @type {[string, string][]} */
  const choices = fields.map(({ examples }, index) => [
    `${index}`,
    `${names[index]} (${examples.slice(0, 4).join(" ")})`,
  ]);

  /**
   * @param {"row" | "column" | "time" | "first"} role
   * @param {[string, string][]} options
   */
  const list = (role, options) => {
    const select = make("select", { name: role });
    setOptions(select, options, String(reading[role] ?? "none"));
    select.onchange = () => {
      const value = select.value === "none" ? undefined : Number(select.value);
      correct(role === "first" ? { ...reading, first: value ? 1 : 0 } : reassigned(reading, role, value));
    };
    return make("label", {}, t(`checker.reading.${role}`), select);
  };
  const isFree = (/** @type {number} */ index) =>
    ![reading.row, reading.column, reading.time].includes(index);
  const layers = names.flatMap((name, index) => {
    const checked = reading.layer.includes(index);
    const layer = checked ? reading.layer.filter((it) => it !== index) : [...reading.layer, index];
    const box = make("input", { type: "checkbox", name: `layer-${index}`, checked });
    box.onchange = () => correct({ ...reading, layer });
    return isFree(index) ? [make("label", {}, box, name)] : [];
  });
  const layerGroup = row(make("span", {}, t("checker.reading.layer")), ...layers);
  return row(
    list("row", choices),
    list("column", choices),
    list("first", [
      ["0", "0"],
      ["1", "1"],
    ]),
    list("time", [["none", t("checker.reading.none")], ...choices]),
    layers.length > 0 && Object.assign(layerGroup, { role: "group", ariaLabel: t("checker.reading.layer") }),
  );
}

/**
 * Gives a role another number. Whatever had that number takes the role's old one, so a swap is one choice.
 * @param {Reading} reading
 * @param {"row" | "column" | "time"} role
 * @param {number | undefined} index
 * @returns {Reading}
 */
function reassigned(reading, role, index) {
  const old = reading[role] ?? undefined;
  const swapped = (/** @type {number} */ other) => (other === index ? old : other);
  return {
    ...reading,
    row: swapped(reading.row) ?? reading.row,
    column: swapped(reading.column) ?? reading.column,
    time: typeof reading.time === "number" ? swapped(reading.time) : undefined,
    layer: reading.layer.flatMap((other) => swapped(other) ?? []),
    [role]: index,
  };
}

/** @param {(reading: Reading) => void} correct */
export function readingForm(correct) {
  const title = make("summary", {});
  const body = make("div", { className: "flow" });
  const element = make("details", { className: "reading" }, title, body);
  let isAsking = false;
  return {
    element,
    /** @param {boolean} asks Whether a new trace's reading is in doubt. */
    begin(asks) {
      element.open = isAsking = asks;
    },
    /** @param {Summary} summary */
    show(summary) {
      title.textContent = sentence(summary);
      const confirm = () => {
        element.open = isAsking = false;
        title.focus();
        correct(summary.reading);
      };
      fill(
        body,
        isAsking && paragraph("checker.reading.ask", {}, "notice"),
        controls(summary, correct),
        isAsking && row(textButton("checker.reading.confirm", confirm, { className: "primary" })),
      );
    },
  };
}
