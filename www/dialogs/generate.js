// The ways to the generators, which load on demand.

import { byId, fill } from "../dom.js";
import { tellUnloaded } from "../messages.js";
import { send } from "../session.js";
import { closeDialogs } from "./frame.js";

/** @param {unknown} error */
function unloaded(error) {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  closeDialogs();
  tellUnloaded();
}

/** @param {import("../pkg/applese_maze.js").Question} question To break a search, or to shrink the maze. */
export function askForChange(question) {
  send({ ask: question });
  import("../generator/orders.js").then((it) => it.change()).catch(unloaded);
}

export function setUpGenerator() {
  byId("generate").addEventListener("opened", () => {
    fill(byId("generator"));
    import("../generator/dialog.js").then((it) => it.showGenerator()).catch(unloaded);
  });
}
