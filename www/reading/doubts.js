// Fetches suggestions when a text is read badly or not at all, and drops them with its message.

import { byId } from "../dom.js";
import { latest, watch } from "../session.js";

/** Counts the messages, so that a late suggestion can tell that its own has gone. */
let message = 0;

export function forgetOffers() {
  message++;
  byId("offers").hidden = true;
}

/**
 * Call straight after loading the text.
 * @param {string} text
 * @param {import("./offers.js").Open} open
 */
export function offerFor(text, open) {
  if (!latest().problem && !latest().hasWarning) return;
  const own = message;
  // Offline, the message stands by itself.
  import("./offers.js").then(({ offer }) => offer(text, open, () => own === message)).catch(() => {});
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
