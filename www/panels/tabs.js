// The panel's pages, which stand side by side in a scroller, and the tabs that scroll to them.

import { all, byId } from "../dom.js";
import { send, watch } from "../session.js";

let inView = "about-box";

export function pageInView() {
  return inView;
}

/** @param {string} id */
export function showPage(id) {
  inView = id;
  const pages = byId("pages");
  pages.scrollLeft = [...pages.children].indexOf(byId(id)) * pages.clientWidth;
  send();
}

/** Closes the replies, where they lie over the pages. */
function uncover() {
  if (byId("replies").offsetHeight === 0) return;
  if (!byId("finding").hidden) send("dismiss");
  send({ select: undefined });
}

export function setUpTabs() {
  const [pages, tabs] = [byId("pages"), /** @type {HTMLButtonElement[]} */ (all("#tabs button"))];
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      uncover();
      showPage(tab.value);
      pages.scrollIntoView({ block: "nearest" });
    });
    byId(tab.value).addEventListener("focusin", () => {
      uncover();
      showPage(tab.value);
    });
  }
  pages.addEventListener("scroll", () => {
    inView = tabs[Math.round(pages.scrollLeft / pages.clientWidth)]?.value ?? inView;
    send();
  });
  watch(pageInView, (id) => {
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.value === id));
  });
  // Only two of the pages speak of the algorithm.
  const turnBack = () => inView === "code-box" || showPage("about-box");
  byId("chooser").addEventListener("change", turnBack);
  byId("modes").addEventListener("click", turnBack);
}
