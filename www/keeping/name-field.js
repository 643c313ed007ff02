// The open maze's name in the page's header, where it can be typed over.

import { make } from "../dom.js";
import { t } from "../i18n.js";
import { latest, send, watch } from "../session.js";

/** Rust cuts a name at this many characters too. */
const MOST_CHARACTERS = 80;

/**
 * A field that keeps what is typed on Enter or on leaving it, and gives up on Escape.
 * @param {() => string} current
 * @param {(name: string) => void} keep
 * @param {() => void} leave Moves the focus on.
 * @returns {HTMLInputElement}
 */
export function nameField(current, keep, leave) {
  const field = make("input", {
    value: current(),
    maxLength: MOST_CHARACTERS,
    enterKeyHint: "done",
    spellcheck: false,
  });
  field.addEventListener("blur", () => keep(field.value));
  field.addEventListener("keydown", (event) => {
    // An input method takes both keys for itself. Safari tells so only by the code.
    if (event.isComposing || event.keyCode === 229 || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") field.value = current();
    leave();
  });
  return field;
}

export function setUpNameField() {
  const keep = (/** @type {string} */ name) => {
    send({ rename: name });
    field.value = latest().name;
  };
  const field = nameField(
    () => latest().name,
    keep,
    () => field.blur(),
  );
  field.id = "maze-name";
  document.querySelector("#top h1")?.after(field);
  // A reload doesn't take the focus away.
  addEventListener("pagehide", () => field.value !== latest().name && keep(field.value));
  watch(
    ({ name, document }) => ({ name, document }),
    ({ name }) => {
      const label = t("name.label");
      Object.assign(field, { value: name, placeholder: t("name.give"), ariaLabel: label, title: label });
      field.classList.toggle("named", name !== "");
    },
  );
}
