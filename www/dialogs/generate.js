// The generator's form, which remembers its recipe.

import { byId, fill, make, onClick, onSubmit, setOptions } from "../dom.js";
import { t } from "../i18n.js";
import { openAs } from "../keeping/names.js";
import { defaultDensity, mostOrderedCells } from "../pkg/applese_maze.js";
import { puzzle } from "../puzzle.js";
import { watch } from "../session.js";
import { closeDialogs } from "./frame.js";

/** @import { Algorithm } from "../pkg/applese_maze.js" */

const KEY = "applese-maze.recipe.v1";
const STYLES = /** @type {const} */ (["caves", "corridors", "bands", "mixed"]);
const NUMBERS = /** @type {const} */ (["rows", "columns", "density", "seed", "switches"]);

const field = (/** @type {string} */ name) => byId(`recipe-${name}`, HTMLInputElement);
const select = (/** @type {string} */ name) => byId(`recipe-${name}`, HTMLSelectElement);

const isTooLargeToOrder = () =>
  field("rows").valueAsNumber * field("columns").valueAsNumber > mostOrderedCells();

function readForm() {
  const [rows = 0, columns = 0, density = 0, seed = 0, switches = 0] = NUMBERS.map(
    (name) => field(name).valueAsNumber,
  );
  const style = STYLES[select("style").selectedIndex] ?? STYLES[0];
  const breaks = /** @type {Algorithm | undefined} */ (select("breaks").value || undefined);
  const order = isTooLargeToOrder() ? { switches: 0, breaks: undefined } : { switches, breaks };
  return { style, rows, columns, density, seed, ...order, solvable: field("solvable").checked };
}

/** A stored value that the form doesn't accept leaves its field at the default. */
function recall() {
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return;
  }
  if (!stored) return;
  for (const name of NUMBERS) {
    const input = field(name);
    input.value = stored[name];
    if (!input.checkValidity()) input.value = input.defaultValue;
  }
  for (const name of ["style", "breaks"]) {
    select(name).selectedIndex = Math.max(
      0,
      [...select(name).options].findIndex(({ value }) => value === stored[name]),
    );
  }
  field("solvable").checked = stored.solvable !== false;
}

function showRecipe() {
  const { solvable, breaks, switches, ...plain } = readForm();
  const isOrder = switches > 0 || breaks !== undefined;
  const options = Object.entries({ ...plain, switches: switches || undefined, breaks }).filter(
    ([, value]) => value !== undefined,
  );
  const words = [
    ...options.map(([name, value]) => `--${name} ${value}`),
    ...(solvable && !isOrder ? ["--solvable"] : []),
  ];
  const parts = byId("recipe", HTMLFormElement).checkValidity() ? ["applese generate", ...words] : ["…"];
  // A line breaks only between options.
  fill(byId("recipe-command"), ...parts.flatMap((part, index) => [index > 0 && " ", make("span", {}, part)]));
  byId("density-value").textContent = field("density").value;
  field("switches").disabled = select("breaks").disabled = isTooLargeToOrder();
  byId("recipe-limit").hidden = !isTooLargeToOrder();
  // A maze made to order always has a route.
  byId("recipe-route").hidden = isOrder;
}

function generate() {
  if (!byId("recipe", HTMLFormElement).reportValidity()) return;
  const recipe = readForm();
  openAs(t("name.generated", { style: t(`style.${recipe.style}`), seed: recipe.seed }), { generate: recipe });
  try {
    localStorage.setItem(KEY, JSON.stringify(recipe));
  } catch {
    // The page says elsewhere that nothing is being saved.
  }
  // The progress bar is behind the dialog.
  if (recipe.rows * recipe.columns > 250_000) closeDialogs();
}

export function setUpGenerator() {
  const dialog = byId("generate", HTMLDialogElement);
  const resetDensity = () => {
    field("density").valueAsNumber = defaultDensity(readForm().style);
    showRecipe();
  };
  watch(
    () => null,
    () => {
      setOptions(
        select("style"),
        STYLES.map((name) => [name, t(`style.${name}`)]),
      );
      const mistakes = puzzle().algorithms.filter(({ kind }) => kind === "mistake");
      setOptions(select("breaks"), [
        ["", t("generate.nothing")],
        ...mistakes.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
      ]);
    },
  );
  // So is the message about an order that was not met.
  watch(
    ({ problem }) => problem,
    (problem) => problem && dialog.close(),
  );
  resetDensity();
  const open = () => {
    recall();
    showRecipe();
  };
  dialog.addEventListener("opened", open, { once: true });
  select("style").addEventListener("change", resetDensity);
  byId("recipe").addEventListener("input", showRecipe);
  onSubmit("recipe", () => {
    generate();
    closeDialogs();
  });
  onClick("reroll", () => {
    field("seed").valueAsNumber = Math.floor(Math.random() * 1_000_000);
    showRecipe();
    generate();
  });
}
