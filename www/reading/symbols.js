// The dialog that asks what each symbol of an unknown grid means.

import "../styles/late/reading.css";
import { closeDialogs, openDialog } from "../dialogs/frame.js";
import { byId, fill, make, setOptions } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { firstNumber, latest } from "../session.js";
import { thumbnailCanvas } from "../thumbnail.js";

/** @import { Role, UnknownGrid } from "../pkg/extras.js" */

/** @type {Role[]} */
const TERRAIN = ["ground", "wall"];
/** @type {Role[]} */
const ENDS = ["start", "target"];

/**
 * @param {UnknownGrid} drawn
 * @param {(puzzle: string, text: string) => void} open
 */
export function askForSymbols(drawn, open) {
  const { language } = latest().settings;
  const preview = make("div", { id: "symbols-preview", ariaHidden: "true" });
  const remark = make("p", { role: "status" });
  const submit = make("button", { className: "primary" }, t("symbols.open"));
  const form = make("form", { id: "symbols-form" });

  const rows = drawn.symbols().map(({ symbol, count, likely }) => {
    const select = make("select", { name: symbol });
    const roles = count === 1 ? [...TERRAIN, ...ENDS] : TERRAIN;
    setOptions(
      select,
      roles.map((role) => [role, t(`symbols.${role}`)]),
      likely,
    );
    const shown = symbol === " " ? make("i", {}, t("symbols.space")) : make("kbd", {}, symbol);
    return {
      select,
      label: make("label", {}, shown, make("small", {}, t("symbols.count", { count })), select),
    };
  });

  function update() {
    const roles = rows.map(({ select }) => /** @type {Role} */ (select.value));
    const maze = drawn.explained(roles, language, firstNumber());
    submit.disabled = typeof maze === "string";
    remark.className = submit.disabled ? "wrong" : "aside";
    if (typeof maze === "string") {
      remark.textContent = maze;
      return fill(preview);
    }
    const [puzzle, text, notes, width, rgba] = maze;
    remark.textContent = notes;
    fill(preview, thumbnailCanvas(width, rgba));
    form.onsubmit = (event) => {
      event.preventDefault();
      closeDialogs();
      open(puzzle, text);
    };
  }

  form.onchange = ({ target }) => {
    const { value } = /** @type {HTMLSelectElement} */ (target);
    // Each end has one symbol.
    for (const { select } of rows) {
      if (select !== target && select.value === value && ENDS.some((end) => end === value))
        select.value = "ground";
    }
    update();
  };
  const list = make("div", { id: "symbols-list" }, ...rows.map(({ label }) => label));
  fill(form, paragraph("symbols.about", {}, "aside"), list, preview, remark, submit);
  fill(byId("symbols-body"), form);
  update();
  openDialog("symbols");
}
