// The stage as a still picture or an animation.

import { css } from "./colour.js";
import { make } from "./dom.js";
import { t } from "./i18n.js";
import { FONT, paint } from "./paint.js";
import { fullName } from "./panels/algorithms.js";
import { Gif } from "./pkg/applese_maze.js";
import { engine, isBusy, latest, send } from "./session.js";

const LINE_HEIGHT = 20;
/** Room for the caption. */
const LEAST_WIDTH = 320;
const TITLE_MARGIN = 12;
const GIF_WIDTH = 900;
const GIF_FRAMES = 72;
/** In hundredths of a second, as GIF counts. */
const [GIF_LENGTH, LONGEST_FRAME, LAST_FRAME] = [800, 60, 250];

/** The part of the stage to picture. A narrow maze's titles reach past its panes. */
function crop() {
  const [left = 0, top = 0, panes = 0, height = 0] = engine().bounds();
  const titlesEnd = paint(make("canvas", { width: 1, height: 1 }), engine().draw(), 1);
  const extra = Math.max(0, titlesEnd + TITLE_MARGIN - left - panes, (LEAST_WIDTH - panes) / 2);
  return { left: left - extra, top, width: panes + 2 * extra, height };
}

/** Says whose search is pictured, so that a wrong route is not taken for the answer's. */
function caption() {
  const { walk, step, steps, answer, searches } = latest();
  const names = searches.map(({ algorithm, solution, over }) =>
    over && solution && solution.result !== answer && answer !== undefined
      ? t("answer.differs", { name: t(`name.${algorithm}`), result: solution.result })
      : fullName(algorithm),
  );
  const where = walk ? t("walk.time", { time: walk.time }) : t("transport.position", { step, steps });
  return [...names, answer === undefined ? where : `${where} · ${t("answer.title")} ${answer}`];
}

/**
 * The panes without the space around them, over a caption.
 * @param {number} ratio
 */
export function snapshot(ratio, { left, top, width, height } = crop()) {
  const lines = caption();
  const whole = height + (lines.length + 0.5) * LINE_HEIGHT;
  const canvas = make("canvas", { width: width * ratio, height: whole * ratio });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { alpha: false, willReadFrequently: true })
  );
  paint(canvas, engine().draw(), ratio, { x: Math.round(left), y: Math.round(top) });
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  Object.assign(pen, {
    font: `14px ${FONT}`,
    fillStyle: css(engine().palette().muted ?? 0),
    textAlign: "center",
  });
  for (const [index, line] of lines.entries())
    pen.fillText(line, width / 2, height + (index + 0.8) * LINE_HEIGHT, width - 16);
  return canvas;
}

/**
 * Goes through the search on the stage, short of a hidden answer, and then back to the step that was in view.
 * @param {AbortSignal} signal
 * @param {(done: number) => void} progress
 * @returns {Promise<Blob | undefined>} Nothing if it was cancelled, or the search could not be recorded.
 */
export async function recordGif(signal, progress) {
  const { step: stepInView, revision } = latest();
  const cancelled = () => signal.aborted || latest().revision !== revision || latest().searches.length === 0;
  const goTo = async (/** @type {number} */ step) => {
    send({ seek: step });
    do await new Promise((resolve) => setTimeout(resolve));
    while (isBusy() && !cancelled());
  };
  progress(0);
  await goTo(0);
  const area = crop();
  const ratio = Math.min(1, GIF_WIDTH / area.width);
  const size = snapshot(ratio, area);
  const gif = new Gif(size.width, size.height);
  const { spoilerStep, steps } = latest();
  const last = spoilerStep === undefined ? steps : spoilerStep - 1;
  const frames = Math.max(1, Math.min(last, GIF_FRAMES));
  for (let frame = 0; frame <= frames && !cancelled(); frame++) {
    await goTo(Math.round((last * frame) / frames));
    const pixels =
      snapshot(ratio, area).getContext("2d")?.getImageData(0, 0, size.width, size.height).data ?? [];
    gif.add(
      new Uint8Array(pixels),
      frame === frames ? LAST_FRAME : Math.min(LONGEST_FRAME, GIF_LENGTH / frames),
    );
    progress(frame / frames);
  }
  const [bytes, complete] = [gif.finish(), !cancelled()];
  if (latest().revision === revision && latest().searches.length > 0) send({ seek: stepInView });
  return complete
    ? new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)], { type: "image/gif" })
    : undefined;
}
