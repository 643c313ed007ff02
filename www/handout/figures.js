// The dialog for pictures: a preview, a few choices and the downloads.

import "../styles/late/figure.css";
import { button, make } from "../dom.js";
import { download } from "../download.js";
import { loadExtras } from "../extras.js";
import { addText, paragraph, t } from "../i18n.js";
import { latest } from "../session.js";
import * as strings from "../text/figures.js";
import { check, field, input, present, select } from "./form.js";
import { gifOf, MOST_PICTURES, STILLS, stepsOf, zipOf } from "./formats.js";
import { unlessAborted } from "./settle.js";
import { bareFigure, openSource } from "./source.js";

/** @import { Series } from "./formats.js" */

addText(strings);

const PACES = [0.1, 0.25, 0.5, 1, 2, 4];

/** The choices hold for the visit, so that a post's figures match. */
const kept = { show: "step", sentence: false, queue: false, pace: "0" };

/** @param {Blob} blob */
function dataAddress(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });
}

function makeControls() {
  const { walk, step, steps } = latest();
  const number = (/** @type {string} */ id, /** @type {number} */ value) =>
    input(id, "number", { min: "0", value: String(value) });
  /** @type {[string, string][]} */
  const moments = walk
    ? [["step", t("figure.walk")]]
    : [
        ["step", t("figure.step")],
        ["range", t("figure.range")],
      ];
  /** @type {[string, string][]} */
  const paces = PACES.map((seconds) => [String(seconds), t("figure.seconds", { seconds })]);
  const shown = walk && kept.show === "range" ? "step" : kept.show;
  return {
    show: select("figure-show", [["bare", t("figure.bare")], ...moments], shown),
    pace: select("figure-pace", [["0", t("figure.auto")], ...paces], kept.pace),
    at: number("figure-step", step),
    from: number("figure-from", 0),
    // A huge maze has no steps until it is searched.
    to: number("figure-to", latest().recorded ? steps : 2 ** 31),
    sentence: input("figure-sentence", "checkbox", { checked: kept.sentence }),
    queue: input("figure-queue", "checkbox", { checked: kept.queue }),
  };
}

