// The Generate dialog: what suits the open puzzle, and the command that gives the same maze.

import { closeDialogs } from "../dialogs/frame.js";
import { button, byId, fill, make } from "../dom.js";
import { loadExtras } from "../extras.js";
import { check, field, input, select } from "../handout/form.js";
import { addText, t } from "../i18n.js";
import { puzzle } from "../puzzle.js";
import { engine, latest } from "../session.js";
import * as text from "../text/generator.js";
import { note, recall, store } from "./memory.js";
import { generate } from "./orders.js";

/** @import { Algorithm, Offer, Style, Wish } from "../pkg/extras.js" */
/** @import { Remembered } from "./memory.js" */

const MOST_SIDE = 4096;
const MOST_NUMBER = 2 ** 32 - 1;
/** Larger mazes take a while, and the progress bar is behind the dialog. */
const MOST_PREVIEWED_CELLS = 250_000;

/**
 * A remembered value that the field doesn't accept leaves it at its usual one.
 * @param {string} name
 * @param {[least: number, most: number, usual?: number]} range With no usual value, it may stay empty.
 * @param {unknown} remembered
 */
function number(name, [least, most, usual], remembered) {
  const control = input(`recipe-${name}`, "number", { min: String(least), value: String(remembered) });
  Object.assign(control, { max: most, required: usual !== undefined });
  if (!control.checkValidity()) control.value = String(usual ?? "");
  return control;
}

/**
 * @param {string} name
 * @param {[value: string, label: string][]} options
 * @param {unknown} remembered
 */
function choice(name, options, remembered) {
  return select(`recipe-${name}`, options, options.find(([value]) => value === remembered)?.[0] ?? "");
}

/**
 * @param {Offer} offer
 * @param {Style} style
 */
const usualDensity = ({ styles }, style) => styles.find(([id]) => id === style)?.[1] ?? 0;

/**
 * @param {Offer} offer
 * @param {Remembered} last
 */
function makeControls(offer, last) {
  const { sides, parameters, isApplese } = offer;
  const styles = isApplese
    ? /** @type {const} */ (["caves", "corridors", "bands", "mixed"])
    : offer.styles.map(([id]) => id);
  const mistakes = puzzle().algorithms.filter(({ kind }) => kind === "mistake");
  const style = choice(
    "style",
    styles.map((id) => [id, t(`style.${id}`)]),
    last.style,
  );
  const usual = usualDensity(offer, /** @type {Style} */ (style.value));
  const values = Array.isArray(last.values) ? last.values : [];
  return {
    style,
    rows: number("rows", [1, MOST_SIDE, sides[0]], last.rows),
    columns: number("columns", [1, MOST_SIDE, sides[1]], last.columns),
    density: Object.assign(number("density", [0, 100, usual], last.density), { type: "range" }),
    seed: number("seed", [0, MOST_NUMBER, 1], last.seed),
    switches: number("switches", [0, 100_000, Number(isApplese)], last.switches),
    values: parameters.map((_, index) =>
      Object.assign(number(`value-${index}`, [0, MOST_NUMBER], values[index]), {
        placeholder: t("generate.automatic"),
      }),
    ),
    breaks: choice(
      "breaks",
      [
        ["", t("generate.nothing")],
        ...mistakes.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
      ],
      last.breaks,
    ),
    solvable: input("recipe-solvable", "checkbox", { checked: last.solvable !== false }),
  };
}

/**
 * @param {ReturnType<typeof makeControls>} controls
 * @param {Offer} offer
 * @returns {Wish}
 */
function read(controls, { isSquare }) {
  const { style, rows, columns, density, seed, switches, breaks, solvable, values } = controls;
  return {
    style: /** @type {Style} */ (style.value),
    rows: rows.valueAsNumber,
    columns: (isSquare ? rows : columns).valueAsNumber,
    density: density.valueAsNumber,
    seed: seed.valueAsNumber,
    switches: switches.disabled ? 0 : switches.valueAsNumber,
    breaks: /** @type {Algorithm | undefined} */ ((!breaks.disabled && breaks.value) || undefined),
    solvable: solvable.checked,
    values: values.map(({ value, valueAsNumber }) => (value === "" ? undefined : valueAsNumber)),
  };
}

