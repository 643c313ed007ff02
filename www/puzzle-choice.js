// The list of puzzles in the header, and the way to their gallery.

import { choosePuzzle, puzzles } from "./catalogue.js";
import { byId, fill, make } from "./dom.js";
import { paragraph, t } from "./i18n.js";
import { latest, watch } from "./session.js";

export function setUpPuzzleChoice() {
  const select = byId("puzzle", HTMLSelectElement);
  const showCurrent = () => {
    select.value = latest().puzzle;
    select.title = select.selectedOptions[0]?.text ?? "";
  };
  let waiting = 0;
  select.addEventListener("change", async () => {
    waiting++;
    await choosePuzzle(select.value);
    // It may have failed to load.
    if (--waiting === 0) showCurrent();
  });
  watch(
    () => puzzles(),
    (listed) => {
      const groups = [...new Set(listed.map(({ kindName }) => kindName))].map((label) => {
        const members = listed.filter(({ kindName }) => kindName === label);
        const options = members.map(({ id, name }) => make("option", { value: id }, name));
        return make("optgroup", { label: label ?? t("puzzle.own") }, ...options);
      });
      // An open list would close if its options were replaced.
      if (groups.map((group) => group.outerHTML).join("") !== select.innerHTML) fill(select, ...groups);
      if (waiting === 0) showCurrent();
    },
  );
  byId("gallery").addEventListener("opened", async () => {
    const gallery = await import("./dialogs/gallery.js").catch(() => undefined);
    if (gallery) await gallery.showGallery();
    else fill(byId("kinds"), paragraph("share.unloaded", {}, "aside"));
  });
}
