// Work that the second module does while the page waits, with its progress bar and Cancel.

import { closeDialogs } from "../dialogs/frame.js";
import { loadExtras } from "../extras.js";
import { openAs } from "../keeping/names.js";
import { tell } from "../messages.js";
import { engine, latest, send, sendSoon } from "../session.js";
import { beginWait } from "../waiting.js";

/** @import { Order, Wish } from "../pkg/extras.js" */

/** The milliseconds between frames that go on an order. The user is waiting, so they may come late. */
const SHARE = 30;
/** The milliseconds between reports of progress, each of which has the page drawn again. */
const REPORT_GAP = 150;

/** @param {Order} order */
function work(order) {
  const deadline = performance.now() + SHARE;
  let outcome = order.slice();
  while (typeof outcome === "number" && performance.now() < deadline) outcome = order.slice();
  return outcome;
}

/** @param {(extras: Awaited<ReturnType<typeof loadExtras>>) => Order} place */
async function fulfil(place) {
  const signal = beginWait();
  const extras = await loadExtras();
  if (!latest().awaited || signal.aborted) return;
  const order = place(extras);
  let [reportedAt, outcome] = [performance.now(), work(order)];
  while (typeof outcome === "number") {
    if (performance.now() > reportedAt + REPORT_GAP) {
      sendSoon({ progress: outcome });
      reportedAt = performance.now();
    }
    await new Promise(requestAnimationFrame);
    if (signal.aborted) return order.free();
    outcome = work(order);
  }
  order.free();
  const [packed, problem] = outcome;
  if (problem) {
    // The message would be behind the dialog.
    closeDialogs();
    return tell("problem", () => problem[latest().settings.language]);
  }
  engine().receive(packed);
  send();
}

/**
 * @param {string} name
 * @param {Wish} wish
 */
export function generate(name, wish) {
  openAs(name, "awaitMaze");
  return fulfil(({ Order }) => Order.generate(wish, latest().puzzle, engine().puzzleSource()));
}

/** Call after asking to break a search, or to shrink the maze. */
export async function change() {
  const { form, shrinks } = latest().awaited ?? {};
  const packed = () => engine().pack() ?? new Uint8Array();
  if (form) await fulfil(({ Order }) => Order[shrinks ? "shrink" : "expose"](packed(), form));
}
