// The Open dialog, whose library loads when it is first wanted.

import { byId, fill } from "../dom.js";
import { paragraph } from "../i18n.js";

/** `undefined` if it cannot be loaded, which the dialog then says. */
export function loadLibrary() {
  return import("../library/library.js").catch(() => {
    fill(byId("recent"), paragraph("library.offline", {}, "aside"));
  });
}

export function setUpOpen() {
  byId("open").addEventListener("opened", async () => (await loadLibrary())?.showLibrary());
}
