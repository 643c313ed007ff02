// Fetches suggestions when a text is read badly or not at all, and drops them with its message.

import { byId } from "../dom.js";
import { latest, watch } from "../session.js";

/** Aborted when the message goes that suggestions are being sought for. */
let seeking = new AbortController();

export function forgetOffers() {
  seeking.abort();
  byId("offers").hidden = true;
}

/**
 * Call straight after loading the text.
 * @param {string | File} text
 * @param {import("./offers.js").Open} open
 */
export function offerFor(text, open) {
  if (!latest().problem && !latest().hasWarning) return;
  seeking = new AbortController();
  const { signal } = seeking;
  // Offline, the message stands by itself.
  import("./offers.js").then(({ offer }) => offer(text, open, signal)).catch(() => {});
}

export function setUpOffers() {
  let wording = "";
  watch(
    ({ problem, notes, revision }) => [problem, notes, revision],
    () => {
      const { language, countFromZero } = latest().settings;
      // The same message in other words keeps them.
      if (wording === `${language}${countFromZero}`) forgetOffers();
      wording = `${language}${countFromZero}`;
    },
  );
}