/**
 * In parts, since a line should break only between options.
 * @param {Wish} wish
 * @param {Offer} offer
 */
function command({ solvable, values, switches, breaks, ...plain }, { isApplese, parameters }) {
  const id = engine().puzzleSource() === undefined ? latest().puzzle : "FILE.toml";
  const options = [
    ["puzzle", isApplese ? undefined : id],
    ...Object.entries({ ...plain, switches: switches || undefined, breaks }),
    ...values.map((value, index) => ["set", value === undefined ? value : `${parameters[index]}=${value}`]),
  ];
  return [
    "applese generate",
    ...options.flatMap(([name, value]) => (value === undefined ? [] : `--${name} ${value}`)),
    ...(isApplese && solvable && !switches && !breaks ? ["--solvable"] : []),
  ];
}

/** @param {Offer} offer */
function makeForm(offer) {
  const { isApplese, isSquare, parameters, mostOrderedCells } = offer;
  const id = latest().puzzle;
  const controls = makeControls(offer, recall(id));
  const { style, rows, columns, density, seed, switches, breaks, solvable, values } = controls;
  const densityValue = make("span", { id: "density-value" });
  const code = make("code", { id: "recipe-command" });
  const why = t(isApplese ? "generate.limit" : "generate.limit.breaks");
  const limit = make("p", { id: "recipe-limit", className: "aside wide" }, why);
  const route = Object.assign(check(t("generate.solvable"), solvable, "wide"), { id: "recipe-route" });
  const reroll = button(t("generate.another"), () => {
    seed.valueAsNumber = Math.floor(Math.random() * 1_000_000);
    show();
    order(false);
  });
  const form = make(
    "form",
    { id: "recipe", className: "fields" },
    !isApplese && make("p", { className: "aside wide" }, t("generate.about")),
    field(t("generate.style"), style, "wide"),
    isSquare ? field(t("generate.side"), rows, "wide") : field(t("size.rows"), rows),
    !isSquare && field(t("size.columns"), columns),
    make("label", {}, make("span", {}, t("generate.density"), " ", densityValue), density),
    field(t("generate.seed"), seed),
    ...values.map((value, index) =>
      field(t("generate.parameter", { name: parameters[index] ?? "" }), value, "wide"),
    ),
    isApplese && field(t("generate.switches"), switches, "wide"),
    breaks.length > 1 && field(t("generate.breaks"), breaks, "wide"),
    limit,
    route,
    make("button", { type: "submit", className: "primary" }, t("generate")),
    Object.assign(reroll, { id: "reroll" }),
    make("p", { className: "aside wide" }, t("generate.recipe"), " ", code),
  );

  function show() {
    const size = read(controls, offer);
    switches.disabled = breaks.disabled = size.rows * size.columns > mostOrderedCells;
    const wish = read(controls, offer);
    const parts = form.checkValidity() ? command(wish, offer) : ["…"];
    fill(code, ...parts.flatMap((part, index) => [index > 0 && " ", make("span", {}, part)]));
    densityValue.textContent = density.value;
    limit.hidden = !breaks.disabled || breaks.length === 1;
    // Every other maze has a route anyway.
    route.hidden = !isApplese || wish.switches > 0 || wish.breaks !== undefined;
    note(id, { ...wish, switches: switches.valueAsNumber, breaks: breaks.value });
  }

  /** @param {boolean} isLast */
  function order(isLast) {
    if (!form.reportValidity()) return;
    const wish = read(controls, offer);
    store(id, { ...wish });
    generate(t("name.generated", { style: t(`style.${wish.style}`), seed: wish.seed }), wish);
    if (isLast || wish.rows * wish.columns > MOST_PREVIEWED_CELLS) closeDialogs();
  }

  style.addEventListener("change", () => {
    density.valueAsNumber = usualDensity(offer, read(controls, offer).style);
    show();
  });
  form.addEventListener("input", show);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    order(true);
  });
  show();
  return form;
}

export async function showGenerator() {
  const { generatorOffer } = await loadExtras();
  fill(byId("generator"), makeForm(generatorOffer(latest().puzzle, engine().puzzleSource())));
}

addText(text);
