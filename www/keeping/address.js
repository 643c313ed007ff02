// The page's own address: opening the link in it, and dropping the link once it is out of date.

import { forgetMessage } from "../messages.js";
import { send, status, watch } from "../session.js";

/** Some blogs escape the snippet's `&` once too often. */
const EMBED = /&(amp;)*embed=1(?=&|$)/;

export function wholePageAddress() {
  return location.href.replace(EMBED, "");
}

export function isEmbedded() {
  return EMBED.test(location.hash);
}

/** The page's address with no link in it. */
export function pageAddress() {
  return location.href.split("#")[0] ?? "";
}

/** @param {boolean} embedded */
export function setUpAddress(embedded) {
  const shown = () => {
    const { language, dark, reducedMotion, ...chosen } = status.settings;
    return JSON.stringify([status.revision, chosen]);
  };
  let linked = "";
  const open = () => {
    if (isEmbedded() !== embedded) return location.reload();
    if (location.hash.length <= 1) return;
    linked = "";
    forgetMessage();
    send({ openLink: location.hash.slice(1) });
    linked = shown();
    // With nothing around it to explain, the sample would pass for the link's maze.
    document.body.classList.toggle("unopened", embedded && status.problem !== undefined);
  };
  open();
  addEventListener("hashchange", open);
  // Or a reload would bring back the link's maze in place of the edited one.
  watch(shown, (now) => {
    if (embedded || !linked || now === linked) return;
    linked = "";
    history.replaceState(null, "", pageAddress());
  });
}
