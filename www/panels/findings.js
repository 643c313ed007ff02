// The user's questions. The cards that answer them load when the first is asked.

import { tellUnloaded } from "../messages.js";
import { latest, watch } from "../session.js";

/** @type {typeof import("./finding-cards.js") | undefined} */
let cards;

async function loadCards() {
  try {
    cards = await import("./finding-cards.js");
  } catch {
    return tellUnloaded();
  }
  cards.showFinding(latest().finding);
}

export function setUpFindings() {
  watch(
    ({ finding, inStroke }) => ({ finding, inStroke }),
    ({ finding, inStroke }) => {
      // On a phone the maze would grow under the finger.
      if (inStroke) return;
      if (cards) cards.showFinding(finding);
      else if (finding) loadCards();
    },
  );
}
