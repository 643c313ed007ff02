// Links, the embed snippet and downloads. Pictures and printing have dialogs of their own.

import { copies } from "../clipboard.js";
import { byId, make, onClick } from "../dom.js";
import { download } from "../download.js";
import { t } from "../i18n.js";
import { pageAddress } from "../keeping/address.js";
import { tellUnloaded } from "../messages.js";
import { offlineFile } from "../offline.js";
import { program } from "../panels/program.js";
import { ownFiles } from "../puzzle-loader.js";
import { engine, latest, send, watch } from "../session.js";

/** Chat apps begin to cut links short somewhere past this. */
const LONG_LINK = 6000;

/** @type {Awaited<ReturnType<typeof import("../compress.js").compressor>> | undefined} */
let links;
/** @type {Promise<void> | undefined} */
let loading;

/** If it cannot be fetched, there are no links, but there are still files. */
function loadCompressor() {
  loading ??= import("../compress.js").then(
    async ({ compressor }) => {
      links = await compressor();
    },
    () => {},
  );
  return loading;
}

/** Call once, before the dialog first opens. */
export function setUpShare() {
  const dialog = byId("share", HTMLDialogElement);
  const link = byId("link", HTMLInputElement);
  const snippet = byId("snippet", HTMLInputElement);
  const route = byId("share-route", HTMLInputElement);
  const explain = byId("share-explain", HTMLInputElement);
  /** @param {boolean[]} embeds Whether each is for an embed. None is made of too large a maze. */
  const fragments = (...embeds) => {
    const packed = engine().pack() ?? new Uint8Array();
    const maze = links?.compress(packed);
    return embeds.map((embed) => {
      const made = maze && engine().fragment(maze, embed, embed && explain.checked, route.checked);
      return (made && hasProgram() && links?.withRun(made, packed, program().run)) || made;
    });
  };
  const makeLinks = () => {
    const [plain, embedded] = fragments(false, true).map((made) => made && `${pageAddress()}#${made}`);
    const { name, step, spoilerStep = Infinity, walk } = latest();
    link.value = plain ?? "";
    const frame = make("iframe", {
      src: embedded ?? "",
      title: name || t("title"),
      width: "100%",
      height: explain.checked ? "680" : "520",
    });
    snippet.value = embedded ? frame.outerHTML : "";
    byId("link-title").textContent = t(walk ? "share.walkLink" : "share.link");
    byId("link-note").textContent = plain ? noteOn(plain) : links ? t("share.tooLarge") : "";
    byId("save-puzzle").hidden = !ownFiles.has(latest().puzzle);
    byId("spoiler").hidden = step < spoilerStep;
    byId("route-row").hidden = !plain || !walk?.time;
    for (const id of ["link-row", "embed-row"]) byId(id).hidden = links !== undefined && !plain;
    for (const id of ["copy-link", "copy-snippet"]) byId(id, HTMLButtonElement).disabled = !links;
  };
  loadCompressor();
  dialog.addEventListener("opened", async () => {
    send({ play: false });
    makeLinks();
    if (links) return;
    await loadCompressor();
    if (links) makeLinks();
    else byId("link-note").textContent = t("share.unloaded");
  });
  dialog.addEventListener("change", makeLinks);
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
    () => engine().input(),
    () => Object.assign(spare, { hidden: false, value: engine().input() }).select(),
  );
  dialog.addEventListener("close", () => Object.assign(spare, { hidden: true, value: "" }));
  onClick("save-text", () => download(new Blob([engine().input()], { type: "text/plain" }), "txt"));
  onClick("save-puzzle", () => download(new Blob([ownFiles.get(latest().puzzle) ?? ""]), "toml", "puzzle"));

  const unloaded = () => {
    dialog.close();
    tellUnloaded();
  };
  onClick("save-offline", async () => {
    await loadCompressor();
    offlineFile(fragments(false)[0]).then((file) => download(file, "html"), unloaded);
  });
  onClick("open-figure", () => import("../handout/figures.js").then((it) => it.openFigures(), unloaded));
  onClick("open-print", () => {
    const { name, answerHidden } = latest();
    const maze = { name, answerHidden, packed: engine().pack() };
    import("../handout/print.js").then((it) => it.printMazes([maze]), unloaded);
  });
}

function hasProgram() {
  return latest().program !== undefined && !latest().walk;
}

/** @param {string} link */
function noteOn(link) {
  const local = location.protocol === "file:" || /(^|\.)localhost$|^127\.|^\[::1\]$/.test(location.hostname);
  const run = hasProgram() && t(link.includes("&run=") ? "program.shared" : "program.leftOut");
  return [run, local && t("share.local"), link.length > LONG_LINK && t("share.long", { length: link.length })]
    .filter(Boolean)
    .join(" ");
}
