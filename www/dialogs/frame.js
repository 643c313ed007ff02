// What all dialogs share: a title, a close button, and opening from a `data-opens` button.

import { all, byId, make } from "../dom.js";

/** @type {Map<string, () => Promise<boolean>>} */
const loaders = new Map();

/**
 * Has a dialog's code loaded when the user comes near its button. The button waits for it.
 * @param {string} id
 * @param {() => Promise<unknown>} setUp
 * @param {() => void} unloaded
 */
export function setUpOnDemand(id, setUp, unloaded) {
  /** @type {Promise<boolean> | undefined} */
  let loading;
  const load = () =>
    (loading ??= setUp().then(
      () => true,
      () => false,
    ));
  for (const type of ["pointerenter", "focus"])
    for (const button of all(`[data-opens=${id}]`)) button.addEventListener(type, load);
  loaders.set(id, async () => {
    const isLoaded = await load();
    if (!isLoaded) unloaded();
    return isLoaded;
  });
}

/** Call before the markup is labelled. */
export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    const title = make("h2", { id: `${dialog.id}-title` });
    const close = make("button", { type: "button", className: "quiet", onclick: () => dialog.close() });
    title.dataset.t = dialog.id;
    Object.assign(close.dataset, { icon: "close", label: "close" });
    dialog.setAttribute("aria-labelledby", title.id);
    dialog.replaceChildren(
      make(
        "div",
        { className: "sheet" },
        make("div", { className: "heading" }, title, close),
        ...dialog.children,
      ),
    );
    // The sheet fills the dialog, so a press on the dialog itself is on its backdrop.
    let onBackdrop = false;
    dialog.addEventListener("pointerdown", (event) => {
      const beside =
        event.clientX < dialog.offsetLeft || event.clientX > dialog.offsetLeft + dialog.offsetWidth;
      onBackdrop = event.target === dialog && (beside || event.offsetX < dialog.clientWidth);
    });
    // Closing any sooner would hand a tap's click to whatever lies beneath.
    dialog.addEventListener("click", ({ target }) => onBackdrop && target === dialog && dialog.close());
  }
  for (const button of all("[data-opens]")) {
    button.setAttribute("aria-haspopup", "dialog");
    button.addEventListener("click", async () => {
      const id = button.dataset.opens ?? "";
      const load = loaders.get(id);
      if (!load || (await load())) openDialog(id);
    });
  }
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * The dialog hears an `opened` event.
 * @param {string} id
 */
export function openDialog(id) {
  closeDialogs();
  byId(id, HTMLDialogElement).showModal();
  byId(id).dispatchEvent(new Event("opened"));
}