export async function openFigures() {
  const { walk, answerHidden } = latest();
  const { show, pace, at, from, to, sentence, queue } = makeControls();
  // Browsers inside chat apps ignore downloads, and their long press cannot save a `blob:` address.
  const image = make("img", { id: "preview-image", alt: t("figure.preview"), hidden: true });
  const note = make("p", { id: "figure-note", className: "aside", role: "status" });
  const progress = make("progress", { id: "figure-progress", ariaLabel: t("busy") });
  const cancel = Object.assign(
    button(t("cancel"), () => update()),
    { id: "figure-cancel" },
  );
  const busy = make("div", { id: "figure-busy", className: "row", hidden: true }, progress, cancel);
  const toFault = Object.assign(button(t("mistake.where"), goToFault, "link wide"), { hidden: true });
  /** @type {(id: string, label: string, file: (signal: AbortSignal) => Promise<void>, look?: string) => HTMLElement} */
  const saver = (id, label, file, look) =>
    Object.assign(
      button(label, () => begin(file), look),
      { id },
    );
  const zipSaver = (/** @type {"png" | "svg"} */ format) =>
    saver(
      `save-${format}-zip`,
      t("figure.zip", { format: format.toUpperCase() }),
      (signal) => saveZip(format, signal),
      "wide",
    );
  const zips = [zipSaver("png"), zipSaver("svg")];

  /** @type {[element: HTMLElement, shownFor: string[]][]} */
  const parts = [
    [field(t("figure.at"), at), walk ? [] : ["step"]],
    [field(t("figure.from"), from), ["range"]],
    [field(t("figure.to"), to), ["range"]],
    [field(t("figure.pace"), pace, "wide"), ["range"]],
    [check(t("figure.sentence"), sentence, "first"), walk ? [] : ["step", "range"]],
    [check(t("figure.queue"), queue), walk ? [] : ["step", "range"]],
    [saver("save-png", "PNG", (signal) => saveStill("png", signal), "primary first"), ["bare", "step"]],
    [saver("save-svg", "SVG", (signal) => saveStill("svg", signal)), ["bare", "step"]],
    [saver("save-gif", "GIF", saveGif, "primary wide"), ["range"]],
  ];
  const choices = make(
    "div",
    { className: "fields", onchange: () => update() },
    field(t("figure.show"), show, "wide"),
    ...parts.slice(0, 4).map(([element]) => element),
    toFault,
    ...parts.slice(4).map(([element]) => element),
    ...zips,
  );
  const preview = make("figure", { id: "preview" }, image, paragraph("figure.hold", {}, "aside"));
  const open = present("figure", preview, make("div", { id: "figure-choices" }, choices, busy, note));

  /** @type {ReturnType<typeof openSource> | undefined} */
  let opened;
  const source = () => (opened ??= openSource(open));
  const extras = () => ({ sentence: sentence.checked, queue: queue.checked });

  // The copy of the search is at one step at a time, so each job ends the one before.
  let job = new AbortController();
  open.addEventListener("abort", () => job.abort());
  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async function begin(work) {
    job.abort();
    job = new AbortController();
    const { signal } = job;
    await work(signal).catch(unlessAborted);
    if (!signal.aborted) busy.hidden = true;
  }

  /** Brings the numbers within the search, and says what that leaves out. */
  async function chosenSteps() {
    const { last, faultStep, problem } = await source();
    const within = (/** @type {HTMLInputElement} */ box, least = 0) => {
      const step = Math.max(least, Math.min(Math.round(box.valueAsNumber || 0), last));
      Object.assign(box, { max: last, value: step });
      return step;
    };
    const first = within(show.value === "range" ? from : at);
    const end = show.value === "range" ? within(to, first) : first;
    const count = end - first + 1;
    for (const zip of zips) Object.assign(zip, { disabled: count > MOST_PICTURES });
    toFault.hidden = faultStep === undefined || show.value === "bare";
    const hidden = answerHidden && !walk && t("figure.hidden", { last });
    const many = count > MOST_PICTURES && t("figure.tooMany", { count, most: MOST_PICTURES });
    note.textContent = [problem, hidden, many].filter(Boolean).join(" ");
    return stepsOf(first, end);
  }

  /** @param {AbortSignal} signal */
  async function still(signal) {
    if (show.value === "bare") return bareFigure();
    return (await source()).figure((await chosenSteps()).at(-1) ?? 0, extras(), signal, true);
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Series>}
   */
  async function series(signal) {
    [busy.hidden, progress.value] = [false, 0];
    const { figure } = await source();
    return {
      steps: await chosenSteps(),
      figure: (step) => figure(step, extras(), signal),
      progress: (value) => Object.assign(progress, { value }),
      signal,
    };
  }

  /**
   * @param {Blob} blob
   * @param {AbortSignal} signal
   */
  async function showPicture(blob, signal) {
    const src = await dataAddress(blob);
    signal.throwIfAborted();
    Object.assign(image, { src, hidden: false });
    preview.ariaBusy = "false";
  }

  /** @type {(format: "png" | "svg", signal: AbortSignal) => Promise<void>} */
  async function saveStill(format, signal) {
    const figure = await still(signal);
    download(await STILLS[format](figure), format);
    await showPicture(await STILLS.png(figure), signal);
  }

  /** @param {AbortSignal} signal */
  async function saveGif(signal) {
    const loaded = await loadExtras().catch(() => undefined);
    if (!loaded) return void note.replaceChildren(t("share.unloaded"));
    const gif = await gifOf(await series(signal), Number(pace.value), loaded.Gif);
    await showPicture(gif, signal);
    download(gif, "gif");
  }

  /** @type {(format: "png" | "svg", signal: AbortSignal) => Promise<void>} */
  async function saveZip(format, signal) {
    const loaded = await import("./zip.js").catch(() => undefined);
    if (loaded) download(await zipOf(await series(signal), format, loaded.zipped), "zip");
    else note.textContent = t("share.unloaded");
  }

  async function goToFault() {
    (show.value === "range" ? to : at).value = String((await source()).faultStep);
    sentence.checked = true;
    update();
  }

  function update() {
    Object.assign(kept, extras(), { show: show.value, pace: pace.value });
    for (const [element, shownFor] of parts) element.hidden = !shownFor.includes(show.value);
    for (const zip of zips) zip.hidden = show.value !== "range";
    if (show.value === "bare") [toFault.hidden, note.textContent] = [true, ""];
    [busy.hidden, preview.ariaBusy] = [true, "true"];
    return begin(async (signal) => showPicture(await STILLS.png(await still(signal)), signal));
  }
  await update();
}
