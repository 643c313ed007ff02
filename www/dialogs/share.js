// Links, the embed snippet and downloads.

import { copies } from "../clipboard.js";
import { byId, make, onClick } from "../dom.js";
import { t } from "../i18n.js";
import { pageAddress } from "../keeping/address.js";
import { tell } from "../messages.js";
import { recordGif, snapshot } from "../pictures.js";
import { engine, latest, send, watch } from "../session.js";
import { withSizeLocked } from "../stage.js";
import { wasmSource } from "../wasm-source.js";

/** Chat apps begin to cut links short somewhere past this. */
const LONG_LINK = 6000;

/**
 * @param {Blob} blob
 * @param {string} extension
 */
function download(blob, extension) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: `maze-${latest().rows}x${latest().columns}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Shows the picture too, since the browsers inside chat apps ignore downloads.
 * @param {Blob} blob
 * @param {string} extension
 */
function offerPicture(blob, extension) {
  download(blob, extension);
  // Their long press cannot save a `blob:` address either.
  const reader = new FileReader();
  reader.onload = () => {
    byId("preview-image", HTMLImageElement).src = String(reader.result);
    byId("preview").hidden = false;
  };
  reader.readAsDataURL(blob);
}

export function setUpShare() {
  const dialog = byId("share", HTMLDialogElement);
  const link = byId("link", HTMLInputElement);
  const snippet = byId("snippet", HTMLInputElement);
  const makeLinks = () => {
    byId("preview").hidden = true;
    byId("save-gif", HTMLButtonElement).disabled = latest().walk !== undefined;
    const [plain, embedded] = [false, true].map((embed) => {
      const fragment = engine().fragment(embed);
      return fragment && `${pageAddress()}#${fragment}`;
    });
    link.value = plain ?? "";
    snippet.value = make("iframe", {
      src: embedded ?? "",
      title: t("title"),
      width: "100%",
      height: "520",
    }).outerHTML;
    byId("link-note").textContent = plain ? noteOn(plain) : t("share.tooLarge");
    const { step, spoilerStep = Infinity, answerHidden, walk } = latest();
    byId("spoiler").hidden = step < spoilerStep;
    byId("gif-note").hidden = !answerHidden || walk !== undefined;
    for (const id of ["link-row", "embed-row"]) byId(id).hidden = !plain;
  };
  dialog.addEventListener("opened", () => {
    send({ play: false });
    makeLinks();
  });
  onClick("share-start", () => {
    send({ seek: 0 });
    makeLinks();
    byId("copy-link").focus();
  });
  // A generator or a search may finish behind the dialog.
  watch(
    ({ revision, recorded }) => [revision, recorded],
    () => dialog.open && makeLinks(),
  );

  for (const [id, field] of Object.entries({ "copy-link": link, "copy-snippet": snippet })) {
    copies(
      id,
      () => field.value,
      () => field.select(),
    );
    field.addEventListener("focus", () => field.select());
  }
  const spare = byId("spare-text", HTMLTextAreaElement);
  copies(
    "copy-text",
    () => engine().text(),
    () => Object.assign(spare, { hidden: false, value: engine().text() }).select(),
  );
  onClick("save-text", () => download(new Blob([engine().text()], { type: "text/plain" }), "txt"));
  onClick("save-png", () => snapshot(2).toBlob((blob) => blob && offerPicture(blob, "png")));

  // The single file is its own offline copy.
  byId("offline-row").hidden = !(wasmSource instanceof URL);
  byId("save-offline", HTMLAnchorElement).href = "applese-maze.html";

  let recording = new AbortController();
  const progress = byId("gif-progress", HTMLProgressElement);
  const showRecording = (/** @type {boolean} */ busy) => {
    byId("gif-busy").hidden = !busy;
    byId("save-gif").ariaDisabled = String(busy);
  };
  onClick("cancel-gif", () => recording.abort());
  dialog.addEventListener("close", () => {
    recording.abort();
    Object.assign(spare, { hidden: true, value: "" });
  });
  onClick("save-gif", async () => {
    if (!byId("gif-busy").hidden) return;
    recording = new AbortController();
    showRecording(true);
    const gif = await withSizeLocked(() =>
      recordGif(recording.signal, (value) => Object.assign(progress, { value })),
    );
    showRecording(false);
    if (gif) return offerPicture(gif, "gif");
    if (recording.signal.aborted) return;
    dialog.close();
    if (!latest().problem) tell("problem", () => t("share.gifFailed"));
  });
}

/** @param {string} link */
function noteOn(link) {
  const local = location.protocol === "file:" || /(^|\.)localhost$|^127\.|^\[::1\]$/.test(location.hostname);
  return [local && t("share.local"), link.length > LONG_LINK && t("share.long", { length: link.length })]
    .filter(Boolean)
    .join(" ");
}
